package play

import (
	"iter"
	"slices"
	"time"
)

// A Day is how the daily task of a date has gone.
type Day struct {
	Solved   bool
	OnTheDay bool // it was solved on its own day, and so keeps the streak
	Helped   bool
}

// Lapsed reports whether it is too late for a date's task to keep the streak, even if it
// was begun on its day. It may be played through one midnight, but not left open for days.
func (d Date) Lapsed(now time.Time) bool { return d.AddDays(1) < DateOf(now) }

// worth orders days: one that keeps the streak is best, and help counts least.
func (d Day) worth() int {
	worth := 0
	switch {
	case d.OnTheDay:
		worth = 4
	case d.Solved:
		worth = 2
	}
	if d.Solved && d.Helped {
		worth--
	}
	return worth
}

// A Diary is how one game's daily task has gone, day by day.
type Diary struct {
	On func(Date) Day
	// Dates yields every date whose task has been tried, in any order.
	Dates iter.Seq[Date]
}

// Diaries are those of all the games. Any one task, solved on its day, keeps the streak.
type Diaries []Diary

// On returns the best that was made of any task of a date.
func (ds Diaries) On(date Date) (best Day) {
	for _, diary := range ds {
		if day := diary.On(date); day.worth() > best.worth() {
			best = day
		}
	}
	return best
}

// Streak returns the days in a row that have been kept. A streak lives until today is
// over. It includes tomorrow for a player who solved that further east.
func (ds Diaries) Streak(today Date) (days int) {
	last := today.AddDays(-1)
	for ds.On(last.AddDays(1)).OnTheDay {
		last = last.AddDays(1)
	}
	for ds.On(last.AddDays(-days)).OnTheDay {
		days++
	}
	return days
}

// Kept returns the dates on which a task was solved on its day, oldest first.
func (ds Diaries) Kept() (dates []Date) {
	for _, diary := range ds {
		for date := range diary.Dates {
			if diary.On(date).OnTheDay {
				dates = append(dates, date)
			}
		}
	}
	slices.Sort(dates)
	return slices.Compact(dates)
}

// Reached returns the dates on which a streak first came to 1 day, to 2 days and so
// on. There are as many as the longest streak had days.
func (ds Diaries) Reached() (dates []Date) {
	var next Date
	run := 0
	for _, date := range ds.Kept() {
		if date != next {
			run = 0
		}
		run++
		next = date.AddDays(1)
		if run > len(dates) {
			dates = append(dates, date)
		}
	}
	return dates
}
