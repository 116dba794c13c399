package screen

import (
	"cmp"
	"strconv"

	"minemill/game/morris/board"
	"minemill/game/morris/session"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/morris"
)

// seat is one side as its card shows it.
type seat struct {
	side                   morris.Side
	name, shortName, about string
	hand, onBoard, taken   int
	toMove                 bool
	manner                 string     // how an animal plays
	face                   *ui.Widget // nil but for an animal
	clock                  *ui.Widget // nil in a game with none
	spokenClock            string
}

// seatIn returns a side of a view, named for its colour.
func (e *Env) seatIn(v session.View, side morris.Side) seat {
	return seat{
		side: side, name: e.colour(side), shortName: e.colour(side),
		hand: v.Hands[side], onBoard: v.Pieces[side].Count(), taken: v.Taken(side),
		toMove: v.Ending == session.NotOver && v.Position.Turn() == side,
	}
}

func (s *Play) seat(side morris.Side, clockSize, faceSize float64) seat {
	t := s.seatIn(s.board.View(), side)
	t.clock, t.spokenClock = s.clockFace(side, clockSize), s.spokenClock(side)
	switch name, opponent := s.name(side), s.game.Opponent(); {
	case s.game.IsComputer(side) && opponent.OnLadder():
		t.name, t.shortName, t.about = name, s.AnimalName(opponent), listing.Dotted(s.colour(side), s.levelName(opponent))
		t.manner = s.manner(s.game.Saved())
		t.face = s.face(faceSize)
	case s.game.IsComputer(side):
		level := s.strengthName(s.game.Saved())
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

// seatCard makes a card of a seat's widgets, which reads as one line and from which
// a piece can be dragged. The side to move has a thicker edge.
func (e *Env) seatCard(c *board.Controller, t seat, w *ui.Widget) *ui.Widget {
	w.Label = ui.Join(ui.Join(t.name, t.about), ui.Join(ui.Join(e.counts(t)), t.spokenClock))
	w.Describe(t.manner).Panel(nil).Paint = func(p *ui.Painter, w *ui.Widget) {
		p.Card(w.Rect, ui.CardRadius)
		if t.toMove {
			p.Mark("turn", func() { p.Outline(w.Rect, ui.CardRadius, 3, turnColour(p.Theme)) })
		}
	}
	return c.DragFrom(t.side, w.Readable(board.BySide(t.side, "white", "black")))
}

// turnColour is a gold that stands out from a card.
func turnColour(theme *ui.Theme) paint.Color {
	if theme.Look == ui.Light {
		return paint.Hex(0x96600a)
	}
	return paint.Hex(0xf2b544)
}

// playerCard is a player with the pieces in hand and, apart from them, those captured.
func (s *Play) playerCard(side morris.Side) *ui.Widget {
	t := s.seat(side, 22, 76)
	own, taken := s.counts(t)
	small := ui.Style{Size: 13, Ink: ui.SoftInk}
	name := ui.Row(ui.Gap, ui.Line(t.name, ui.Style{Size: 20, Bold: true}).Grow(), ui.If(t.about != "", ui.Note(t.about)), t.clock)
	switch {
	case t.face != nil:
		title := ui.Row(ui.Gap, ui.Line(t.name, ui.Style{Size: 20, Bold: true}).Grow(), cmp.Or(t.clock, ui.Note(t.about)))
		name = ui.Row(12, t.face, ui.Column(2, title, ui.Note(t.manner)).Rest())
	case t.hand == 0:
		name = ui.Row(10, board.Token(side, 28), name.Grow())
	}
	counts := ui.Row(ui.Gap, ui.Text(own, small).Grow(), ui.If(t.taken > 0, ui.Text(taken, small)), s.board.Pile(side, 22))
	return s.seatCard(s.board, t, ui.Column(6, name, ui.If(t.hand > 0, s.board.Hand(side, 42)), counts).Pad(18, 12))
}

func (s *Play) playerStrip(near morris.Side) *ui.Widget {
	return s.seatStrip(s.board, s.seat(near, 16, 38), s.seat(near.Other(), 16, 38))
}

// seatStrip is both players in little room.
func (e *Env) seatStrip(c *board.Controller, seats ...seat) *ui.Widget {
	const pieceSize = 20
	small := ui.Style{Size: 12, Ink: ui.SoftInk}
	var cards []*ui.Widget
	for _, t := range seats {
		pieces := ui.Row(6, c.Hand(t.side, pieceSize).Grow(), ui.Text(strconv.Itoa(t.hand), small))
		if t.hand == 0 {
			own, _ := e.counts(t)
			count := ui.Fit(ui.Line(own, small), ui.Line(strconv.Itoa(t.onBoard), small))
			pieces = ui.Row(6, board.Token(t.side, pieceSize), count.Rest())
		}
		name := ui.Row(6, ui.Line(t.shortName, ui.Style{Size: ui.SmallSize, Bold: true}).Rest(), t.clock, c.Pile(t.side, 14))
		card := ui.Column(0, name, pieces).Pad(12, 5)
		if t.face != nil {
			// The face gives way to the words.
			withFace := ui.Row(6, t.face, ui.Column(0, name, pieces).Rest()).Pad(7, 5)
			card = ui.Row(0, ui.Fit(withFace.MinWidth(leastWithFace(t)).Squeezable(), card).Grow())
		}
		cards = append(cards, e.seatCard(c, t, card.MinHeight(stripHeight)))
	}
	return ui.Fit(ui.Even(ui.Gap, cards...).Squeezable(), ui.Tiles(ui.Gap, cards...))
}

// leastWithFace returns the width of the narrowest card on a strip that has room for a face.
func leastWithFace(t seat) float64 {
	if t.clock != nil {
		return 190
	}
	return 150
}
