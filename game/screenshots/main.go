// Screenshots plays Minemill with no display, and saves the README's pictures.
//
// Usage: screenshots DIR
package main

import (
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	minesprefs "minemill/game/mines/prefs"
	morrishistory "minemill/game/morris/history"
	"minemill/game/settings"
	"minemill/game/storetest"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/morris/pgn"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: screenshots DIR")
	}
	s := &studio{dir: os.Args[1]}
	defer s.close()

	d := s.start(apptest.Mines, settings.DarkTheme)
	sweep(d)
	s.shoot(d, "minesweeper")

	s.shoot(s.start(apptest.Home, settings.LightTheme), "home")

	d = s.start(apptest.Mines, settings.LightTheme)
	sweep(d)
	d.SetLanguage(string(i18n.Danish))
	d.Resize(420, 840)
	s.shoot(d, "narrow")

	d = s.start(apptest.Morris, settings.LightTheme)
	d.Type("f6")
	s.shoot(d, "morris")

	d.Key("o")
	s.shoot(d, "opponents")

	journeyMap := func(d *apptest.Driver) { d.Mines.OpenJourney() }
	s.shoot(s.start(journeyMap, settings.LightTheme), "journey")
}

// studio stands in for a test.
type studio struct {
	dir      string
	cleanups []func()
}

func (*studio) Helper() {}

func (*studio) Errorf(format string, args ...any) { log.Panicf(format, args...) }

func (*studio) Fatalf(format string, args ...any) { log.Panicf(format, args...) }

func (s *studio) Cleanup(f func()) { s.cleanups = append([]func(){f}, s.cleanups...) }

func (s *studio) TempDir() string {
	dir, err := os.MkdirTemp("", "minemill")
	if err != nil {
		log.Panic(err)
	}
	s.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func (s *studio) close() {
	for _, f := range s.cleanups {
		f()
	}
}

// start opens a screen for a player who is on no-guess Expert, and one move
// from a mill against Hard.
func (s *studio) start(screen apptest.Screen, theme settings.Theme) *apptest.Driver {
	record, err := pgn.ReadRecord([]byte("d6 f4 d2 a7 b6 d5 c4 a4 e3 g1"))
	if err != nil {
		log.Panic(err)
	}
	return apptest.Start(s, apptest.Setup{Start: screen, Seed: new(uint64(3)), Prepare: func(stored *storetest.Window) {
		chosen := stored.Settings()
		board := minesprefs.Default()
		board.MinesSize.Size = minesweeper.Expert()
		board.NoGuess = true
		chosen.Theme = theme
		chosen.LessonOffered = true
		stored.SetSettings(chosen.With(board))
		stored.Save(storetest.Morris(morrishistory.Hard, morrishistory.MoveList(record.Moves).String()))
	}})
}

// sweep follows hints well into the game, and stops with a pattern on show.
func sweep(d *apptest.Driver) {
	focused := func() string { return d.Cells("board")(d.Widget("board").Grid.Focus).Label }
	d.Key(input.Enter)
	d.Until("the first opening", func() bool { return !strings.Contains(focused(), "covered") })
	for hints := 0; ; hints++ {
		d.Key("h", "h")
		d.Until("a hint", func() bool { return d.Has("message") && !d.Shows("Ask again") })
		if hints > 220 || hints > 110 && d.Shows("pattern") {
			return
		}
		d.Pass(400 * time.Millisecond)
		if strings.Contains(focused(), "marked as a mine") {
			d.Key("f")
		} else {
			d.Key(input.Enter)
		}
	}
}

// shoot saves the window as it is once all motion is over and the mouse has taken over.
func (s *studio) shoot(d *apptest.Driver, name string) {
	d.MoveTo(d.Widgets().Root().Rect.Inset(4).Min())
	d.Pass(time.Second)
	d.Screenshot(filepath.Join(s.dir, name+".png"))
}
