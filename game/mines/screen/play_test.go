package screen_test

import (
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
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// table is the Minesweeper screen under a test's hands.
type table struct {
	*apptest.Driver
	t *testing.T
}

// field is a board with an opening at the top left, numbers to chord on, and
// room for a wrong flag:
//
//	0 0 1 H H
//	0 0 2 H H
//	1 1 1 H H
//	H H H H H
const field = "5x4x3\n...*.\n.....\n...*.\n*....\n"

func cell(row, col int) minesweeper.Cell { return minesweeper.Cell{Row: row, Col: col} }

// sit opens the screen on a new game of a size.
func sit(t *testing.T, size minesweeper.Size, seed *uint64) table {
	return table{apptest.Start(t, apptest.Setup{Start: apptest.Mines, Seed: seed, Prepare: func(s *storetest.Window) {
		chosen := prefs.Default()
		chosen.MinesSize.Size = size
		s.SetSettings(s.Settings().With(chosen))
	}}), t}
}

// begun returns an ordinary game with a given layout, and its first cell open.
func begun(t *testing.T, layout string) history.Game {
	file, err := format.Read([]byte(layout))
	if err != nil {
		t.Fatal(err)
	}
	game := minesweeper.NewGameOn(file.Layout)
	game.Play(minesweeper.Move{Action: minesweeper.Open})
	return history.Game{Facts: history.Facts{ID: store.NewID()}, Replay: game.Replay()}
}

// sitAt opens the screen on such a game.
func sitAt(t *testing.T, layout string) table {
	return table{apptest.Start(t, apptest.Setup{Start: apptest.Mines, Prepare: func(s *storetest.Window) { s.Save(begun(t, layout)) }}), t}
}

// at returns the middle of a cell, by its row and column on the screen.
func (d table) at(c minesweeper.Cell) geom.Point {
	return d.Cells("board")(c.Row*d.Widget("board").Grid.Columns + c.Col).Rect.Center()
}

// face returns what a screen reader says of a cell, after its place.
func (d table) face(c minesweeper.Cell) string {
	_, state, _ := strings.Cut(d.Cells("board")(c.Row*d.Widget("board").Grid.Columns+c.Col).Label, ": ")
	return state
}

func (d table) expect(c minesweeper.Cell, want string) {
	d.t.Helper()
	if got := d.face(c); got != want {
		d.t.Errorf("cell %v is %q, want %q", c, got, want)
	}
}

func (d table) expectText(want string) {
	d.t.Helper()
	if !d.Shows(want) {
		d.t.Errorf("no %q in:\n%s", want, d.Text())
	}
}

func (d table) expectHeard(want string) {
	d.t.Helper()
	if got := d.Heard(); got != want {
		d.t.Errorf("heard %q, want %q", got, want)
	}
}

func (d table) click(c minesweeper.Cell) { d.ClickAt(d.at(c), input.Left) }

func (d table) flag(c minesweeper.Cell) { d.ClickAt(d.at(c), input.Right) }

func (d table) focus() minesweeper.Cell {
	grid := d.Widget("board").Grid
	return cell(grid.Focus/grid.Columns, grid.Focus%grid.Columns)
}

func (d table) saved() history.Game {
	d.t.Helper()
	game, ok := d.Store.Mines.Unfinished()
	if !ok {
		d.t.Fatal("no game is saved")
	}
	return game
}

// clear opens every safe cell that is still covered, a second apart.
func (d table) clear() { d.clearOn(d.saved().Replay.Layout()) }

func (d table) clearOn(layout *minesweeper.Layout) { d.clearFirst(layout.Size().Area(), layout) }

// clearFirst is clear, but stops after some clicks.
func (d table) clearFirst(clicks int, layout *minesweeper.Layout) {
	for c := range layout.Size().Cells() {
		if clicks > 0 && !layout.IsMine(c) && strings.HasPrefix(d.face(c), "covered") {
			clicks--
			d.Pass(time.Second)
			d.activate(c)
		}
	}
}

// lose opens the first mine.
func (d table) lose() { d.loseOn(d.saved().Replay.Layout()) }

func (d table) loseOn(layout *minesweeper.Layout) {
	for c := range layout.Size().Cells() {
		if layout.IsMine(c) {
			if d.Widget("board").Grid.Columns != layout.Size().Width {
				c.Row, c.Col = c.Col, c.Row
			}
			d.activate(c)
			return
		}
	}
}

// activate presses Enter on a cell, which need not be in view.
func (d table) activate(c minesweeper.Cell) {
	grid := d.Widget("board").Grid
	grid.SetFocus(c.Row*grid.Columns + c.Col)
	d.Key(input.Enter)
}

func (d table) untilVerdict() { d.Until("the verdict", func() bool { return d.Has("message") }) }

// untilAdvice turns the details on, and waits for the coach's part of them.
func (d table) untilAdvice() {
	d.setDetails(true)
	d.Until("the coach", func() bool {
		if !d.Has("pace") && d.Has("nextPage") {
			d.use("nextPage")
		}
		return d.Has("pace") || d.Has("luck")
	})
}

func (d table) setDetails(on bool) {
	d.Change(settings.InSection(func(s *prefs.Settings) { s.MinesDetails = on }))
}

// choose starts a game with one option of the choice of board changed.
func (d table) choose(option string) {
	d.Click("choice")
	d.Click(option)
	d.Click("start")
}

func (d table) askCustom() {
	d.Click("choice")
	d.Click("size/4")
}

func (d table) tally(size minesweeper.Size) history.Tally {
	return d.Store.Mines.Tally(history.Board{Size: size})
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
}

var fieldSize = minesweeper.Size{Width: 5, Height: 4, Mines: 3}

func TestAWinSetsABestTimeAndALossDoesNot(t *testing.T) {
	d := sitAt(t, field)
	d.click(cell(0, 3))
	d.expectText("You hit a mine")
	d.UntilShown("showed that this cell was a mine")
	d.expect(cell(0, 3), "exploded mine")
	if tally := d.tally(fieldSize); tally.Played != 1 || tally.Won != 0 || tally.BestGame != "" {
		t.Errorf("after a loss: %+v", tally)
	}

	d = sitAt(t, field)
	d.clear()
	d.expectText("New best time!")
	d.expect(cell(0, 3), "flagged")
	if heard, tally := d.Heard(), d.tally(fieldSize); !strings.Contains(heard, "You won in ") || tally.Won != 1 || tally.BestMs == 0 {
		t.Errorf("after a win: %+v, and heard %q", tally, heard)
	}
}

func TestTheClockRunsOnlyInSight(t *testing.T) {
	for name, away := range map[string]func(table) (back func()){
		"paused": func(d table) func() { d.Key("p"); return func() { d.Key(input.Enter) } },
		"dialog": func(d table) func() { d.Key("?"); return func() { d.Key(input.Escape) } },
		"home":   func(d table) func() { d.Key(input.PadB); return func() { d.Click("mines") } },
		"closed": func(d table) func() { d.Restart(apptest.Home); return func() { d.Key(input.Enter) } },
		"minimised": func(d table) func() {
			d.Window.Minimised = true
			d.Tick()
			return func() { d.Window.Minimised = false; d.Tick() }
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := sitAt(t, field)
			d.Pass(1200 * time.Second)
			back := away(d)
			d.Pass(time.Hour)
			back()
			d.Pass(3 * time.Second)
			d.expectText("Time: 1203")
			d.expect(cell(0, 2), "1")
		})
	}
}

