package solver

import "slices"

// Pattern is what a player has to see in a proof. Its numbers are what each still
// lacks, so a 2-3-2 that touches known mines can be a 1-2-1.
type Pattern uint8

// The patterns, from the simplest up.
const (
	PatternOneNumber    Pattern = iota // a number with all its mines, or just enough cells
	PatternOneOne                      // a 1 whose cells all touch another 1
	PatternOneTwo                      // a 2 that can share only one mine with a 1
	PatternOneTwoOne                   // along a straight edge
	PatternOneTwoTwoOne                // likewise
	PatternSubtraction                 // any other pair
	PatternMinesLeft                   // the count of mines left
	PatternManyNumbers                 // three numbers or more, tried every way
)

// Pattern names the proof.
func (p Proof) Pattern() Pattern {
	switch {
	case p.Reason.Grade() == OneNumber:
		return PatternOneNumber
	case p.Reason == OneTwoOne:
		return PatternOneTwoOne
	case p.Reason == OneTwoTwoOne:
		return PatternOneTwoTwoOne
	case p.Reason == Subset && p.Needs[0] == 1:
		return PatternOneOne
	case p.Reason == Difference && slices.Equal(p.Needs, []int{2, 1}):
		return PatternOneTwo
	case p.Reason.Grade() == TwoNumbers:
		return PatternSubtraction
	case p.Reason == EveryLayout:
		return PatternManyNumbers
	}
	return PatternMinesLeft
}

func (p Proof) alongEdge() bool { return p.Reason == OneTwoOne || p.Reason == OneTwoTwoOne }
