package shell

import "minemill/game/ui"

// Overlays is what the application shows over a screen.
type Overlays interface {
	OpenDialog(Dialog)
	CloseDialog()
	// Toast shows and announces plain news, and Notify good or bad news. Either
	// belongs to the screen that is shown once the present action is over, and goes with it.
	Toast(text string)
	Notify(tone ui.Tone, text string)
}

// Dialog is a card over the screen that takes all input until it is closed.
// Escape, B and a click beside it dismiss it. Enter presses its primary button,
// unless the focus is on another, and closes a dialog that has none.
type Dialog struct {
	Title string
	Text  string  // under the title; a screen reader says it as the dialog opens
	Width float64 // 0 for the usual
	// View builds what stands under the text. It is called after every action.
	View      func() *ui.Widget
	Dismissed func() // may be nil
	Focus     string // the ID of what starts with the focus, if not the first control
	// Beside is the ID of the button that a menu opens from. A menu does not show its title.
	Beside string
	Cross  bool // a button beside the title closes it, for a dialog that is long
}

// Closing returns a function that closes the dialog and then calls do, which
// may be nil.
func (e *Env) Closing(do func()) func() {
	return func() {
		e.CloseDialog()
		if do != nil {
			do()
		}
	}
}

// CloseButton returns the button that closes a dialog.
func (e *Env) CloseButton() *ui.Widget {
	return ui.Button(ui.CloseID, e.T("common.close"), e.CloseDialog)
}

// CancelButton returns the button that closes a dialog with nothing done.
func (e *Env) CancelButton() *ui.Widget {
	return ui.Button("cancel", e.T("common.cancel"), e.CloseDialog)
}

// Alert tells the player something.
func (e *Env) Alert(title, text string) {
	e.OpenDialog(Dialog{Title: title, Text: text, View: func() *ui.Widget { return e.CloseButton().Primary() }})
}

// Propose asks before do, which loses nothing. The focus starts on yes, so Enter agrees.
func (e *Env) Propose(title, text, no, yes string, do func()) {
	e.OpenDialog(e.question(title, text, no, ui.Command{Name: yes, Do: do}))
}

// Confirm is Propose for what gives something up, so yes is red.
func (e *Env) Confirm(title, text, no, yes string, do func()) {
	e.OpenDialog(e.question(title, text, no, ui.Command{Name: yes, Do: do, Destroys: true}))
}

// ConfirmErase is Confirm for what cannot be undone. The focus starts on no, so
// that one Enter too many loses nothing.
func (e *Env) ConfirmErase(title, text, no, yes string, do func()) {
	d := e.question(title, text, no, ui.Command{Name: yes, Do: do, Destroys: true})
	d.Focus = "no"
	e.OpenDialog(d)
}

func (e *Env) question(title, text, no string, yes ui.Command) Dialog {
	yes.Do = e.Closing(yes.Do)
	return Dialog{Title: title, Text: text, Focus: "yes", View: func() *ui.Widget {
		return ui.Tiles(ui.Gap, ui.Button("no", no, e.CloseDialog), yes.Button("yes").Primary())
	}}
}

// Discard calls do, which throws a game away. If the game is worth asking
// about, and the player wants to be asked, it asks first and says what is lost.
func (e *Env) Discard(worthAsking bool, consequence string, do func()) {
	if !worthAsking || !e.Settings().AskToDiscard {
		do()
		return
	}
	e.Confirm(e.T("common.discardTitle"), consequence, e.T("common.keepPlaying"), e.T("common.newGame"), do)
}
