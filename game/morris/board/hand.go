package board

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/morris"
)

// Hand returns the pieces of some size that a side has yet to place, in a row.
func (c *Controller) Hand(side morris.Side, size float64) *ui.Widget {
	v := c.View()
	count := v.Hands[side]
	if c.widget.fromHand && side == v.Player {
		count--
	}
	return ui.Custom(geom.Size{W: size, H: size}, func(p *ui.Painter, w *ui.Widget) {
		step := min(size+2, (w.Rect.W-size)/float64(v.Rules().Pieces()-1))
		paintRow(p, side, count, geom.Pt(w.Rect.X+size/2, w.Rect.Center().Y), step, size)
	})
}

// Pile returns the pieces of some size that a side has taken, heaped at the right.
// A piece that is taken leaves the board for it.
func (c *Controller) Pile(side morris.Side, size float64) *ui.Widget {
	count, step := c.View().Taken(side), size*0.4
	return ui.Custom(geom.Size{W: size + step*float64(max(0, count-1)), H: size}, func(p *ui.Painter, w *ui.Widget) {
		c.widget.piles[side] = w.Rect
		paintRow(p, side.Other(), count, geom.Pt(w.Rect.Right()-size/2, w.Rect.Center().Y), -step, size)
	})
}

func paintRow(p *ui.Painter, side morris.Side, count int, first geom.Point, step, size float64) {
	if count <= 0 {
		return
	}
	p.Mark("pieces", func() {
		for i := range count {
			drawPiece(p, first.Add(geom.Pt(step*float64(i), 0)), size, side)
		}
	})
}

// DragFrom lets the pieces in a side's hand be dragged from a widget that takes
// the focus, which it returns.
func (c *Controller) DragFrom(side morris.Side, seat *ui.Widget) *ui.Widget {
	seat.Handle = func(_ *ui.Widget, a input.Action) bool { return c.carry(side, a) }
	return seat
}

func (c *Controller) carry(side morris.Side, a input.Action) bool {
	b, v := &c.widget, c.model.View()
	mayPlace := side == v.Player && v.Hands[side] > 0 && v.Takeable == 0 && v.Ending == session.NotOver
	switch {
	case a.Kind == input.Press && a.Button == input.Left:
		b.fromHand, b.pointer = mayPlace, a.At
		return mayPlace
	case !b.fromHand:
		return false
	case a.Kind == input.Move:
		b.pointer = a.At
	case a.Kind == input.Cancel:
		b.fromHand = false
	case a.Kind == input.Release && a.Button == input.Left:
		b.fromHand = false
		c.env.Focus(ID)
		if p := frameIn(b.room, b.turned).pointNear(a.At); p != morris.NoPoint && mayPlace {
			c.place(p)
		}
	default:
		return false
	}
	return true
}

// place puts a piece from the hand on a point, even if one on the board is selected.
func (c *Controller) place(p morris.Point) {
	if c.stopDemo() {
		return
	}
	if c.model.View().Selected != 0 {
		c.model.TakeBack()
	}
	c.widget.focus = p
	c.answer(c.model.Put(p))
}

// Page makes a page the board's: the board takes its keys wherever the focus is, and
// its pieces travel over all the rest.
func (c *Controller) Page(content *ui.Widget) *ui.Widget {
	style, v, b := c.style(), c.View(), &c.widget
	last := ui.Custom(geom.Size{}, func(p *ui.Painter, _ *ui.Widget) {
		if b.pagePaints {
			b.paintTravellers(newDrawing(p, b.room, style, v, &b.motion, b.turned))
		}
	})
	page := ui.Column(0, content.Grow(), last.Decoration())
	page.Paint = func(p *ui.Painter, _ *ui.Widget) { b.pagePaints = p.Visible(last.Rect.Inset(-1)) }
	page.Handle = func(_ *ui.Widget, a input.Action) bool { return c.Handle(a) }
	return page
}

// paintTravellers paints the pieces on their way between the board and the players.
func (b *widget) paintTravellers(d drawing) {
	if pile := b.piles[b.motion.captor]; pile.Empty() {
		d.leaving(d.edgeOf(b.motion.captor))
	} else {
		d.leaving(pile.Center())
	}
	if b.fromHand {
		d.piece(d.view.Player, b.pointer, carryHeight, 1)
	}
}
