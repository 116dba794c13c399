package prefs

import "minemill/morris"

// Handicap is how many pieces fewer one of two players starts with: White if it is
// above zero, and Black if it is below.
type Handicap int

// NoHandicap gives both players all their pieces.
const NoHandicap Handicap = 0

// LargestHandicap is the most pieces that a player may go without.
const LargestHandicap = 3

// NewHandicap returns so many pieces fewer for a side.
func NewHandicap(side morris.Side, pieces int) Handicap {
	if side == morris.Black {
		return Handicap(-pieces)
	}
	return Handicap(pieces)
}

// HandicapOf returns the handicap whose game starts from a position, if there is one.
func HandicapOf(start morris.Position) Handicap {
	h := Handicap(start.Hand(morris.Black) - start.Hand(morris.White))
	if h.Pieces() > LargestHandicap || h.Start(start.Rules()) != start {
		return NoHandicap
	}
	return h
}

// Side returns who has fewer pieces.
func (h Handicap) Side() morris.Side {
	if h < 0 {
		return morris.Black
	}
	return morris.White
}

// Pieces returns how many fewer.
func (h Handicap) Pieces() int { return int(max(h, -h)) }

// Swapped returns the handicap of the same player, once the two have swapped colours.
func (h Handicap) Swapped() Handicap { return -h }

// Start returns the empty board, with the pieces in each hand.
func (h Handicap) Start(rules morris.Rules) morris.Position {
	hands := [2]int{rules.Pieces(), rules.Pieces()}
	hands[h.Side()] -= min(h.Pieces(), LargestHandicap)
	start, err := rules.NewPosition(0, 0, hands[morris.White], hands[morris.Black], morris.White)
	if err != nil {
		panic("prefs: " + err.Error())
	}
	return start
}
