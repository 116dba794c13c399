package screen_test

import (
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/play"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

const day = 24 * time.Hour

func atHome(t *testing.T) table { return table{apptest.Start(t, apptest.Setup{}), t} }

func (d table) today() play.Date { return play.DateOf(d.Now()) }

func dailyLayout(date play.Date) *minesweeper.Layout {
	layout, _ := solver.Daily(date.Time().Date())
	return layout
}

// winDaily clears the daily board that is on the screen, with the focus on its start.
func (d table) winDaily(date play.Date) {
	d.Key(input.Enter)
	d.clearOn(dailyLayout(date))
}

func TestTheDailyBoardStartsOnItsMarkAndBuildsAStreak(t *testing.T) {
	d := atHome(t)
	for _, want := range []string{"1 day in a row", "2 days in a row"} {
		if got := d.Widget("daily").Description; !strings.HasPrefix(got, "Not done yet") {
			t.Errorf("before the game Home says %q", got)
		}
		d.Click("daily")
		start := d.focus()
		d.click(cell((start.Row+5)%16, start.Col))
		d.expect(start, "covered, start here")
		d.winDaily(d.today())
		d.expectText("Daily board cleared!")
		d.Click("back")
		if got := d.Widget("calendar").Description; !strings.HasPrefix(got, want) || d.Widget("daily").Description != "Done today" {
			t.Errorf("Home says %q, want %q", got, want)
		}
		d.Pass(day)
	}
}

func TestADailyWinAfterUndoClickDoesTheDay(t *testing.T) {
	d := atHome(t)
	d.Click("daily")
	d.Key(input.Enter)
	d.loseOn(dailyLayout(d.today()))
	d.Key("u")
	d.expectText("This try counts, and is marked as helped.")
	d.clearOn(dailyLayout(d.today()))
	d.expectText("Daily board cleared!")
	if got := d.Store.Mines.Day(d.today()); !got.Helped || d.Diaries().Streak(d.today()) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestTheDailyBoardAndThePlayersGameBothWait(t *testing.T) {
	d := sitAt(t, field)
	d.Pass(time.Minute)
	d.Key("m")
	d.Choose("Daily board")
	start := d.focus()
	d.Key(input.Enter)
	d.Restart(apptest.Mines)
	d.expect(cell(0, 2), "1")
	d.expectText("Time: 60")
	d.Restart(openDaily)
	d.expect(start, "empty")
	if d.tally(fieldSize).Played != 0 {
		t.Error("the player's game was given up")
	}
}

func TestAnotherTryAtTheDailyBoardCountsAndCanBeCopied(t *testing.T) {
	for _, retry := range []input.Key{"s", input.F2} {
		d := atHome(t)
		d.Click("daily")
		d.Key(input.Enter)
		d.loseOn(dailyLayout(d.today()))
		d.Key(retry)
		d.winDaily(d.today())
		d.expectText("On try number 2")
		d.Click("copyResult")
		d.Until("the copy", func() bool { text, _ := d.Clipboard.Read(); return text != "" })
		text, _ := d.Clipboard.Read()
		if !strings.HasPrefix(text, "Minemill · Daily board, 14 Mar 2026 · ") ||
			!strings.HasSuffix(text, "\u00a0s · 2 tries · 1 day in a row") {
			t.Errorf("copied %q", text)
		}
	}
}

func TestAPastDayIsWonOutsideTheStreak(t *testing.T) {
	d := atHome(t)
	yesterday := d.today().AddDays(-1)
	d.Click("calendar")
	d.Key(input.ArrowLeft)
	d.expectText("13 Mar 2026")
	d.Key(input.Enter, input.Enter)
	d.expectText("A past day does not add to your streak.")
	d.winDaily(yesterday)
	if got := d.Store.Mines.Day(yesterday); !got.Won || got.OnTheDay || d.Diaries().Streak(d.today()) != 0 {
		t.Errorf("got %+v", got)
	}
	d.Click("calendar")
	d.expectText("Won on a later day")
}

func TestTheCalendarGoesNoFurtherThanToday(t *testing.T) {
	d := atHome(t)
	d.Click("calendar")
	d.Key(input.PageDown)
	d.expectText("March 2026")
	// March 2026 begins on a Sunday, so the 15th is the last cell of the third week.
	tomorrow := d.Cells("days")(20)
	d.ClickAt(tomorrow.Rect.Center(), input.Left)
	d.ClickAt(tomorrow.Rect.Center(), input.Left)
	if tomorrow.Label != "15 Mar 2026: Not available yet." || d.Title() != "Calendar – Minemill" {
		t.Errorf("%q leads to %q", tomorrow.Label, d.Title())
	}
	d.Key(input.PageUp)
	d.expectText("February 2026")
}

func openDaily(d *apptest.Driver) { d.Mines.OpenDaily(play.DateOf(d.Now())) }

func TestAWinJustAfterMidnightSaysThatTodaysBoardWaits(t *testing.T) {
	d := atHome(t)
	d.Pass(12*time.Hour - time.Minute)
	begun := d.today()
	d.Click("daily")
	d.Key(input.Enter)
	d.Pass(2 * time.Minute)
	d.clearOn(dailyLayout(begun))
	d.expectText("A new day has begun")
}

func TestABoardThatIsLeftOpenForDaysMendsNoStreak(t *testing.T) {
	d := atHome(t)
	begun := d.today()
	d.Click("daily")
	d.Pass(2 * day)
	d.winDaily(begun)
	if got := d.Store.Mines.Day(begun); !got.Won || got.OnTheDay {
		t.Errorf("got %+v", got)
	}
}
