package shell

import (
	"minemill/game/play"
)

// DailyGame is a Game that has a new task each day.
type DailyGame interface {
	Daily() Daily
}

// Today is the daily tasks of all the games, which share one streak and one calendar.
type Today interface {
	// Diaries returns how each game's task has gone.
	Diaries() play.Diaries
}

func (a *App) dailies() (tasks []Daily) {
	for _, game := range a.options.Games {
		if daily, ok := game.(DailyGame); ok {
			tasks = append(tasks, daily.Daily())
		}
	}
	return tasks
}

// Diaries returns how each game's daily task has gone.
func (a *App) Diaries() (diaries play.Diaries) {
	for _, task := range a.dailies() {
		diaries = append(diaries, task.Diary)
	}
	return diaries
}
