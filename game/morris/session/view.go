package session

import (
	"minemill/game/morris/prefs"
	"minemill/morris"
)

// View is all that a board shows, as plain data. A game, a review, a set-up and
// an exercise each give one. The zero value is an empty board, and a zero Move
// is no move.
type View struct {
	Pieces   [2]morris.Points // by side
	Hands    [2]int
	Withheld [2]int      // the pieces that a handicap has kept out of the game
	Player   morris.Side // whose pieces are "mine"

	// Position is the one that the next move is made in. Waiting says that the
	// move is not the player's to make.
	Position morris.Position
	Waiting  bool

	Selected morris.Points // the piece that is picked up
	Targets  morris.Points // where it, or a piece from the hand, may go
	Takeable morris.Points // the pieces that may be taken
	Movable  morris.Points // the pieces that can be dragged

	Last   morris.Move   // the last move
	Mill   morris.Points // the mills to light up
	Hint   morris.Move   // a move to suggest
	Reply  morris.Move   // the answer that refutes the last move
	Marked morris.Points // points to draw the eye to

	// PointsOut gives Hint and Reply an arrow also where they place a piece.
	PointsOut bool

	// Threats are the points on which the opponent can close a mill.
	Threats morris.Points

	// Values, best first, are what the moves in Position lead to.
	Values []Value

	Ending Ending
	Winner morris.Side // if the ending has one
}

// Value is what a move leads to for the side that makes it.
type Value struct {
	Move   morris.Move
	Result int // 1 for a win, 0 for a draw and -1 for a loss
	Exact  bool
}

// Ending is how a game has ended for those at the device. Between two players
// it is never Lost, since one of them has won.
type Ending int

// The endings.
const (
	NotOver Ending = iota
	Won
	Lost
	Drawn
)

// ViewAt returns the view of a position at rest.
func ViewAt(p morris.Position) View {
	return View{
		Pieces: [2]morris.Points{p.Pieces(morris.White), p.Pieces(morris.Black)},
		Hands:  [2]int{p.Hand(morris.White), p.Hand(morris.Black)},
		Player: p.Turn(), Position: p,
	}
}

// ViewAfter returns the view of the position that a move has just led to.
func ViewAfter(before morris.Position, m morris.Move) View {
	v := ViewAt(before.After(m))
	v.Last, v.Mill = m, before.Closes(m)
	return v
}

// ViewOf returns the view of a game after its last move.
func ViewOf(g *morris.Game) View { return viewAtMove(g, g.Len()) }

func viewAtMove(g *morris.Game, n int) View {
	if n == 0 {
		return ViewAt(g.PositionAt(0))
	}
	return ViewAfter(g.PositionAt(n-1), g.Moves()[n-1])
}

// LastMove returns a game's last move, and the position that it was made in.
func LastMove(g *morris.Game) (before morris.Position, m morris.Move, ok bool) {
	if g.Len() == 0 {
		return before, m, false
	}
	return g.PositionAt(g.Len() - 1), g.Moves()[g.Len()-1], true
}

// During returns v, a view of the turn's position, with the player in the midst
// of that turn.
func (v View) During(turn Turn) View {
	p := turn.Position()
	if m, taking := turn.Pending(); taking {
		hint := v.Hint
		v = ViewAfter(p, m)
		if hint.From == m.From && hint.To == m.To {
			v.Hint = hint
		}
	} else {
		v.Movable = p.Movable(p.Turn())
	}
	v.Selected, v.Targets, v.Takeable = turn.Selected().Set(), turn.Targets(), turn.Takeable()
	v.Player, v.Position = p.Turn(), p
	return v
}

// Rules returns the rules that the board is for.
func (v View) Rules() morris.Rules { return v.Position.Rules() }

// SideOn returns whose piece stands on a point.
func (v View) SideOn(p morris.Point) (side morris.Side, ok bool) {
	if v.Pieces[morris.Black].Has(p) {
		return morris.Black, true
	}
	return morris.White, v.Pieces[morris.White].Has(p)
}

// Taken returns the number of opposing pieces that a side has taken.
func (v View) Taken(side morris.Side) int {
	other := side.Other()
	return v.Rules().Pieces() - v.Withheld[other] - v.Pieces[other].Count() - v.Hands[other]
}

// InGameFrom returns v as a view of a game that began in a position, which may have had a handicap.
func (v View) InGameFrom(start morris.Position) View {
	handicap := prefs.HandicapOf(start)
	v.Withheld[handicap.Side()] = handicap.Pieces()
	return v
}