func TestAPausedBoardTellsNothing(t *testing.T) {
	d := sitAt(t, field)
	d.Key(input.PadStart)
	d.Heard()
	d.Key("a", "r", "n", "f", "h")
	if grid := d.Widget("board").Grid; grid.Count != 0 || d.Heard() != "" || d.saved().Replay.Len() != 1 {
		t.Error("a paused board can be read or played")
	}
}

func TestHomeOffersNoUntouchedBoardToContinue(t *testing.T) {
	d := sitAt(t, field)
	d.click(cell(0, 3))
	d.Click("new")
	d.Restart(apptest.Home)
	d.expectText("Play Minesweeper")
	d.Key(input.Enter)
	d.expect(cell(0, 0), "covered")
	d.expect(cell(0, 3), "covered")
}

func TestNewGameAsksOnlyAboutAGameWorthKeeping(t *testing.T) {
	for name, c := range map[string]struct {
		played time.Duration
		ask    bool
		act    func(table)
		asks   bool
	}{
		"young":       {29 * time.Second, true, func(d table) { d.Click("new") }, false},
		"old":         {31 * time.Second, true, func(d table) { d.Click("new") }, true},
		"other size":  {31 * time.Second, true, func(d table) { d.choose("size/2") }, true},
		"F2":          {31 * time.Second, true, func(d table) { d.Key(input.F2) }, false},
		"setting off": {31 * time.Second, false, func(d table) { d.Click("new") }, false},
	} {
		t.Run(name, func(t *testing.T) {
			d := sitAt(t, field)
			d.Change(func(s *settings.Settings) { s.AskToDiscard = c.ask })
			d.Pass(c.played)
			c.act(d)
			if d.Has("yes") != c.asks {
				t.Fatalf("asks: %v", d.Has("yes"))
			}
			if c.asks {
				d.Click("yes")
			}
			tally := d.tally(fieldSize)
			if tally.Played != 1 || tally.Won != 0 || d.Focused() != "board" || d.face(cell(0, 0)) != "covered" {
				t.Errorf("tally %+v, focus on %s", tally, d.Focused())
			}
		})
	}
}

