package coach

import (
	"slices"

	"minemill/minesweeper/solver"
)

// Pattern is what a player had to see to go on. Its numbers are what each still
// lacks, so a 2-3-2 that touches known mines can be a 1-2-1.
type Pattern uint8

// The patterns, from the simplest up.
const (
	OneNumber    Pattern = iota // a number with all its mines, or just enough cells
	OneOne                      // a 1 whose cells all touch another 1
	OneTwo                      // a 2 that can share only one mine with a 1
	OneTwoOne                   // along a straight edge
	OneTwoTwoOne                // likewise
	TwoNumbers                  // any other pair
	MinesLeft                   // the count of mines left
	ManyNumbers                 // three numbers or more, tried every way
	Chain                       // many simple steps, each of which rests on those before
	NoPattern                   // the time was not spent on a proof
)

// HasDrills reports whether drills can be cut of a pattern. A drill has one step,
// which the count of mines left must not give away.
func (p Pattern) HasDrills() bool { return p != MinesLeft && p < Chain }

// A proof is a chain from this many steps on. One with a pair of numbers in it must be
// longer, as a player takes in the plain mines around a pair along with the pair.
const (
	shortestChain     = 4
	shortestPairChain = 7
)

// patternOf names a proof: a long one as a chain, and any other by its hardest step.
func patternOf(steps solver.Steps) Pattern {
	switch p := steps.Hardest(); {
	case len(steps) == 0:
		return NoPattern
	case p.Reason.Grade() == solver.OneNumber && len(steps) >= shortestChain,
		p.Reason.Grade() == solver.TwoNumbers && len(steps) >= shortestPairChain:
		return Chain
	case p.Reason.Grade() == solver.OneNumber:
		return OneNumber
	case p.Reason == solver.OneTwoOne:
		return OneTwoOne
	case p.Reason == solver.OneTwoTwoOne:
		return OneTwoTwoOne
	case p.Reason == solver.Subset && p.Needs[0] == 1:
		return OneOne
	case p.Reason == solver.Difference && slices.Equal(p.Needs, []int{2, 1}):
		return OneTwo
	case p.Reason.Grade() == solver.TwoNumbers:
		return TwoNumbers
	case p.Reason == solver.EveryLayout:
		return ManyNumbers
	}
	return MinesLeft
}
