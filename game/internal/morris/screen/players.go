package screen

import (
	"minemill/game/internal/geom"
	"minemill/game/internal/morris/board"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// seat is one side as its card shows it.
type seat struct {
	side        morris.Side
	name, about string
	hand, taken int
	toMove      bool
}

func (s *Scene) seat(side morris.Side) seat {
	shown := s.mill.Turn().Shown()
	t := seat{
		side: side, name: s.name(s.player(side)), hand: shown.Hand(side), taken: morris.PiecesPerSide - shown.Count(side.Other()),
		toMove: !s.mill.Over() && s.mill.Game().Position().Turn() == side,
	}
	switch s.player(side) {
	case you:
		t.about = s.name(colour(side))
	case computer:
		t.name, t.about = s.T("morris.name.computerTitle"), s.name(colour(side))+" · "+OpponentName(s.Env, s.mill.Opponent())
	}
	return t
}

func (s *Scene) counts(t seat) (hand, taken string) {
	return s.T("morris.seat.inHand", i18n.Args{"n": t.hand}), s.T("morris.seat.taken", i18n.Args{"n": t.taken})
}

// frame makes a card of a seat's widgets, which reads as one line. The side to
// move has a thicker edge.
func (s *Scene) frame(t seat, w *ui.Widget) *ui.Widget {
	hand, taken := s.counts(t)
	w.Label = ui.Join(ui.Join(t.name, t.about), ui.Join(hand, taken))
	w.Panel(nil).Paint = func(p *ui.Painter, w *ui.Widget) {
		p.Box(w.Rect, ui.CardRadius, p.Theme.Card, p.Theme.Line)
		if t.toMove {
			p.Outline(w.Rect, ui.CardRadius, 2.5, p.Theme.Accent)
		}
	}
	return w.Readable([...]string{"white", "black"}[t.side])
}

func (s *Scene) playerCard(side morris.Side) *ui.Widget {
	t := s.seat(side)
	hand, taken := s.counts(t)
	small := ui.Style{Size: 13, Ink: ui.SoftInk}
	return s.frame(t, ui.Column(4,
		ui.Row(ui.Gap, ui.Text(t.name, ui.Style{Size: 18, Bold: true}).Grow(), ui.Note(t.about)),
		ui.Custom(geom.Size{H: 30}, t.paintPieces),
		ui.Row(ui.Gap, ui.Text(hand, small).Grow(), ui.Text(taken, small)),
	).Pad(18, 9))
}

// paintPieces draws the hand from the left and the pieces taken from the right.
func (t seat) paintPieces(p *ui.Painter, w *ui.Widget) {
	r, slots := w.Rect, max(morris.PiecesPerSide, t.hand+t.taken)
	size := min(r.H, r.W/morris.PiecesPerSide-2)
	for i := range slots {
		at := geom.Pt(r.X+size/2+(r.W-size)*float64(i)/float64(slots-1), r.Center().Y)
		switch {
		case i < t.hand:
			paintPiece(p, at, size, t.side)
		case i >= slots-t.taken:
			paintPiece(p, at, size*0.74, t.side.Other())
		default:
			p.Circle(at, 3.5, p.Theme.Line) // a ring would pass for a piece
		}
	}
}

// paintPiece draws a piece off the board. On a dark card, a black one has a pale edge.
func paintPiece(p *ui.Painter, at geom.Point, size float64, side morris.Side) {
	p.Art(geom.Around(at, size, size), board.Piece{Side: side, Look: p.Theme.Look})
	if side == morris.Black && p.Theme.Look == ui.Dark {
		p.Ring(at, size/2, 1.5, p.Theme.Soft)
	}
}

// playerStrip is both players in little room.
func (s *Scene) playerStrip(near morris.Side) *ui.Widget {
	var cards []*ui.Widget
	for _, side := range []morris.Side{near, near.Other()} {
		t := s.seat(side)
		name := t.name
		if s.mill.IsComputer(side) {
			name = OpponentName(s.Env, s.mill.Opponent())
		}
		piece := ui.Custom(geom.Size{W: 16, H: 16}, func(p *ui.Painter, w *ui.Widget) { paintPiece(p, w.Rect.Center(), 16, side) })
		hand, taken := s.counts(t)
		cards = append(cards, s.frame(t, ui.Column(0,
			ui.Row(6, piece, ui.Text(name, ui.Style{Size: ui.SmallSize, Bold: true})),
			ui.Text(hand+" · "+taken, ui.Style{Size: 12, Ink: ui.SoftInk}),
		).Pad(9, 4).MinHeight(44)))
	}
	return ui.Tiles(ui.Gap, cards...)
}
