package trophy

import (
	"maps"
	"testing"
	"time"

	"minemill/game/play"
	"minemill/game/store"
)

type game struct {
	day, score int
}

func (g game) Identity() (store.ID, time.Time) {
	ended := time.Date(2026, time.May, g.day, 0, 0, 0, 0, time.UTC)
	return store.ID(play.DateOf(ended)), ended
}

func TestTheFirstGameThatMeetsTheGoalEarnsTheTrophy(t *testing.T) {
	for _, c := range []struct {
		name   string
		goal   Goal
		scores []int
		by     store.ID
		share  float64
	}{
		{"no games", CountTo(4), nil, "", 0},
		{"a count falls short", CountTo(4), []int{1, 3, 2}, "", 0.75},
		{"a count is met twice", CountTo(4), []int{3, 4, 9}, "2026-05-02", 1},
		{"a game with no time", Goal{20, Milliseconds}, []int{0, 50, 0, 40, 80}, "", 0.5},
		{"a time must be under the goal", Goal{20, Milliseconds}, []int{20, 19, 5}, "2026-05-02", 1},
	} {
		var games []game
		for i, score := range c.scores {
			games = append(games, game{i + 1, score})
		}
		got := Award(games, Rule[game]{Trophy{Goal: c.goal}, func(g game) int { return g.score }})[0]
		if got.By != c.by || got.IsEarned() != (c.by != "") || got.Share() != c.share {
			t.Errorf("%s: got %+v, with a share of %v", c.name, got, got.Share())
		}
	}
}

func TestAStreakKeepsItsTrophyButNotItsProgress(t *testing.T) {
	days := map[play.Date]play.Day{}
	for _, date := range []play.Date{"2026-05-01", "2026-05-02", "2026-05-03", "2026-05-04", "2026-05-06", "2026-05-07"} {
		days[date] = play.Day{Solved: true, OnTheDay: true}
	}
	diary := play.Diary{On: func(date play.Date) play.Day { return days[date] }, Dates: maps.Keys(days)}
	got := ForStreaks(play.Diaries{diary}, "2026-05-08")
	if three, week := got[0], got[1]; play.DateOf(three.Earned) != "2026-05-03" || week.IsEarned() || week.Best != 2 {
		t.Errorf("got %+v", got)
	}
}
