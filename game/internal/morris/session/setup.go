package session

import "minemill/morris"

// SetUp is a position being put together. A side never has more than its
// nine pieces: one put on the board comes out of the hand if need be.
type SetUp struct {
	Turn   morris.Side
	pieces [2]morris.Points
	hands  [2]int
}

// NewSetUp starts from a position.
func NewSetUp(p morris.Position) SetUp {
	s := SetUp{Turn: p.Turn()}
	for _, side := range []morris.Side{morris.White, morris.Black} {
		s.pieces[side], s.hands[side] = p.Pieces(side), p.Hand(side)
	}
	return s
}

// Pieces returns the pieces on the board, by side.
func (s *SetUp) Pieces() [2]morris.Points { return s.pieces }

// Hand returns the number of pieces that a side has yet to place.
func (s *SetUp) Hand(side morris.Side) int { return min(s.hands[side], s.spare(side)) }

// SetHand gives a side as many of n pieces to place as it has to spare.
func (s *SetUp) SetHand(side morris.Side, n int) { s.hands[side] = min(max(n, 0), s.spare(side)) }

func (s *SetUp) spare(side morris.Side) int { return morris.PiecesPerSide - s.pieces[side].Count() }

// Cycle makes a free point white, a white one black and a black one free,
// passing over a side that has all nine on the board.
func (s *SetUp) Cycle(p morris.Point) {
	white, black := s.pieces[morris.White].Has(p), s.pieces[morris.Black].Has(p)
	s.pieces[morris.White] &^= p.Set()
	s.pieces[morris.Black] &^= p.Set()
	switch {
	case !white && !black && s.spare(morris.White) > 0:
		s.pieces[morris.White] |= p.Set()
	case !black && s.spare(morris.Black) > 0:
		s.pieces[morris.Black] |= p.Set()
	}
}

// Position returns the position, unless a side has fewer than three pieces.
func (s *SetUp) Position() (morris.Position, bool) {
	p, err := morris.NewPosition(s.pieces[morris.White], s.pieces[morris.Black], s.Hand(morris.White), s.Hand(morris.Black), s.Turn)
	return p, err == nil && p.Outcome().Reason != morris.Reduced
}
