package coach

import (
	"slices"
	"time"
)

// Cause is what some of a game's time went on. The time from each click to the
// next is shared out by the click that ends it.
type Cause uint8

// The causes.
const (
	Wasting    Cause = iota // all the time of a click that changes nothing, or lifts a flag
	Flagging                // all the time of a click that sets a flag
	Travelling              // of any other click, the part in which the pointer is on its way
	Guessing                // the rest, if the cell was not proved safe
	Thinking                // the rest, if it was
)

var causeNames = [...]string{"wasted", "flagging", "travel", "guessing", "thinking"}

func (c Cause) String() string { return causeNames[c] }

// Times is the time spent on each [Cause].
type Times [len(causeNames)]time.Duration

// TimesOf shares out the time of some clicks. For those of a whole game, it adds up to the game's.
func TimesOf(clicks []Click) Times {
	var times Times
	for _, c := range clicks {
		times.add(c.Times())
	}
	return times
}

// Times shares out the time that a click took.
func (c Click) Times() Times {
	switch {
	case c.Verdict == Wasted || c.Kind == Unflag:
		return Times{Wasting: c.Took}
	case c.Kind == Flag:
		return Times{Flagging: c.Took}
	case c.Verdict == Safe:
		return Times{Travelling: c.Travel, Thinking: c.Took - c.Travel}
	}
	return Times{Travelling: c.Travel, Guessing: c.Took - c.Travel}
}

// Total returns the time of all the causes.
func (t Times) Total() time.Duration {
	var total time.Duration
	for _, spent := range t {
		total += spent
	}
	return total
}

// Largest returns the cause with the most time.
func (t Times) Largest() Cause { return Cause(slices.Index(t[:], slices.Max(t[:]))) }

// Scaled returns each time multiplied by a factor.
func (t Times) Scaled(factor float64) Times {
	for cause, spent := range t {
		t[cause] = time.Duration(float64(spent) * factor)
	}
	return t
}

func (t *Times) add(other Times) {
	for cause, spent := range other {
		t[cause] += spent
	}
}

// usualTime returns the median time of the clicks that changed the board while the clock ran.
func usualTime(clicks []Click) time.Duration {
	var times []time.Duration
	for _, c := range clicks {
		if c.Verdict != Wasted && c.Took > 0 {
			times = append(times, c.Took)
		}
	}
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return times[(len(times)-1)/2]
}
