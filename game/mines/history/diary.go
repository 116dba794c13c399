package history

import (
	"maps"

	"minemill/game/play"
)

// Diary returns how the daily boards have gone, for the streak and the calendar.
func (h *History) Diary() play.Diary {
	days := h.sums.Get().days
	on := func(date play.Date) play.Day {
		day := days[date]
		return play.Day{Solved: day.Won, OnTheDay: day.OnTheDay, Helped: day.Helped}
	}
	return play.Diary{On: on, Dates: maps.Keys(days)}
}
