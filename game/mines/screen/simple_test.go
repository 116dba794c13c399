package screen_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/minesweeper"
)

func TestANewPlayerHasACellOpenAfterTwoClicks(t *testing.T) {
	d := table{apptest.Start(t, apptest.Setup{}), t}
	d.Click("mines")
	d.click(cell(4, 4))
	d.expect(cell(4, 4), "empty")
}

func TestTheFirstClickOpensInFlagModeToo(t *testing.T) {
	for name, act := range map[string]func(table, minesweeper.Cell){
		"click": table.click, "Enter": table.activate, "tap": func(d table, c minesweeper.Cell) { d.TapAt(d.at(c)) },
	} {
		t.Run(name, func(t *testing.T) {
			d := sit(t, minesweeper.Expert(), new(uint64(3)))
			d.Key("g")
			act(d, cell(8, 15))
			d.expect(cell(8, 15), "empty")
			act(d, cell(0, 0))
			d.expect(cell(0, 0), "flagged")
		})
	}
}

func TestAfterPlayByMouseTheFirstTabLandsOnTheBoard(t *testing.T) {
	d := sitAt(t, field)
	d.flag(cell(0, 3))
	d.Key(input.Tab)
	if d.Focused() != "board" || d.focus() != cell(0, 3) {
		t.Errorf("the first Tab leads to %s, at %v", d.Focused(), d.focus())
	}
	d.Key(input.Tab)
	if d.Focused() == "board" {
		t.Error("the second Tab stays on the board")
	}
}

func TestTheBoardFillsTheWindowUnderItsCounters(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	for _, window := range []image.Point{{1120, 740}, {1920, 1080}, {3840, 2160}} {
		d.Resize(window.X, window.Y)
		middle := d.Cells("board")(40).Rect
		if share := 9 * middle.H * d.Scale() / float64(window.Y); share < 0.72 {
			t.Errorf("in %v the board has %.2f of the height", window, share)
		}
		for _, x := range []float64{middle.Center().X, d.Widget("restart").Rect.Center().X} {
			if off := x*d.Scale() - float64(window.X)/2; off < -2 || off > 2 {
				t.Errorf("in %v the board or the face is %.0f pixels off the middle", window, off)
			}
		}
	}
}

func TestStarsFollowHelpAndGuesses(t *testing.T) {
	for name, c := range map[string]struct {
		layout string
		before func(table)
		stars  string
	}{
		"by logic":         {corridor, func(table) {}, "3 of 3 stars"},
		"a needless guess": {"6x4x3\n......\n......\n.*..*.\n*.....\n", func(d table) { d.click(cell(3, 5)) }, "2 of 3 stars"},
		"a hint":           {corridor, func(d table) { d.Key("h"); d.untilVerdict() }, "1 of 3 stars"},
	} {
		t.Run(name, func(t *testing.T) {
			d := sitAt(t, c.layout)
			c.before(d)
			d.clear()
			d.untilAdvice()
			d.expectText(c.stars)
		})
	}
}

func TestDetailsAreRemembered(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	d.winIn(time.Second)
	if d.Shows("3BV/s") {
		t.Error("a first win shows the figures")
	}
	d.Click("details")
	d.Restart(apptest.Mines)
	d.winIn(time.Second)
	d.expectText("3BV/s")
}

func TestNoResultScrollsAndItsButtonsStayPut(t *testing.T) {
	skipIfShort(t)
	windows := []image.Point{{360, 560}, {430, 880}, {700, 560}, {900, 600}, {1120, 740}, {1920, 1080}, {3840, 2160}}
	for _, size := range []minesweeper.Size{minesweeper.Beginner(), minesweeper.Expert()} {
		d := sit(t, size, new(uint64(3)))
		d.Change(settings.InSection(func(s *prefs.Settings) { s.AllFigures = size == minesweeper.Beginner() }))
		places := map[image.Point]geom.Rect{}
		for _, end := range []func(){d.clear, func() { d.lose(); d.untilVerdict() }} {
			d.Resize(1120, 740)
			d.Key(input.F2, input.Enter)
			end()
			d.Pass(time.Minute) // for any news of a trophy to go
			for _, window := range windows {
				d.Resize(window.X, window.Y)
				again := d.Widget("playAgain").Rect
				if before, ok := places[window]; ok && again.Center().Sub(before.Center()).Len() > 0.5 {
					t.Errorf("%v in %v: Play again moves from %v to %v", size, window, before, again)
				}
				places[window] = again
				d.expectNoScrolling(window)
				d.use("details")
				d.expectNoScrolling(window)
				for d.Has("nextPage") && !d.Widget("nextPage").Disabled {
					d.use("nextPage")
					d.expectNoScrolling(window)
				}
				d.use("details")
				if !d.Has("board") {
					d.Key(input.Escape)
				}
			}
		}
	}
}

