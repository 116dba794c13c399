package shell

import (
	"image"
	"runtime"
	"strconv"
	"strings"

	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/platform/desktop"
	"minemill/game/ui"
)

// prefix starts the ID of each of a layer's nodes, so that a reader hears a new
// screen as new even where its widgets are named as the last one's were.
func (l *layer) prefix() string { return strconv.Itoa(l.number) + ":" }

// serveScreenReader does what the player has asked for through the screen reader.
func (a *App) serveScreenReader() {
	wasMute := a.mute
	a.mute = a.options.ScreenReader.VoiceMissing()
	if a.mute && !wasMute {
		a.Toast(desktop.VoiceAdvice(a.env.Text, runtime.GOOS))
	}
	for {
		select {
		case request := <-a.options.ScreenReader.Requests():
			var current bool
			request.ID, current = strings.CutPrefix(request.ID, a.front().prefix())
			if current {
				a.env.Device = input.Keyboard
				a.front().tree.Serve(request)
				a.stale = true
				a.refresh()
			}
		default:
			return
		}
	}
}

// tellScreenReader passes on what has changed and what was announced. With no reader
// it costs nothing.
func (a *App) tellScreenReader() {
	reader, speech, wasListening := a.options.ScreenReader, a.messages.speech, a.listening
	a.messages.speech = ""
	a.listening = reader.Listening()
	if !a.listening {
		return
	}
	if a.unpublished || !wasListening {
		a.unpublished = false
		reader.Publish(a.describe(&a.front().tree, a.front().prefix()))
	}
	if speech != "" {
		reader.Announce(a.inWords.Replace(speech))
	}
}

// describe returns the window as a reader sees it. A dialog hides the screen.
func (a *App) describe(tree *ui.Tree, prefix string) access.Tree {
	bounds := image.Rectangle{Max: a.tick.Size}
	root := access.Node{ID: "root", Bounds: bounds, Children: tree.Describe(prefix, a.scale, a.spoken)}
	a.nameSigns(&root)
	return access.Tree{
		Title: a.Title(), Language: string(a.env.Text.Language()), Text: a.env.Text,
		Window: bounds.Add(a.tick.Origin), Active: !a.tick.Input.Unfocused, Root: root,
	}
}

// nameSigns puts words in place of the signs of keys, in a node and all under it.
func (a *App) nameSigns(node *access.Node) {
	node.Name = a.inWords.Replace(node.Name)
	node.Description = a.inWords.Replace(node.Description)
	for i := range node.Children {
		a.nameSigns(&node.Children[i])
	}
}

// spoken returns a widget's role and state in words, for Speak aloud.
func (a *App) spoken(w *ui.Widget) (words string) {
	e := &a.env
	switch {
	case w.Role == access.RoleButton:
		words = e.T("spoken.button")
	case w.Role == access.RoleSwitch && w.Checked:
		words = e.T("spoken.on")
	case w.Role == access.RoleSwitch:
		words = e.T("spoken.off")
	case w.Role == access.RoleRadio && w.Checked:
		words = e.T("spoken.chosen")
	case w.Role == access.RoleRadio:
		words = e.T("spoken.notChosen")
	case w.Role == access.RoleSlider:
		words = e.T("spoken.slider")
	case w.Role == access.RoleEntry:
		words = e.T("typing.field")
	case w.Role == access.RoleDialog:
		words = e.T("spoken.dialog")
	case w.Grid != nil && w.Grid.Rows > 0:
		words = ui.Join(e.N("spoken.rows", w.Grid.Rows), e.N("spoken.columns", w.Grid.Columns))
	}
	if w.Disabled {
		words = ui.Join(words, e.T("spoken.disabled"))
	}
	return words
}
