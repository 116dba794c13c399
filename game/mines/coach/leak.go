package coach

import (
	"cmp"
	"slices"
	"time"
)

// Habit is a way of playing that costs time, and that a player can drop.
type Habit uint8

// The habits.
const (
	IdleClicks  Habit = iota // clicks that change nothing, or lift a flag
	UnusedFlags              // flags that no chord rests on
	LongTrips                // going far, from beside a cell that was proved safe
	SlowGuesses              // waiting before a guess that no thought could avoid

	habitCount
)

// Leak is the time that dropping a habit would gain.
type Leak struct {
	Habit Habit
	Gain  time.Duration
	// Clicks are the places in a review of the clicks that show the habit.
	Clicks []int
}

// longTrip is the fewest cells between two clicks that make a long trip.
const longTrip = 6

// leaks finds a game's habits. A click that could be left out gains at most the usual
// time of a click: a longer wait before it was thought, which would still be needed.
// Idle clicks are mostly made in passing, so their travel would be needed too.
func leaks(clicks []Click, usual time.Duration) []Leak {
	found := make([]Leak, habitCount)
	add := func(habit Habit, click int, gain time.Duration) {
		found[habit].Habit = habit
		found[habit].Gain += gain
		found[habit].Clicks = append(found[habit].Clicks, click)
	}
	for i, c := range clicks {
		if c.Verdict == Wasted || c.Kind == Unflag {
			add(IdleClicks, i, min(c.Took-c.Travel, usual))
			continue
		}
		if c.Kind == Flag && !chordedOn(c, clicks[i+1:]) {
			add(UnusedFlags, i, min(c.Took, usual))
			continue
		}
		if c.leftSafe && c.Cell.Distance(clicks[i-1].Cell) >= longTrip && c.Travel > usual {
			add(LongTrips, i, c.Travel-usual)
		}
		if waited := c.Times()[Guessing]; c.Verdict == Forced && waited > usual {
			add(SlowGuesses, i, min(waited-usual, mostLost))
		}
	}
	return costliestFirst(found)
}

// costliestFirst sorts leaks, and drops those that would gain nothing.
func costliestFirst(leaks []Leak) []Leak {
	leaks = slices.DeleteFunc(leaks, func(l Leak) bool { return l.Gain == 0 })
	slices.SortStableFunc(leaks, func(a, b Leak) int { return cmp.Compare(b.Gain, a.Gain) })
	return leaks
}

// chordedOn reports whether one of the clicks after a flag opens cells by a chord beside it.
func chordedOn(flag Click, later []Click) bool {
	for _, c := range later {
		switch {
		case c.Kind == Unflag && c.Cell == flag.Cell:
			return false
		case c.Kind == Chord && c.Verdict != Wasted && c.Cell.Distance(flag.Cell) == 1:
			return true
		}
	}
	return false
}