// use presses a button wherever it is, as the coach's report may move it at any moment.
func (d table) use(id string) {
	d.Focus(id)
	d.Tick()
	d.Key(input.Space)
}

func (d table) expectNoScrolling(window image.Point) {
	d.t.Helper()
	d.Widgets().Root().Walk(func(w *ui.Widget) {
		if w.Focusable && w.NeedsScrolling() {
			d.t.Errorf("in %v, %q is reached only by scrolling", window, w.ID)
		}
	})
}

func TestOnlyTheMeadowInMotionCelebrates(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*settings.Settings)
		moves  bool
	}{
		"meadow":         {func(*settings.Settings) {}, true},
		"reduced motion": {func(s *settings.Settings) { s.ReducedMotion = true }, false},
		"classic":        {settings.InSection(func(s *prefs.Settings) { s.Skin = prefs.ClassicSkin }), false},
	} {
		d := sitAt(t, corridor)
		d.Change(c.change)
		d.click(cell(0, 3))
		if _, moves := d.Frame(); moves != c.moves {
			t.Errorf("%s: the picture moves: %v", name, moves)
		}
	}
}

func TestHelpSaysBeforehandWhatItCosts(t *testing.T) {
	d := sitAt(t, field)
	if got := d.Widget("hint").Description; got != "Costs the best time" {
		t.Errorf("Hint says %q", got)
	}
	d.Key("h")
	d.untilVerdict()
	if got := d.Widget("hint").Description; got != "" {
		t.Errorf("with nothing left to lose, Hint says %q", got)
	}
}

func TestNoMenuHasMoreThanNineEntries(t *testing.T) {
	d := sitAt(t, field)
	for _, next := range []func(){func() {}, d.lose, func() { d.Key("w") }} {
		next()
		d.Key("m")
		if !d.Has("item/0") || d.Has("item/9") {
			t.Errorf("the menu has:\n%s", d.Text())
		}
		d.Key(input.Escape)
	}
}

// BenchmarkCelebration is one Update and one Draw after a record on Expert, short of the graphics card.
func BenchmarkCelebration(b *testing.B) {
	d := apptest.Start(b, apptest.Setup{Start: apptest.Mines})
	d.Key("3", input.Enter)
	game, _ := d.Store.Mines.Unfinished()
	layout := game.Replay.Layout()
	for c := range layout.Size().Cells() {
		if !layout.IsMine(c) && !d.Has("playAgain") {
			d.Widget("board").Grid.Activate(layout.Size().Index(c))
			d.Key(input.Home)
		}
	}
	if !d.Shows("New best time!") {
		b.Fatalf("no record:\n%s", d.Text())
	}
	won, frames := d.Now(), 0
	for b.Loop() {
		d.Window.Input.Now = won.Add(time.Duration(frames%140) * apptest.TickLength)
		d.Tick()
		frames++
	}
}

func TestMarksStandOutInEverySkinAndSize(t *testing.T) {
	skipIfShort(t)
	d := sitAt(t, field)
	d.Resize(500, 560)
	look := func(state string) {
		d.Pass(time.Second)
		for _, theme := range []settings.Theme{settings.LightTheme, settings.DarkTheme, settings.HighContrastTheme} {
			d.Change(func(s *settings.Settings) { s.Theme = theme })
			for _, skin := range []prefs.Skin{prefs.ModernSkin, prefs.BlueSkin, prefs.ClassicSkin} {
				for _, size := range []int{14, 20, 30, 44} {
					d.Change(settings.InSection(func(s *prefs.Settings) { s.Skin, s.CellSize = skin, size }))
					if faint := d.Shown().Faint(4.5); len(faint) > 0 {
						t.Errorf("%s, %s, %s, %d pixels: %v", state, theme, skin, size, faint)
					}
				}
			}
		}
	}
	d.flag(cell(0, 3))
	d.flag(cell(1, 3))
	d.Key("h", "h")
	d.untilVerdict()
	look("a hint")
	d.Key("o")
	d.Until("the odds", func() bool { return strings.Contains(d.face(cell(3, 4)), "risk") })
	look("the odds")
	d.click(cell(1, 2))
	d.untilVerdict()
	look("a loss")
}
