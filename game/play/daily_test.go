package play_test

import (
	"strings"
	"testing"
	"time"

	"minemill/game/play"
	"minemill/game/storetest"
)

const date play.Date = "2028-02-28"

func noon(daysLater int) time.Time { return date.AddDays(daysLater).Time().Add(12 * time.Hour) }

func TestADailyPuzzleCountsForItsDayIfItWasOpenedOnIt(t *testing.T) {
	for _, c := range []struct {
		opened, solved int
		want           play.Day
	}{{0, 0, kept}, {0, 1, kept}, {0, 2, late}, {1, 1, late}, {-1, -1, kept}} {
		puzzles := storetest.New(t).DailyPuzzles("morris")
		if !puzzles.Solve(date, date.AddDays(c.opened), noon(c.solved)) || puzzles.On(date) != c.want {
			t.Errorf("%+v: got %+v", c, puzzles.On(date))
		}
	}
}

func TestAHintOutlivesTheWindowAndPracticeChangesNothing(t *testing.T) {
	w := storetest.New(t)
	w.DailyPuzzles("morris").NoteHint(date, noon(0))
	w = w.Reopen(t)
	puzzles := w.DailyPuzzles("morris")
	puzzles.Solve(date, date, noon(0))
	if puzzles.Solve(date, date, noon(0)) || puzzles.On(date) != helped {
		t.Errorf("got %+v", puzzles.On(date))
	}
	next := date.AddDays(1)
	puzzles.Solve(next, next, noon(1))
	puzzles.NoteHint(next, noon(1))
	if puzzles.On(next) != kept || w.DailyPuzzles("other").On(next).Solved {
		t.Errorf("got %+v, or another game has it too", puzzles.On(next))
	}
}

func TestTwoComputersAgreeOnTheirDailyPuzzles(t *testing.T) {
	home, away := storetest.New(t), storetest.New(t)
	next := date.AddDays(1)
	home.DailyPuzzles("morris").Solve(date, date, noon(0))
	home.DailyPuzzles("morris").Solve(next, next.AddDays(1), noon(2))
	away.DailyPuzzles("morris").NoteHint(date, noon(1))
	away.DailyPuzzles("morris").NoteHint(next, noon(1))
	away.DailyPuzzles("morris").Solve(next, next, noon(1))
	for range 2 {
		home.ImportText(t, away.Export(t))
		away.ImportText(t, home.Export(t))
		for _, w := range []*storetest.Window{home, away} {
			if entries := w.Earned(t); len(entries) != 5 {
				t.Errorf("five entries have become %d", len(entries))
			}
			if puzzles := w.DailyPuzzles("morris"); puzzles.On(date) != kept || puzzles.On(next) != helped {
				t.Errorf("got %+v and %+v", puzzles.On(date), puzzles.On(next))
			}
		}
	}
}

func TestTwoWindowsShareTheirDailyPuzzles(t *testing.T) {
	first := storetest.New(t)
	second := storetest.Open(t, first.Dirs)
	first.DailyPuzzles("morris").Solve(date, date, noon(0))
	second.DailyPuzzles("morris").Solve(date, date, noon(0))
	second.DailyPuzzles("morris").Solve(date.AddDays(1), date.AddDays(1), noon(1))
	first.DailyPuzzles("morris").Solve(date.AddDays(2), date.AddDays(2), noon(2))
	for _, w := range []*storetest.Window{first, second} {
		streak := func() int { return play.Diaries{w.DailyPuzzles("morris").Diary()}.Streak(date.AddDays(2)) }
		for deadline := time.Now().Add(time.Minute); streak() != 3; time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("the streak stays at %d", streak())
			}
		}
	}
}

func TestADailyEntryMustNameItsPuzzle(t *testing.T) {
	for fields, want := range map[string]string{`"game":"morris"`: "which daily puzzle", `"game":"morris","date":"2027-02-29"`: "not a date"} {
		_, err := play.Tables().ParseLine([]byte(`{"daily":{"id":"A","ended":"2028-02-28T12:00:00Z",` + fields + `}}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", fields, err)
		}
	}
}
