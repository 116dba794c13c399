// Package scene says what a screen is, and has what all screens share. Each
// screen is a package below it, which only turns actions into calls and state
// into widgets.
package scene

import (
	"time"

	"minemill/game/chance"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/internal/store"
	"minemill/game/learn/lesson"
	"minemill/game/morris/tables"
	"minemill/game/platform/sound"
	"minemill/game/route"
	"minemill/game/settings"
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

// Closer is a Scene that has work to stop or state to save when it is left or
// the program ends.
type Closer interface {
	Close()
}

// Ruled is a Scene of one of the games. Its page of controls leads to the rules.
type Ruled interface {
	Rules() ui.Command
}

// Env is the world as a scene sees it. The application keeps it up to date.
type Env struct {
	Shell
	Text   *i18n.Catalog
	Theme  *ui.Theme
	Store  *store.Store
	Dirs   store.Dirs
	Tables *tables.Tables // the solved Morris game
	Seeds  chance.Seeds
	Now    time.Time    // of this tick
	Device input.Device // the one last used
	Window geom.Size    // in interface pixels
	Scale  float64      // screen pixels to an interface pixel
}

// Shell is what a scene can ask of the application. Nothing here waits.
type Shell interface {
	Files
	Overlays

	// Go opens a screen, and Back returns to the one below.
	Go(route.Route)
	Back()
	Quit()

	ShowControls()
	// Focus moves the focus to a widget of the screen or the dialog, as they
	// will be once the present action is over.
	Focus(id string)

	// Announce has a screen reader say something.
	Announce(text string)
	Play(sound.Effect)
	SetLanguage(code string)
	Background(Task)
}

// T returns a message in the player's language.
func (e *Env) T(id string, args ...i18n.Args) string { return e.Text.Get(id, args...) }

// N returns the form of a message that suits a number, which fills {n}.
func (e *Env) N(id string, n int, args ...i18n.Args) string { return e.Text.Count(id, n, args...) }

// CourseName returns the name of all that there is to learn of a game.
func (e *Env) CourseName(game lesson.Game) string {
	return e.T(map[lesson.Game]string{lesson.Mines: "learn.minesTitle", lesson.Morris: "learn.morrisTitle"}[game])
}

// Rules returns the command that opens a game's rules over this screen.
func (e *Env) Rules(game lesson.Game) ui.Command { return e.RulesAt(route.Pages{Game: game}) }

// RulesAt is Rules for pages that depend on the rules in force.
func (e *Env) RulesAt(pages route.Pages) ui.Command {
	return ui.Command{Name: e.T("learn.rules"), Do: func() { e.Go(pages) }}
}

// Teach returns the command that opens the lesson on a mistake over this screen.
func (e *Env) Teach(mistake lesson.Mistake) ui.Command {
	l := lesson.Covering(mistake)
	return ui.Command{Name: e.T("learn.covering", i18n.Args{"title": l.Title.In(e.Text.Language())}), Do: func() { e.Go(route.Lesson{Lesson: l}) }}
}

// Clock returns Now, for those that keep time by a function.
func (e *Env) Clock() time.Time { return e.Now }

// Settings returns the player's settings.
func (e *Env) Settings() settings.Settings { return e.Store.Settings() }

// Change edits the settings, which take effect at once.
func (e *Env) Change(edit func(*settings.Settings)) {
	chosen := e.Store.Settings()
	edit(&chosen)
	e.Store.SetSettings(chosen)
}
