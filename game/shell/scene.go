package shell

import (
	"time"

	"minemill/game/chance"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/sound"
	"minemill/game/play/job"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/i18n"
)

// Scene is one screen.
type Scene interface {
	// Title names the screen.
	Title() string
	// View builds the widgets for a room of some size. What is too high for it
	// scrolls. It is called after every action, and must not change anything.
	View(room geom.Size) *ui.Widget
	// Commands returns the screen's keys.
	Commands() []ui.Command
}

// Updater is a Scene that changes by itself. Update is called on every tick
// while it is the top screen, and reports whether View must be called again.
type Updater interface {
	Update() (changed bool)
}

// Watcher is a Scene that must know when it is out of sight: under another
// screen or a dialog, or in a minimised window. It starts in sight.
type Watcher interface {
	SetInSight(inSight bool)
}

// Scenic is a Scene that has another backdrop than the quiet meadow.
type Scenic interface {
	Scenery() ui.Scenery
}

// Pausable is a Scene with a game that is paused, by a dialog over it, when the gamepad in use is unplugged.
type Pausable interface {
	// CanPause reports whether a game is under way that waits while it is out of sight.
	CanPause() bool
}

// PointerHolder is a Scene that can keep the mouse pointer in a part of itself. The
// pointer is held only while the scene takes the input, in a window that has the focus.
type PointerHolder interface {
	// PointerArea returns where the pointer must stay, or an empty rectangle to leave it free.
	PointerArea(widgets *ui.Tree) geom.Rect
	// ReleasePointer is called while the window does not have the focus.
	ReleasePointer()
}

// Closer is a Scene that has work to stop or state to save when it is left or
// the program ends.
type Closer interface {
	Close()
}

// Headed is a Scene that scrolls under its header, which View then leaves out.
type Headed interface {
	Header() *ui.Widget
}

// Ruled is a Scene of one of the games. Its help is the rules.
type Ruled interface {
	Rules() ui.Command
}

// Env is the world as a scene sees it. The application keeps it up to date. Each
// game wraps it in an Env of its own, with what only that game needs.
type Env struct {
	Shell
	Text   *i18n.Catalog
	Theme  *ui.Theme
	Jobs   *job.Group // background work that outlives its screen
	Seeds  chance.Seeds
	Now    time.Time    // of this tick
	Device input.Device // the one last used
	Pad    input.PadID  // the gamepad last used
	Window geom.Size    // in interface pixels
	Scale  float64      // screen pixels to an interface pixel

	CanHoldPointer bool // the system lets a PointerHolder have its way
	PointerHeld    bool // it did so in the last tick

	pads   []input.Pad // that are plugged in
	legend input.Legend
}

// Shell is what a scene can ask of the application. Nothing here waits.
type Shell interface {
	Files
	Overlays
	Today

	// Go opens a screen, and Back returns to the one below.
	Go(Scene)
	Back()
	// GoHome closes every screen but Home. A board opens after it, so that a game never has two.
	GoHome()
	// Top returns the screen that is shown.
	Top() Scene
	Quit()

	ShowRecords()
	ShowSettings()
	ShowHelp()
	ShowControls()
	// Focus moves the focus to a widget of the screen or the dialog, as they
	// will be once the present action is over.
	Focus(id string)

	// Announce has a screen reader say something.
	Announce(text string)
	Play(sound.Effect)

	Settings() settings.Settings
	// Change edits the settings, which take effect at once.
	Change(edit func(*settings.Settings))
}

// T returns a message in the player's language, with the player's own keys.
func (e *Env) T(id string, args ...i18n.Args) string { return e.NameKeys(e.Text.Get(id, args...)) }

// N returns the form of a message that suits a number, which fills {n}.
func (e *Env) N(id string, n int, args ...i18n.Args) string { return e.Text.Count(id, n, args...) }

// Clock returns Now, for those that keep time by a function.
func (e *Env) Clock() time.Time { return e.Now }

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
	// ShowSaveInto is ShowSave for a game, which revise puts into a file that is there already.
	ShowSaveInto(name string, content func() ([]byte, error), revise Reviser)
	// ShowSaveMany asks for a folder, and saves count files in it.
	ShowSaveMany(title string, count int, files ManyFiles)
	// AddToRecords imports entries that have been read from a file.
	AddToRecords(name string, entries []store.Entry)
}

// OpenCommand returns Open…, whose keys work on every screen.
func (e *Env) OpenCommand() ui.Command {
	return ui.Command{Name: e.T("file.open"), Keys: ui.Keys(input.Ctrl("o")), Do: e.ShowOpen}
}

// SaveCommand returns Save as…, for a screen whose save leads to ShowSave.
func (e *Env) SaveCommand(save func()) ui.Command {
	return ui.Command{Name: e.T("file.saveAs"), Keys: ui.Keys(input.Ctrl("s")), Do: save}
}
