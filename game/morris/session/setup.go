package session

import "minemill/morris"

// SetUp is a position being put together. A side never has more pieces than the
// rules give it: one put on the board comes out of the hand if need be.
type SetUp struct {
	Turn   morris.Side
	rules  morris.Rules
	pieces [2]morris.Points
	hands  [2]int
}

// NewSetUp starts from a position.
func NewSetUp(p morris.Position) SetUp {
	s := SetUp{Turn: p.Turn(), rules: p.Rules()}
	for _, side := range []morris.Side{morris.White, morris.Black} {
		s.pieces[side], s.hands[side] = p.Pieces(side), p.Hand(side)
	}
	return s
}

// View returns what the board shows.
func (s *SetUp) View() View {
	return View{Pieces: s.pieces, Hands: [2]int{s.Hand(morris.White), s.Hand(morris.Black)}, Player: s.Turn, Position: s.rules.Start()}
}

// Rules returns the rules that the position is for.
func (s *SetUp) Rules() morris.Rules { return s.rules }

// SetRules changes the rules. A side that is still placing gains or loses the pieces
// by which the games differ, and one with too many on the board loses some of those.
func (s *SetUp) SetRules(rules morris.Rules) {
	for _, side := range []morris.Side{morris.White, morris.Black} {
		if hand := s.Hand(side); hand > 0 {
			s.hands[side] = max(0, hand+rules.Pieces()-s.rules.Pieces())
		}
		for s.pieces[side].Count() > rules.Pieces() {
			s.pieces[side] &= s.pieces[side] - 1
		}
	}
	s.rules = rules
}

// Hand returns the number of pieces that a side has yet to place.
func (s *SetUp) Hand(side morris.Side) int { return min(s.hands[side], s.spare(side)) }

// SetHand gives a side as many of n pieces to place as it has to spare.
func (s *SetUp) SetHand(side morris.Side, n int) { s.hands[side] = min(max(n, 0), s.spare(side)) }

func (s *SetUp) spare(side morris.Side) int { return s.rules.Pieces() - s.pieces[side].Count() }

// Pick makes a free point white, a white one black and a black one free. It
// passes over a side that has all its pieces on the board, and says so.
func (s *SetUp) Pick(p morris.Point) Step {
	step := Step{Kind: Edited, Point: p}
	whiteFull, blackFull := s.spare(morris.White) == 0, s.spare(morris.Black) == 0
	switch side, occupied := s.View().SideOn(p); {
	case occupied:
		s.pieces[side] &^= p.Set()
		if side == morris.White && blackFull {
			step.Refusal = BlackFull
		} else if side == morris.White {
			s.pieces[morris.Black] |= p.Set()
		}
	case whiteFull && blackFull:
		step.Kind, step.Refusal = Refused, BothFull
	case whiteFull:
		s.pieces[morris.Black] |= p.Set()
		step.Refusal = WhiteFull
	default:
		s.pieces[morris.White] |= p.Set()
	}
	return step
}

// Put does nothing: a set-up has no pieces to drag.
func (s *SetUp) Put(morris.Point) Step { return Step{} }

// TakeBack does nothing: a set-up has no half-made move.
func (s *SetUp) TakeBack() Step { return Step{} }

// Position returns the position, unless a side has fewer than three pieces.
func (s *SetUp) Position() (morris.Position, bool) {
	p, err := s.rules.NewPosition(s.pieces[morris.White], s.pieces[morris.Black], s.Hand(morris.White), s.Hand(morris.Black), s.Turn)
	return p, err == nil && p.Outcome().Reason != morris.Reduced
}
