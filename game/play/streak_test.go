package play_test

import (
	"maps"
	"slices"
	"testing"

	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/storetest"
)

var (
	kept   = play.Day{Solved: true, OnTheDay: true}
	helped = play.Day{Solved: true, OnTheDay: true, Helped: true}
	late   = play.Day{Solved: true}
)

func diary(days map[play.Date]play.Day) play.Diary {
	return play.Diary{On: func(date play.Date) play.Day { return days[date] }, Dates: maps.Keys(days)}
}

func twoGames() play.Diaries {
	return play.Diaries{
		diary(map[play.Date]play.Day{"2028-02-24": kept, "2028-02-25": helped, "2028-02-26": late, "2028-02-28": helped, "2028-03-01": kept}),
		diary(map[play.Date]play.Day{"2028-02-25": late, "2028-02-27": {Helped: true}, "2028-02-28": kept, "2028-02-29": helped}),
	}
}

func TestEitherTaskKeepsAStreakThatLivesUntilTodayIsOver(t *testing.T) {
	for today, want := range map[play.Date]int{
		"2028-02-22": 0, "2028-02-25": 2, "2028-02-26": 2, "2028-02-27": 0, "2028-03-01": 3, "2028-03-02": 3, "2028-03-03": 0,
		"2028-02-29": 3, // after a journey west
	} {
		if got := twoGames().Streak(today); got != want {
			t.Errorf("on %s: got %d, want %d", today, got, want)
		}
	}
}

func TestADayIsTheBestOfItsTasks(t *testing.T) {
	for date, want := range map[play.Date]play.Day{"2028-02-25": helped, "2028-02-26": late, "2028-02-27": {}, "2028-02-28": kept} {
		if got := twoGames().On(date); got != want {
			t.Errorf("on %s: got %+v, want %+v", date, got, want)
		}
	}
}

func TestEachLengthOfStreakHasTheDateOnWhichItWasFirstReached(t *testing.T) {
	if got := twoGames().Reached(); !slices.Equal(got, []play.Date{"2028-02-24", "2028-02-25", "2028-03-01"}) {
		t.Errorf("got %v", got)
	}
}

func TestTheDaysOfAnEarlierReleaseStayAsTheyWereEarned(t *testing.T) {
	w := storetest.Open(t, store.DirsIn(storetest.CopyOf(t, "../store/testdata/v2")))
	diaries := func() play.Diaries { return play.Diaries{w.Mines.Diary(), w.DailyPuzzles("morris").Diary()} }
	if old := diaries(); old.On("2026-12-24") != kept || old.On("2026-12-01") != late || old.Streak("2026-12-25") != 1 {
		t.Errorf("got %+v and %+v", old.On("2026-12-24"), old.On("2026-12-01"))
	}
	const next play.Date = "2026-12-25"
	w.DailyPuzzles("morris").Solve(next, next, next.Time())
	if got := diaries().Streak(next); got != 2 {
		t.Errorf("a puzzle makes the streak %d", got)
	}
}
