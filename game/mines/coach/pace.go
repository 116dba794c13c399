package coach

import (
	"sort"
	"time"

	"minemill/minesweeper"
)

// Pace is how a game got on: a point at its start, and one at each click that
// solved some of its 3BV, and at its end.
type Pace []Progress

// Progress is the share of a board's 3BV that was solved at some time.
type Progress struct {
	At     time.Duration
	Solved float64
}

// PaceOf returns the pace of a game.
func PaceOf(replay minesweeper.Replay) Pace {
	pace, game := Pace{{}}, replay.After(0)
	for i := range replay.Len() {
		opened := len(game.Play(replay.Move(i)).Opened) > 0
		if last := i == replay.Len()-1; opened || last {
			figures := game.Figures()
			if solved := float64(figures.Solved) / float64(max(figures.ThreeBV, 1)); solved > pace[len(pace)-1].Solved || last {
				pace = append(pace, Progress{figures.Time, solved})
			}
		}
	}
	return pace
}

// End returns the last point.
func (p Pace) End() Progress { return p[len(p)-1] }

// SolvedAt returns the share that was solved when the clock showed t, on a
// straight line from one point to the next.
func (p Pace) SolvedAt(t time.Duration) float64 {
	next := sort.Search(len(p), func(i int) bool { return p[i].At > max(t, 0) })
	if next == len(p) {
		return p.End().Solved
	}
	from, to := p[next-1], p[next]
	return from.Solved + (to.Solved-from.Solved)*float64(t-from.At)/float64(to.At-from.At)
}

// Lead returns how much sooner than other this game had solved all that it did.
// It is below zero for a game that was behind.
func (p Pace) Lead(other Pace) time.Duration {
	for _, point := range other {
		if point.Solved >= p.End().Solved {
			return point.At - p.End().At
		}
	}
	return other.End().At - p.End().At
}
