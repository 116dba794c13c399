package coach

import (
	"cmp"
	"slices"
	"time"
)

// Habits adds up the reviews of many games. The zero value holds none.
type Habits struct {
	Games    int
	Guesses  int // forced and needless
	Needless int
	Clicks   int
	Wasted   int

	costs [NoPattern]Cost
}

// Cost is the time that one pattern has cost.
type Cost struct {
	Pattern Pattern
	Count   int // hesitations
	Games   int // that had one
	Lost    time.Duration
}

// A pattern is named as a weakness only on this many hesitations, from this many games.
const (
	LeastCount = 5
	LeastGames = 3
)

// Enough reports whether the cost rests on enough hesitations to base advice on.
func (c Cost) Enough() bool { return c.Count >= LeastCount && c.Games >= LeastGames }

func (h *Habits) add(n notes) {
	h.Games++
	h.Guesses += int(n.Guesses)
	h.Needless += int(n.Needless)
	h.Clicks += int(n.Clicks)
	h.Wasted += int(n.Wasted)
	var met [NoPattern]bool
	for _, w := range n.waits {
		cost := &h.costs[w.Pattern]
		cost.Pattern = w.Pattern
		cost.Count++
		cost.Lost += time.Duration(w.LostMs) * time.Millisecond
		if !met[w.Pattern] {
			met[w.Pattern] = true
			cost.Games++
		}
	}
}

// Costs returns the patterns that have cost any time: first those with enough
// hesitations to go by, and within each part the costliest first.
func (h Habits) Costs() []Cost {
	costs := slices.DeleteFunc(h.costs[:], func(c Cost) bool { return c.Count == 0 })
	slices.SortStableFunc(costs, func(a, b Cost) int {
		switch {
		case a.Enough() == b.Enough():
			return cmp.Compare(b.Lost, a.Lost)
		case a.Enough():
			return -1
		}
		return 1
	})
	return costs
}
