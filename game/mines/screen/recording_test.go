package screen_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/history"
	"minemill/game/mines/prefs"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

func readReplay(t *testing.T, content string) minesweeper.Replay {
	t.Helper()
	file, err := format.Read([]byte(content))
	storetest.OK(t, err)
	return *file.Replay
}

// savedReplay saves the game on the screen as RAWVF, and reads the file.
func (d table) savedReplay() minesweeper.Replay {
	d.Key(input.Ctrl("s"))
	d.Choose("The replay as text (.rawvf)")
	_, content := d.save()
	return readReplay(d.t, content)
}

// playInWindow moves and presses the mouse as a recorded game did, on the same mines.
func playInWindow(t *testing.T, game minesweeper.Replay) table {
	d := table{apptest.Start(t, apptest.Setup{Start: apptest.Mines, Prepare: func(s *storetest.Window) {
		s.Save(history.Game{Facts: history.Facts{ID: store.NewID()}, Replay: game.After(0).Replay()})
	}}), t}
	d.Change(settings.InSection(func(s *prefs.Settings) { s.LeftChord = false }))
	corner := d.Cells("board")(0).Rect
	buttons := map[minesweeper.Buttons]input.Buttons{
		minesweeper.LeftButton: input.Left, minesweeper.RightButton: input.Right, minesweeper.MiddleButton: input.Middle,
	}
	var held minesweeper.Buttons
	for p := range game.Path() {
		const halfPixel = 0.5 / minesweeper.CellPixels
		d.JumpTo(corner.Min().Add(geom.Pt(p.X+halfPixel, p.Y+halfPixel).Mul(corner.W)))
		if pressed := p.Held &^ held; pressed != 0 {
			d.Press(buttons[pressed])
		} else if released := held &^ p.Held; released != 0 {
			d.Release(buttons[released])
		}
		held = p.Held
	}
	return d
}

// clicksOf returns the pointer at each press and release, without its time.
func clicksOf(game minesweeper.Replay) (clicks []minesweeper.Pointer) {
	var held minesweeper.Buttons
	for p := range game.Path() {
		if p.Held != held {
			clicks = append(clicks, minesweeper.Pointer{X: p.X, Y: p.Y, Held: p.Held})
		}
		held = p.Held
	}
	return clicks
}

func TestLivePlayCountsAsItsFileDoesAndIsSavedWithNoJump(t *testing.T) {
	paths := []string{"testdata/wasted-clicks.rawvf"}
	if outside := os.Getenv("MINEMILL_REPLAYS"); outside != "" && !testing.Short() {
		paces, _ := filepath.Glob(filepath.Join(outside, "..", "pace", "*.rawvf"))
		paths = append(paths, paces...)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			content, err := os.ReadFile(path)
			storetest.OK(t, err)
			original := readReplay(t, string(content))
			d := playInWindow(t, original)
			d.expectText("New best time!")
			got, want := d.Store.Mines.Records()[0].Figures(), original.Game().Figures()
			if got.Left != want.Left || got.Right != want.Right || got.Double != want.Double {
				t.Errorf("got %+v, want %+v", got, want)
			}
			saved := d.savedReplay()
			if saved.Len() != original.Len() || !slices.Equal(clicksOf(saved), clicksOf(original)) {
				t.Errorf("the saved file has the clicks\n%v\nwant\n%v", clicksOf(saved), clicksOf(original))
			}
		})
	}
}

func TestAStrayClickCountsInSilence(t *testing.T) {
	d := sitAt(t, field)
	d.Heard()
	d.flag(cell(0, 2))
	d.ClickAt(d.at(cell(3, 3)), input.Middle)
	d.expectHeard("")
	if f := d.saved().Replay.Game().Figures(); f.Right != 1 || f.Double != 1 || len(d.Sounds) > 0 {
		t.Errorf("got %+v, and the sounds %v", f, d.Sounds)
	}
}

func TestNoFigureTellsOfTheCoveredCellsWhileATimeCanBeSet(t *testing.T) {
	// The two boards show the same numbers, but differ in their 3BV.
	shown := func(layout string, key input.Key) string {
		d := sitAt(t, layout)
		d.Pass(time.Second)
		d.click(cell(0, 3))
		d.Key("i", key)
		if key == "o" {
			d.UntilShown("You have had help")
		}
		d.Click("figures")
		return d.Text()
	}
	const first, second = "9x1x2\n..*.....*\n", "9x1x2\n..*...*..\n"
	if a, b := shown(first, "t"), shown(second, "t"); a != b {
		t.Errorf("one board shows\n%s\nand the other\n%s", a, b)
	}
	if helped := shown(first, "o"); !strings.Contains(helped, "3BV: 1/2") {
		t.Errorf("a game that has had help shows\n%s", helped)
	}
}

func TestASavedReplayHasItsTrueMode(t *testing.T) {
	for name, c := range map[string]struct {
		game history.Game
		want minesweeper.Mode
		note string
	}{
		"plain":    {history.Game{}, minesweeper.OrdinaryMode, ""},
		"no guess": {history.Game{Facts: history.Facts{BoardKind: minesweeper.NoGuess}}, minesweeper.NoGuessMode, ""},
		"helped":   {history.Game{Facts: history.Facts{Helped: true}}, minesweeper.HelpedMode, "Played with help"},
		"seeded":   {history.Game{Seeded: true}, minesweeper.KnownBoardMode, "Played on a known board"},
		"practice": {history.Game{Practice: true}, minesweeper.PracticeMode, "Played as practice"},
	} {
		for _, from := range []string{"board", "replay"} {
			t.Run(name+" from the "+from, func(t *testing.T) {
				game := c.game
				game.ID = store.NewID()
				game.Replay = begun(t, corridor).Replay
				d := table{apptest.Start(t, apptest.Setup{Start: apptest.Mines, Prepare: func(s *storetest.Window) { s.Save(game) }}), t}
				d.click(cell(0, 3))
				if from == "replay" {
					d.Key("w")
				}
				saved := d.savedReplay()
				if got := saved.Origin().Mode; got != c.want {
					t.Errorf("got mode %d, want %d", got, c.want)
				}
				d.Mines.WatchFile(saved)
				d.Tick()
				if d.Has("mode") != c.want.Helped() || !d.Shows(c.note) {
					t.Errorf("the file is watched with:\n%s", d.Text())
				}
			})
		}
	}
}

func TestTheModeOfAReplayLooksRight(t *testing.T) {
	watch(t, slowWin(t).WithOrigin(minesweeper.Origin{Mode: minesweeper.ForgivingMode})).Audit("replay-mode")
}

func TestWatchingAFileWithTheMinesOfTheUnfinishedGameCountsAsHelp(t *testing.T) {
	d := sitAt(t, field)
	d.Mines.WatchFile(d.saved().Replay)
	if !d.saved().Helped {
		t.Error("the game is not marked as helped")
	}
}
