package shell

import (
	"minemill/game/input"
	"minemill/game/ui"
)

// Files is the way to the disk and the clipboard. Each method tells the player
// how it went.
type Files interface {
	Copy(text string)
	// Paste opens what is on the clipboard, as if it were a dropped file.
	Paste()
	ReadClipboard(use func(text string))

	// ShowOpen asks for a file, and opens it.
	ShowOpen()
	// ShowSave asks where to save, suggesting a name. content is called off the
	// window's goroutine.
	ShowSave(name string, content func() ([]byte, error))
}

// OpenCommand returns Open…, whose keys work on every screen.
func (e *Env) OpenCommand() ui.Command {
	return ui.Command{Name: e.T("file.open"), Keys: ui.Keys(input.Ctrl("o")), Do: e.ShowOpen}
}

// SaveCommand returns Save as…, for a screen whose save leads to ShowSave.
func (e *Env) SaveCommand(save func()) ui.Command {
	return ui.Command{Name: e.T("file.saveAs"), Keys: ui.Keys(input.Ctrl("s")), Do: save}
}
