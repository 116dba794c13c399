package morris

import (
	"fmt"
	"strings"
)

// ParseSanmillPosition reads the FEN that Sanmill writes:
//
//	********/O@******/******** w p p 1 8 1 8 0 0 …
//
// The rings come inner first, each clockwise from the middle of its top side,
// with O for White and @ for Black. Then come the side to move, the phase, the
// next action, and for White and then Black the pieces on the board and in hand.
func (r Rules) ParseSanmillPosition(text string) (Position, error) {
	const board, turn, action, whiteHand, blackHand = 0, 1, 3, 5, 7
	fields := strings.Fields(text)
	if len(fields) <= blackHand {
		return Position{}, &PositionError{Fault: BadFields}
	}
	rings := strings.Split(fields[board], "/")
	if len(rings) != 3 || len(rings[0]) != 8 || len(rings[1]) != 8 || len(rings[2]) != 8 {
		return Position{}, &PositionError{Fault: BadBoard}
	}
	if fields[action] == "r" {
		return Position{}, &PositionError{Fault: MidMove}
	}
	byPoint := strings.NewReplacer("O", "W", "@", "B", "*", ".").Replace(rings[2] + rings[1] + rings[0])
	var inReadingOrder [24]byte
	for i, p := range ReadingOrder() {
		inReadingOrder[i] = byPoint[p]
	}
	return r.ParsePosition(fmt.Sprintf("%s %s %s %s", inReadingOrder[:], fields[turn], fields[whiteHand], fields[blackHand]))
}

// SanmillFEN returns the position in the 17 fields that Sanmill reads. Those
// after the hands tell of a game's history, and are as at its start.
func (p Position) SanmillFEN() string {
	board := []byte("********/********/********")
	for side, letter := range []byte("O@") {
		for point := range p.Pieces(Side(side)).All() {
			board[(2-point/8)*9+point%8] = letter
		}
	}
	phaseAndAction := "m s"
	if p.Phase(p.turn) == Placing {
		phaseAndAction = "p p"
	}
	return fmt.Sprintf("%s %c %s %d %d %d %d 0 0 0 0 0 0 0 0 1", board, p.turn.letter(), phaseAndAction,
		p.white.Count(), p.Hand(White), p.black.Count(), p.Hand(Black))
}