func TestExpertStandsUprightAndStaysTheSameGame(t *testing.T) {
	d := sit(t, minesweeper.Expert(), nil)
	d.flag(cell(2, 20))
	d.Resize(430, 880)
	if grid := d.Widget("board").Grid; grid.Rows != 30 || grid.Columns != 16 || d.focus() != cell(20, 2) {
		t.Fatalf("%d rows, %d columns, focus %v", grid.Rows, grid.Columns, d.focus())
	}
	if label := d.Cells("board")(20*16 + 2).Label; label != "Row 21, column 3: flagged" {
		t.Errorf("got %q", label)
	}
	d.Key(input.ArrowDown, input.End, input.ArrowRight, "f")
	d.Resize(1120, 740)
	d.expect(cell(15, 21), "flagged")
}

func TestNoCellMovesWhileAGameIsInPlay(t *testing.T) {
	d := sit(t, minesweeper.Intermediate(), nil)
	for _, language := range i18n.Languages() {
		for _, width := range []int{360, 420, 600, 950, 1120} {
			d.SetLanguage(string(language))
			d.Resize(width, 700)
			d.Key(input.F2)
			before := d.Widget("board").Rect
			for _, key := range []input.Key{input.Enter, "c", "p", input.PadStart, "o"} {
				d.Key(key)
				if d.Widget("board").Rect != before && !d.Has("playAgain") {
					t.Errorf("%s, %d wide: %s moves the board from %v to %v", language, width, key, before, d.Widget("board").Rect)
				}
			}
		}
	}
}

func TestTheBoardAnswersQuestions(t *testing.T) {
	d := sitAt(t, field)
	for _, c := range []struct {
		key, pad input.Key
		want     string
	}{
		{"a", input.PadA, "Right: empty. Below: empty. Down right: empty."},
		{"r", input.PadX, "Row 1: empty 2 times, 1, covered 2 times."},
		{"t", input.PadB, "3 mines left. 0 seconds"},
	} {
		d.Key(c.key, input.LT(c.pad))
		d.expectHeard(c.want + "\n" + c.want)
	}
	d.Key("n")
	d.expectHeard("2 covered neighbours.")
	if d.focus() != cell(0, 2) {
		t.Errorf("the next number is at %v", d.focus())
	}
	d.Key("c")
	d.expectHeard("Nothing opens: this 1 touches 0 flags.")
}

func TestALargeOpeningIsOneAnnouncement(t *testing.T) {
	d := sit(t, minesweeper.Size{Width: 40, Height: 40, Mines: 40}, new(uint64(1)))
	d.Key(input.Enter)
	if heard := d.Heard(); len(heard) != len("1234 cells opened.") || !strings.HasSuffix(heard, " cells opened.") {
		t.Errorf("heard %q", heard)
	}
}

func TestEveryStateLooksRight(t *testing.T) {
	skipIfShort(t)
	d := sit(t, minesweeper.Expert(), new(uint64(3)))
	d.choose("kind/1")
	d.Key(input.Enter)
	d.untilOpen()
	for range 40 {
		d.followHint()
	}
	d.Key("h", "h")
	d.Until("the hint", func() bool { return d.Has("message") })
	d.Audit("mines-hint")
	d.Key("o")
	d.Until("the odds", func() bool { return strings.Contains(d.face(cell(0, 0))+d.face(cell(15, 29)), "risk") })
	d.Audit("mines-odds")
	d.Key("p")
	d.expectText("Paused")
	d.Audit("mines-paused")
	d.Key("p")
	d.AuditDialog("mines-controls", func() { d.Key("?") })
	d.AuditDialog("mines-custom", d.askCustom)
	d.AuditDialog("mines-choice", func() { d.Click("choice") })
	d.AuditDialog("mines-more", func() { d.Key("m") })
	d.Key("i")
	d.Audit("mines-figures")
	d.AuditDialog("mines-figures-explained", func() { d.Click("figures") })

	d = sitAt(t, field)
	d.flag(cell(1, 3))
	d.click(cell(0, 2))
	d.click(cell(0, 3))
	d.untilVerdict()
	d.Audit("mines-lost")
	for _, skin := range []prefs.Skin{prefs.BlueSkin, prefs.ClassicSkin, prefs.ModernSkin} {
		d.Change(settings.InSection(func(s *prefs.Settings) { s.Skin = skin }))
		if faint := d.Shown().Faint(d.Theme().LeastContrast()); len(faint) > 0 {
			t.Errorf("%s: %v", skin, faint)
		}
	}
	d.InView("board", "playAgain", "more")
	d.AuditDialog("mines-save", func() { d.Key(input.Ctrl("s")) })
	d.Key("w")
	d.Audit("mines-replay")

	d = sit(t, minesweeper.Intermediate(), nil)
	d.Key(input.Enter)
	d.clear()
	d.Audit("mines-won")
	d.untilAdvice()
	d.Audit("mines-won-details")
	d.setDetails(false)
	openDaily(d.Driver)
	d.Audit("mines-daily")
	d.InView("board", "calendar", "hint", "more")
}
