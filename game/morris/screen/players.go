package screen

import (
	"minemill/game/geom"
	"minemill/game/morris/board"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// seat is one side as its card shows it.
type seat struct {
	side                       morris.Side
	name, shortName, about     string
	hand, onBoard, lost, taken int
	toMove                     bool
	clock                      *ui.Widget // nil in a game with none
	spokenClock                string
}

// seatIn returns a side of a view, named for its colour.
func (e *Env) seatIn(v session.View, side morris.Side) seat {
	return seat{
		side: side, name: e.colour(side), shortName: e.colour(side),
		hand: v.Hands[side], onBoard: v.Pieces[side].Count(), lost: v.Taken(side.Other()), taken: v.Taken(side),
		toMove: v.Ending == session.NotOver && v.Position.Turn() == side,
	}
}

func (s *Play) seat(side morris.Side, clockSize float64) seat {
	t := s.seatIn(s.board.View(), side)
	t.clock, t.spokenClock = s.clockFace(side, clockSize), s.spokenClock(side)
	switch name, level := s.name(side), opponentIn(s.Env, s.game.Saved()); {
	case s.game.IsComputer(side):
		t.name, t.shortName, t.about = s.T("morris.name.computerTitle"), level, s.colour(side)+" · "+level
	case name != t.name:
		t.name, t.shortName, t.about = name, name, s.colour(side)
	}
	return t
}

func (e *Env) counts(t seat) (own, taken string) {
	own = e.T("morris.seat.inHand", i18n.Args{"n": t.hand})
	if t.hand == 0 {
		own = e.T("morris.seat.onBoard", i18n.Args{"n": t.onBoard})
	}
	return own, e.T("morris.seat.taken", i18n.Args{"n": t.taken})
}

// seatCard makes a card of a seat's widgets, which reads as one line. The side to
// move has a thicker edge.
func (e *Env) seatCard(t seat, w *ui.Widget) *ui.Widget {
	w.Label = ui.Join(ui.Join(t.name, t.about), ui.Join(ui.Join(e.counts(t)), t.spokenClock))
	w.Panel(nil).Paint = func(p *ui.Painter, w *ui.Widget) {
		p.Box(w.Rect, ui.CardRadius, p.Theme.Card, p.Theme.Line)
		if t.toMove {
			p.Outline(w.Rect, ui.CardRadius, 2.5, p.Theme.Accent)
		}
	}
	return w.Readable(board.BySide(t.side, "white", "black"))
}

func (s *Play) playerCard(side morris.Side) *ui.Widget {
	t := s.seat(side, 20)
	own, taken := s.counts(t)
	small := ui.Style{Size: 13, Ink: ui.SoftInk}
	return s.seatCard(t, ui.Column(4,
		ui.Row(ui.Gap, board.Token(side, 20), ui.Line(t.name, ui.Style{Size: 18, Bold: true}).Grow(), ui.Note(t.about), t.clock),
		ui.Custom(geom.Size{H: 30}, t.paintPieces),
		ui.Row(ui.Gap, ui.Text(own, small).Grow(), ui.Text(taken, small)),
	).Pad(18, 9))
}

// paintPieces draws a side's own pieces: large in hand, small on the board, and a
// dot for each that is lost.
func (t seat) paintPieces(p *ui.Painter, w *ui.Widget) {
	r, slots := w.Rect, t.hand+t.onBoard+t.lost
	size := min(r.H, r.W/float64(slots)-2)
	for i := range slots {
		at := geom.Pt(r.X+size/2+(r.W-size)*float64(i)/float64(slots-1), r.Center().Y)
		switch {
		case i < t.hand:
			board.DrawPiece(p, at, size, t.side)
		case i < t.hand+t.onBoard:
			board.DrawPiece(p, at, size*0.55, t.side)
		default:
			p.Circle(at, 3.5, p.Theme.Line) // a ring would pass for a piece
		}
	}
}

func (s *Play) playerStrip(near morris.Side) *ui.Widget {
	return s.seatStrip(s.seat(near, 16), s.seat(near.Other(), 16))
}

// seatStrip is both players in little room.
func (e *Env) seatStrip(seats ...seat) *ui.Widget {
	var cards []*ui.Widget
	for _, t := range seats {
		own, taken := e.counts(t)
		cards = append(cards, e.seatCard(t, ui.Column(0,
			ui.Row(6, board.Token(t.side, 16), ui.Line(t.shortName, ui.Style{Size: ui.SmallSize, Bold: true}).Rest(), t.clock),
			ui.Line(own+" · "+taken, ui.Style{Size: 12, Ink: ui.SoftInk}),
		).Pad(9, 4).MinHeight(44)))
	}
	return ui.Fit(ui.Even(ui.Gap, cards...).Squeezable(), ui.Tiles(ui.Gap, cards...))
}
