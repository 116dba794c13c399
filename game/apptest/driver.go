// Package apptest plays the whole application with no display, through made-up
// devices and on a clock of its own.
package apptest

import (
	"context"
	"image"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"time"

	"minemill/ai/tablebase"
	"minemill/game/chance"
	"minemill/game/mines"
	minesscreen "minemill/game/mines/screen"
	morrisgame "minemill/game/morris"
	morrisscreen "minemill/game/morris/screen"
	"minemill/game/morris/tables"
	"minemill/game/platform/sound"
	"minemill/game/settings"
	"minemill/game/shell"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// T is the part of testing.TB that a Driver needs.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	TempDir() string
	Cleanup(func())
}

// Driver is a running application and the hands that play it.
type Driver struct {
	*shell.App
	Store *storetest.Window
	// Mines and Morris open the screens of their games.
	Mines     *minesscreen.Env
	Morris    *morrisscreen.Env
	Reader    *Reader
	Clipboard *Clipboard
	Sounds    []sound.Effect
	Volume    int // of the last sound
	Rumbles   []Rumble
	// Root holds every directory that the application writes in.
	Root string
	// Window is what the next tick will tell of the window and the devices.
	Window shell.Tick

	t      T
	setup  Setup
	chance rand.Source // deals the same games in every run of a test
	frame  paint.Frame
	hands  hands
}

// Setup is how the application starts. The zero value is a new player at Home,
// in English, in a light window of the usual size.
type Setup struct {
	Start     Screen
	MoreGames []shell.Game // after the program's own
	Seed      *uint64      // as --seed
	Language  i18n.Language
	Prepare   func(*storetest.Window) // fills the store before the first screen
	Root      string                  // empty for a new directory
	Mac       bool                    // the keyboard is a Mac's
	Impatient bool                    // it starts before the store is ready, as the window does
}

// Screen opens one of the application's screens.
type Screen func(*Driver)

// The screens that tests most often start at.
var (
	Home     Screen // nil, as no screen opens over Home
	Mines    Screen = func(d *Driver) { d.Mines.OpenBoard() }
	Morris   Screen = func(d *Driver) { d.Morris.OpenBoard() }
	Records  Screen = func(d *Driver) { d.ShowRecords() }
	Settings Screen = func(d *Driver) { d.ShowSettings() }
)

// TickLength is how far the clock moves in a tick.
const TickLength = 10 * time.Millisecond

// Start starts the application, and stops it when the test ends.
func Start(t T, setup Setup) *Driver {
	t.Helper()
	d := &Driver{t: t, setup: setup, Root: setup.Root, Clipboard: new(Clipboard), chance: rand.NewPCG(1, 1)}
	if d.Root == "" {
		d.Root = t.TempDir()
	}
	d.Window = shell.Tick{Size: image.Pt(1120, 740), DeviceScale: 1}
	d.Window.Input.Now = time.Date(2026, time.March, 14, 12, 0, 0, 0, time.Local)
	d.launch()
	t.Cleanup(d.Stop)
	return d
}

func (d *Driver) launch() {
	dirs := store.DirsIn(d.Root)
	minesGame := new(mines.Game)
	morrisGame := &morrisgame.Game{Tables: tables.New(tables.Place{Dir: tablebase.DirIn(dirs.Cache), Pieces: 6}, tables.InThisProcess)}
	games := append([]shell.Game{minesGame, morrisGame}, d.setup.MoreGames...)
	d.Store = storetest.On(store.Open(dirs, shell.StoreContents(games)), dirs)
	d.Reader = newReader()
	if !d.setup.Impatient {
		_ = d.Store.Flush(context.Background()) // it only waits for the records to be read
	}
	if d.setup.Prepare != nil {
		d.setup.Prepare(d.Store)
	}
	options := shell.Options{
		Games: games, Store: d.Store.Store, Dirs: dirs, ScreenReader: d.Reader, Clipboard: d.Clipboard,
		Folders:        shell.Folders{Documents: d.Documents(), Downloads: filepath.Join(d.Root, "downloads"), Home: d.Root},
		Play:           d.hear,
		Rumble:         d.feel,
		Mac:            d.setup.Mac,
		SystemLanguage: i18n.English, Language: d.setup.Language,
		Seeds: chance.Seeds{Fixed: d.setup.Seed, Source: d.chance},
	}
	if d.setup.Start != nil {
		options.Start = func(*shell.App) { d.setup.Start(d) }
	}
	d.App = shell.New(options)
	d.Mines = minesGame.Env
	d.Morris = morrisGame.Env
	d.Tick()
}

func (d *Driver) hear(effect sound.Effect, volume int) {
	d.Sounds = append(d.Sounds[max(0, len(d.Sounds)-100):], effect)
	d.Volume = volume
}

// Stop quits. It may be called more than once.
func (d *Driver) Stop() {
	d.Close()
	// A test of a store that cannot save has its own checks.
	_ = d.Store.Close()
}

// Restart quits, and starts again on the same files at a screen.
func (d *Driver) Restart(at Screen) {
	d.Stop()
	d.setup.Start, d.setup.Prepare = at, nil
	d.launch()
}

// Documents returns the directory that saved files go to.
func (d *Driver) Documents() string { return filepath.Join(d.Root, "documents") }

// Pass lets time go by on the application's clock, in no real time.
func (d *Driver) Pass(length time.Duration) {
	d.Window.Input.Now = d.Window.Input.Now.Add(length - TickLength)
	d.Tick()
}

// Until ticks until done is true, which gives background work real time to finish.
func (d *Driver) Until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); d.Tick() {
		if time.Now().After(deadline) {
			d.t.Fatalf("never saw %s; the screen has:\n%s", what, d.Text())
		}
		time.Sleep(time.Millisecond)
	}
}

// UntilShown ticks until the screen or the dialog has a text.
func (d *Driver) UntilShown(text string) {
	d.t.Helper()
	d.Until(text, func() bool { return d.Shows(text) })
}

// Resize changes the window's size, in screen pixels.
func (d *Driver) Resize(width, height int) {
	d.Window.Size = image.Pt(width, height)
	d.Tick()
}

// Change edits the settings.
func (d *Driver) Change(edit func(*settings.Settings)) {
	d.App.Change(edit)
	d.Tick()
}

// Widget returns the widget with an ID, and fails the test if there is none.
func (d *Driver) Widget(id string) *ui.Widget {
	d.t.Helper()
	w := d.Widgets().Find(id)
	if w == nil {
		d.t.Fatalf("no widget %q; the screen has:\n%s", id, d.Text())
	}
	return w
}

// Has reports whether there is a widget with an ID.
func (d *Driver) Has(id string) bool { return d.Widgets().Find(id) != nil }

// Focused returns the ID of the widget with the focus.
func (d *Driver) Focused() string { return d.Widgets().Focused().ID }

// Cells returns the cells of a board as a screen reader gets them.
func (d *Driver) Cells(id string) func(i int) ui.Cell {
	d.t.Helper()
	w := d.Widget(id)
	return w.Grid.Cells(w.Rect)
}

// Text returns every label of the screen or the dialog, a line each.
func (d *Driver) Text() string {
	var lines []string
	d.Widgets().Root().Walk(func(w *ui.Widget) {
		if w.Label != "" {
			lines = append(lines, w.Label)
		}
	})
	return strings.Join(lines, "\n")
}

// Shows reports whether the screen or the dialog has a text.
func (d *Driver) Shows(text string) bool { return strings.Contains(d.Text(), text) }
