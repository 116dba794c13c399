// Package board is the Morris board as a widget over plain state. The game, the
// review, the set-up, the lessons and Home's preview all show this one board.
package board

import (
	"minemill/game/internal/morris/session"
	"minemill/morris"
)

// View is all that the board shows. The zero value is an empty board, and a
// zero Move is no move.
type View struct {
	Pieces [2]morris.Points // by side

	Selected morris.Points // the piece that is picked up
	Targets  morris.Points // where it, or a piece from the hand, may go
	Takeable morris.Points // the pieces that may be taken
	Movable  morris.Points // the pieces that can be dragged
	Mover    morris.Side   // whose piece a target would get

	Last   morris.Move   // the last move
	Mill   morris.Points // the mills to light up
	Hint   morris.Move   // a move to suggest
	Marked morris.Points // points to draw the eye to
}

// Of returns the view of a position at rest.
func Of(p morris.Position) View {
	return View{Pieces: [2]morris.Points{p.Pieces(morris.White), p.Pieces(morris.Black)}, Mover: p.Turn()}
}

// After returns the view of the position that a move has just led to.
func After(before morris.Position, m morris.Move) View {
	v := Of(before.After(m))
	v.Last, v.Mill = m, before.Closes(m)
	return v
}

// During returns v, a view of the turn's position, with the player in the midst
// of that turn.
func (v View) During(turn session.Turn) View {
	p := turn.Position()
	if m, taking := turn.Pending(); taking {
		hint := v.Hint
		v = After(p, m)
		if hint.From == m.From && hint.To == m.To {
			v.Hint = hint
		}
	} else {
		v.Movable = p.Movable(p.Turn())
	}
	v.Selected, v.Targets, v.Takeable, v.Mover = turn.Selected().Set(), turn.Targets(), turn.Takeable(), p.Turn()
	return v
}

// SideOn returns whose piece stands on a point.
func (v View) SideOn(p morris.Point) (side morris.Side, ok bool) {
	if v.Pieces[morris.Black].Has(p) {
		return morris.Black, true
	}
	return morris.White, v.Pieces[morris.White].Has(p)
}

func isMove(m morris.Move) bool { return m != morris.Move{} }
