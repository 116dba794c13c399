package shell

import (
	"slices"
	"time"

	"minemill/game/input"
	"minemill/game/settings"
	"minemill/game/ui"
)

// act gives an action to whoever wants it first: the widget with the focus, the
// screen's commands, the keys that move the focus, and the keys of every screen.
// It reports whether any did.
func (a *App) act(action input.Action) bool {
	if action.Kind == input.Unplugged {
		a.losePad(action.Pad)
		return true
	}
	// A nudge of the mouse is not yet a change of device.
	if action.Kind != input.Move || action.Delta.Len() > 3 {
		a.env.Device = action.Device
	}
	if action.Device == input.Gamepad {
		a.usePad(action.Pad)
	}
	if action.Kind == input.KeyPress && action.Device == input.Keyboard {
		a.keyUsed = true
	}
	// The reader sees keys itself, and cuts its speech short on them.
	if action.Kind == input.Press || action.Kind == input.KeyPress && action.Device == input.Gamepad {
		a.options.ScreenReader.Hush()
	}
	front := a.front()
	if front.scene == nil && action.Kind == input.Press && !front.tree.Find(dialogID).Rect.Contains(action.At) {
		a.dismissDialog()
		return true
	}
	return front.tree.Offer(action) ||
		front.scene != nil && ui.Run(front.scene.Commands(), action) ||
		front.tree.Navigate(action) ||
		ui.Run(a.commands(), action)
}

// commands returns the keys of every screen.
func (a *App) commands() []ui.Command {
	e := &a.env
	inDialog := len(a.dialogs) > 0
	open := e.OpenCommand()
	open.Disabled = inDialog
	return []ui.Command{
		{Name: e.T("controls.move"), Keys: Arrows()},
		{Name: e.T("controls.next"), Keys: ui.Keys(input.Tab, input.PadRB)},
		{Name: e.T("controls.previous"), Keys: ui.Keys(input.BackTab, input.PadLB)},
		{Name: e.T("controls.choose"), Keys: ui.Keys(input.Enter, input.Space, input.PadA)},
		{Name: e.T("common.back"), Keys: ui.Keys(input.Escape, input.PadB), Do: a.backOut},
		{Name: e.T("controls.scroll"), Keys: ui.Keys(input.PageUp, input.PageDown), Pointer: e.T("controls.scrollPointer")},
		{Name: e.T("common.help"), Keys: ui.Keys("?", input.F1, input.PadSelect), Do: a.ShowHelp, Disabled: inDialog},
		open,
		{
			Name:     e.T("controls.paste"),
			Keys:     ui.Keys(input.Ctrl("v")),
			Pointer:  e.T("controls.pastePointer"),
			Do:       a.Paste,
			Disabled: inDialog,
		},
		{Name: e.T("settings.fullScreen"), Keys: ui.Keys(input.F11), Do: func() {
			e.Change(func(s *settings.Settings) { s.FullScreen = !s.FullScreen })
		}},
		a.quitCommand(),
	}
}

func (a *App) quitCommand() ui.Command {
	return ui.Command{Name: a.env.T("common.quit"), Keys: ui.Keys(input.Ctrl("q")), Do: a.Quit}
}

// backOut closes a dialog, or else a toast, or else the screen.
func (a *App) backOut() {
	switch {
	case len(a.dialogs) > 0:
		a.dismissDialog()
	case a.messages.toast.text != "":
		a.messages.toast = toast{}
	default:
		a.Back()
	}
}

// ShowHelp shows how the present game is played, or the controls of a screen that is no game's.
func (a *App) ShowHelp() {
	if game, ok := a.Top().(Ruled); ok {
		game.Rules().Do()
		return
	}
	a.ShowControls()
}

// ShowControls lists the controls of the present screen and of every screen.
func (a *App) ShowControls() {
	e, shown := &a.env, a.top().scene
	own, general := shown.Commands(), a.commands()
	listed := slices.ContainsFunc(withSubmenus(own), func(c ui.Command) bool { return len(c.Keys) > 0 || c.Pointer != "" })
	a.OpenDialog(Dialog{Title: e.T("controls.title"), Width: 820, Cross: true, View: func() *ui.Widget {
		return ui.Column(16,
			ui.If(listed, e.ControlsTable("own", shown.Title(), own)),
			e.ControlsTable("general", e.T("controls.general"), general),
		)
	}})
}

// SetLanguage changes the language, which also ends the hold of --lang.
func (a *App) SetLanguage(code string) {
	a.options.Language = ""
	a.env.Change(func(s *settings.Settings) { s.Language = code })
}

func (a *App) setTick(t Tick) {
	a.tick = t
	a.env.Now = t.Input.Now
	a.env.pads = t.Input.Pads
	a.followPadFamily()
}

// takeInput acts on all that the player has done since the last tick.
func (a *App) takeInput() {
	for _, action := range a.input.Decode(a.tick.Input, a.inputOptions()) {
		a.env.Now = action.Time
		// A mouse moves up to a thousand times a second, so a run of moves
		// shares one build of the widgets.
		if action.Kind != input.Move {
			a.refresh()
		}
		// Shift changes a key only where something has a use for that.
		plain, shifted := action.WithoutShift()
		used := a.act(action)
		if !used && shifted {
			a.act(plain)
		}
		a.stale = true
		if action.Kind != input.Move {
			a.refresh()
		}
	}
	a.env.Now = a.tick.Input.Now
	a.refresh()
}

func (a *App) inputOptions() input.Options {
	o := input.Options{Scale: a.scale, LongPress: time.Duration(a.applied.LongPressMs) * time.Millisecond}
	switch a.applied.HoldToFlag {
	case settings.HoldOn:
		o.Hold = input.HoldOn
	case settings.HoldOff:
		o.Hold = input.HoldOff
	}
	return o
}
