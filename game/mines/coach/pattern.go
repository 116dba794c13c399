package coach

import (
	"minemill/minesweeper/solver"
)

// Pattern is what a player had to see to go on: one of the solver's, a chain, or nothing.
type Pattern solver.Pattern

// The patterns, from the simplest up.
const (
	OneNumber    = Pattern(solver.PatternOneNumber)
	OneOne       = Pattern(solver.PatternOneOne)
	OneTwo       = Pattern(solver.PatternOneTwo)
	OneTwoOne    = Pattern(solver.PatternOneTwoOne)
	OneTwoTwoOne = Pattern(solver.PatternOneTwoTwoOne)
	TwoNumbers   = Pattern(solver.PatternSubtraction)
	MinesLeft    = Pattern(solver.PatternMinesLeft)
	ManyNumbers  = Pattern(solver.PatternManyNumbers)
	Chain        = ManyNumbers + 1 // many simple steps, each of which rests on those before
	NoPattern    = Chain + 1       // the time was not spent on a proof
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
	p := steps.Hardest()
	switch {
	case len(steps) == 0:
		return NoPattern
	case p.Reason.Grade() == solver.OneNumber && len(steps) >= shortestChain,
		p.Reason.Grade() == solver.TwoNumbers && len(steps) >= shortestPairChain:
		return Chain
	}
	return Pattern(p.Pattern())
}
