package shell_test

import (
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/game/storetest"
	"minemill/game/ui"
	"minemill/i18n"
)

// regular starts as a player with a streak of three days, a longer one behind, and a game of each kind under way.
func regular(t *testing.T) *apptest.Driver {
	d := apptest.Start(t, apptest.Setup{})
	today, puzzles := play.DateOf(d.Now()), d.Store.DailyPuzzles("morris")
	for _, ago := range []int{1, 2, 7, 8, 9, 10, 11} {
		date := today.AddDays(-ago)
		if ago%2 == 0 {
			puzzles.NoteHint(date, date.Time())
		}
		puzzles.Solve(date, date, date.Time())
	}
	puzzles.Solve(today.AddDays(-4), today, d.Now())
	for _, ago := range []int{0, 2} {
		board := storetest.Win(83_400)
		board.Daily = today.AddDays(-ago)
		d.Store.Mines.End(board)
	}
	d.Store.Save(storetest.Begun(12_000))
	d.Store.Save(storetest.Morris(history.Easy, "d6 f4 b4"))
	d.Restart(apptest.Home)
	return d
}

func TestARegularsHomeAndCalendarLookRight(t *testing.T) {
	d := regular(t)
	d.Audit("home-regular")
	d.Click("calendar")
	d.Audit("calendar")
}

func TestHomeFitsTheSmallestWindowAndALowOne(t *testing.T) {
	for _, d := range []*apptest.Driver{apptest.Start(t, apptest.Setup{}), regular(t)} {
		for _, l := range i18n.Languages() {
			d.SetLanguage(string(l))
			for _, size := range [][2]int{{360, 560}, {960, 540}} {
				d.Resize(size[0], size[1])
				if d.Widget("more").NeedsScrolling() || d.Widget("dailyPuzzle").NeedsScrolling() {
					t.Errorf("in %s at %v Home scrolls:\n%s", l, size, d.Text())
				}
			}
		}
	}
}

// cardButtons returns what a screen reader calls the buttons on a game's card.
func cardButtons(d *apptest.Driver, game string) string {
	var labels []string
	for _, kind := range []string{"", "offer/", "path/", "learn/"} {
		if d.Has(kind + game) {
			labels = append(labels, d.Widget(kind+game).Label)
		}
	}
	return strings.Join(labels, "; ")
}

func TestANewcomersOfferGivesWayToThePathOneGameAtATime(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	want := func(game, labels string) {
		t.Helper()
		if got := cardButtons(d, game); got != labels {
			t.Errorf("got %q, want %q", got, labels)
		}
	}
	want("mines", "Play Minesweeper; Stage 1: Minesweeper; Learn Minesweeper")
	d.Click("mines")
	d.Key(input.Enter)
	d.Until("an open cell", func() bool { return !strings.HasSuffix(d.Cells("board")(40).Label, "covered") })
	d.Key(input.Escape)
	want("mines", "Continue Minesweeper; Journey: Minesweeper; Learn Minesweeper")
	want("morris", "Play Nine Men's Morris; First lesson: Nine Men's Morris; Learn Nine Men's Morris")
	d.Store.FinishLesson("morris/placing")
	d.Restart(apptest.Home)
	want("morris", "Play Nine Men's Morris; Opponents: Nine Men's Morris; Learn Nine Men's Morris")
}

func TestAGamepadTurnsTheMonthAndPlaysADay(t *testing.T) {
	d := regular(t)
	d.Click("calendar")
	d.Key(input.PadLB, input.PadLB, input.PadRB, input.PadA, input.PadDown, input.PadA)
	if !d.Shows("1 Feb 2026 · Difficulty 7 of 7") {
		t.Errorf("got:\n%s", d.Text())
	}
}

func TestHomeAndTheCalendarFollowMidnight(t *testing.T) {
	d := regular(t)
	want := func(widget *ui.Widget, text string) {
		t.Helper()
		if !strings.HasPrefix(widget.Description, text) {
			t.Errorf("on %s got %q, want %q", play.DateOf(d.Now()), widget.Description, text)
		}
	}
	want(d.Widget("daily"), "Done today")
	d.Pass(12*time.Hour + time.Second)
	want(d.Widget("daily"), "Not done yet")
	want(d.Widget("calendar"), "3 days in a row")
	d.Click("calendar")
	d.Pass(24 * time.Hour)
	d.Key(input.ArrowRight)
	want(d.Widget("play/daily"), "16 Mar 2026")
	if !d.Shows("Start a streak today") || !d.Shows("Longest streak: 5 days") {
		t.Errorf("got:\n%s", d.Text())
	}
}
