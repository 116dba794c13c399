package coach

import (
	"cmp"
	"slices"
	"time"

	"minemill/minesweeper"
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
	// Moments are the hesitations, in the order that their games were added.
	Moments []Moment
}

// Moment is a hesitation, and the game that it was in.
type Moment struct {
	Replay minesweeper.Replay
	Hesitation
}

// A pattern is named as a weakness only on this many hesitations, from this many games.
const (
	LeastCount = 5
	LeastGames = 3
)

// mostLost is the most that one hesitation counts for. Past that the player had
// probably left the board.
const mostLost = 20 * time.Second

// mostMoments is how many moments are kept of each pattern.
const mostMoments = 60

// Add takes in one more game.
func (h *Habits) Add(r Review) {
	h.Games++
	h.Guesses += len(r.With(Forced, Needless))
	h.Needless += len(r.With(Needless))
	h.Clicks += len(r.Clicks)
	h.Wasted += len(r.With(Wasted))
	var met [NoPattern]bool
	for _, hesitation := range r.Hesitations {
		p := hesitation.Pattern
		if p == NoPattern {
			continue
		}
		cost := &h.costs[p]
		cost.Pattern = p
		cost.Count++
		cost.Lost += min(hesitation.Lost, mostLost)
		if !met[p] {
			met[p] = true
			cost.Games++
		}
		if len(cost.Moments) < mostMoments {
			cost.Moments = append(cost.Moments, Moment{r.Replay, hesitation})
		}
	}
}

// Cost returns what a pattern has cost.
func (h *Habits) Cost(p Pattern) Cost { return h.costs[p] }

// Costs returns the patterns that have cost any time: first those with enough
// hesitations to go by, and within each part the dearest first.
func (h *Habits) Costs() []Cost {
	costs := slices.DeleteFunc(slices.Clone(h.costs[:]), func(c Cost) bool { return c.Count == 0 })
	slices.SortStableFunc(costs, func(a, b Cost) int {
		if a.Enough() == b.Enough() {
			return cmp.Compare(b.Lost, a.Lost)
		} else if a.Enough() {
			return -1
		}
		return 1
	})
	return costs
}

// Enough reports whether the cost rests on enough hesitations to base advice on.
func (c Cost) Enough() bool { return c.Count >= LeastCount && c.Games >= LeastGames }
