// Package play is what the games share: results and dates, the streak, progress in
// lessons, saving a game and following another window, and the clock.
package play

import (
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/cases"
)

// A Result is how a game went for the player.
type Result string

// The results.
const (
	Won     Result = "won"
	Lost    Result = "lost"
	Drawn   Result = "drawn"
	GivenUp Result = "given-up"
)

// A Date is a day in the player's calendar, such as "2026-12-24". Dates sort as
// their text does.
type Date string

// DateOf returns the date that t has in its own time zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Time returns the start of the date in UTC, or the zero time for no date.
func (d Date) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// AddDays returns a later date, or an earlier one if days is below zero.
func (d Date) AddDays(days int) Date { return DateOf(d.Time().AddDate(0, 0, days)) }

// WeekDays is the length of a week.
const WeekDays = 7

// DayOfWeek returns 0 for a Monday, and so on to 6 for a Sunday.
func (d Date) DayOfWeek() int { return (int(d.Time().Weekday()) + WeekDays - 1) % WeekDays }

// Monday returns the first day of the date's week.
func (d Date) Monday() Date { return d.AddDays(-d.DayOfWeek()) }

// DaysSince returns how many days later the date is than another.
func (d Date) DaysSince(other Date) int {
	const daySeconds = 24 * 60 * 60
	return int((d.Time().Unix() - other.Time().Unix()) / daySeconds)
}

// UnmarshalText takes only a date that exists.
func (d *Date) UnmarshalText(text []byte) error {
	if _, err := time.Parse(time.DateOnly, string(text)); err != nil {
		return fmt.Errorf("%.40q is not a date", text)
	}
	*d = Date(text)
	return nil
}

// Containing returns a test for texts that hold part, in any letter case. It remembers
// its answers, as names come again and again.
func Containing(part string) func(text string) bool {
	folder, answers := cases.Fold(), map[string]bool{}
	part = folder.String(part)
	return func(text string) bool {
		contains, known := answers[text]
		if !known {
			contains = strings.Contains(folder.String(text), part)
			answers[text] = contains
		}
		return contains
	}
}
