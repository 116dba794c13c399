package trophy

import (
	"time"

	"minemill/game/play"
	"minemill/game/ui/art"
)

// ForStreaks returns the trophies for days in a row. One that is not earned counts the
// present streak, as a broken streak brings it no nearer.
func ForStreaks(diaries play.Diaries, today play.Date) []Trophy {
	trophies := []Trophy{
		{Name: "trophy.threeDays.name", How: "trophy.threeDays.how", Emblem: art.Sprout, Metal: Bronze, Goal: CountTo(3)},
		{Name: "trophy.week.name", How: "trophy.week.how", Emblem: art.Flame, Metal: Silver, Goal: CountTo(7)},
		{Name: "trophy.month.name", How: "trophy.month.how", Emblem: art.Calendar, Metal: Gold, Goal: CountTo(30)},
	}
	reached, streak := diaries.Reached(), diaries.Streak(today)
	for i := range trophies {
		t := &trophies[i]
		t.Best = min(streak, t.Goal.Score)
		if len(reached) >= t.Goal.Score {
			t.EarnOn(reached[t.Goal.Score-1])
		}
	}
	return trophies
}

// EarnOn marks the trophy as earned on a day of the player's calendar.
func (t *Trophy) EarnOn(date play.Date) {
	year, month, day := date.Time().Date()
	t.Earned = time.Date(year, month, day, 12, 0, 0, 0, time.Local)
	t.Best = t.Goal.Score
}
