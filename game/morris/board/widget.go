package board

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/session"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// Picture returns a board that only shows a view: the largest square that fits
// the room it is given.
func (s Style) Picture(v session.View) *ui.Widget {
	return ui.Custom(geom.Size{}, func(p *ui.Painter, w *ui.Widget) { newDrawing(p, w.Rect, s, v, new(motion), false).all() })
}

// widget is what a playable board keeps from one build to the next: its focus,
// a drag, and what is moving. The zero value has the focus on d7.
type widget struct {
	focus  morris.Point
	turned bool

	typed   rune          // the letter of a name that is half typed
	pressed morris.Points // the point that the pointer went down on
	dragged bool
	pointer geom.Point
	motion  motion

	fromHand bool // a piece from the hand is at the pointer
	// Where the board, and the pieces that each side has taken, were last painted.
	// A screen that shows no piles leaves them empty.
	room  geom.Rect
	piles [2]geom.Rect
	// pagePaints is whether the end of a Page is in view, to paint the pieces that travel.
	pagePaints bool
}

// gestures are what all devices come down to. [Model] says what each is.
type gestures struct{ pick, put func(morris.Point) }

func (b *widget) build(text *i18n.Catalog, style Style, v session.View, isDemo bool, do gestures) *ui.Widget {
	order := morris.ReadingOrder()
	draw := func(p *ui.Painter, w *ui.Widget) { b.paint(p, w, style, v, isDemo) }
	w := ui.Custom(geom.Size{}, draw).As(access.RoleBoard, text.Get("morris.board"))
	w.ID, w.Focusable = ID, true
	w.Activate = func() { do.pick(b.focus) }
	w.Handle = func(w *ui.Widget, a input.Action) bool {
		if a.Kind == input.KeyPress {
			return b.key(a, v, do)
		}
		return b.point(frameIn(w.Rect, b.turned), a, v, do)
	}
	w.Grid = &ui.Grid{
		Count: len(order), Focus: slices.Index(order[:], b.focus),
		FocusRect: func(room geom.Rect) geom.Rect { return frameIn(room, b.turned).focusRect(b.focus) },
		Cells: func(room geom.Rect) func(int) ui.Cell {
			f := frameIn(room, b.turned)
			return func(i int) ui.Cell {
				return ui.Cell{Label: label(text, v, order[i]), Selected: v.Selected.Has(order[i]), Rect: f.around(order[i])}
			}
		},
		SetFocus: func(i int) { b.focus = order[i] },
		Activate: func(i int) { do.pick(order[i]) },
	}
	return w
}

func (b *widget) paint(p *ui.Painter, w *ui.Widget, style Style, v session.View, isDemo bool) {
	b.room = w.Rect
	d := newDrawing(p, w.Rect, style, v, &b.motion, b.turned)
	if at, over := p.Hover(w); over {
		d.hover = d.pointNear(at)
	}
	if b.fromHand {
		d.hover = d.pointNear(b.pointer)
	}
	if b.dragged && b.pressed == v.Selected {
		d.held, d.hand = b.pressed.First(), b.pointer
	}
	if p.ShowsFocus(w) {
		d.focus = b.focus
	}
	if b.typed != 0 {
		d.file = int(b.typed - 'a')
	}
	d.all()
	if !b.pagePaints {
		b.paintTravellers(d)
	}
	if isDemo {
		d.demoFrame()
	}
}

func (b *widget) key(a input.Action, v session.View, do gestures) bool {
	if d, ok := a.Direction(); ok {
		if b.turned {
			d.X, d.Y = -d.X, -d.Y
		}
		from := b.focus
		b.focus, b.typed = step(from, d), 0
		return b.focus != from || !a.LeavesBoard() || v.Ending == session.NotOver
	}
	if a.Confirms() && !a.Repeat {
		b.typed = 0
		do.pick(b.focus)
	}
	return a.Confirms()
}

// typeName takes the keys that spell a point's name, wherever the focus is. It
// reports whether a was one, and returns the name once it is whole. If the board
// has that point the focus goes there, and the caller acts on it.
func (b *widget) typeName(a input.Action) (name string, taken bool) {
	r, types := a.Key.Char()
	letter := b.typed
	b.typed = 0
	switch {
	case types && r >= 'a' && r <= 'g':
		b.typed = r
		return "", true
	case types && r >= '0' && r <= '9' && letter != 0:
		name = string([]rune{letter, r})
		if p, ok := morris.ParsePoint(name); ok {
			b.focus = p
		}
		return name, true
	}
	return "", letter != 0 && a.Is(input.Backspace, input.Escape)
}

// point follows the pointer. A click acts on release, so that sliding off the
// point takes it back; sliding off a piece that can move drags it.
func (b *widget) point(f frame, a input.Action, v session.View, do gestures) bool {
	under, from := f.pointNear(a.At), b.pressed.First()
	b.pointer = geom.Pt(geom.Clamp(a.At.X, f.X+f.radius, f.Right()-f.radius), geom.Clamp(a.At.Y, f.Y+f.radius, f.Bottom()-f.radius))
	switch {
	case a.Kind == input.Scroll, a.Kind == input.Zoom:
		return false
	case a.Kind == input.Cancel:
		b.pressed, b.dragged = 0, false
	case a.Kind == input.Press && a.Button == input.Left:
		b.pressed, b.dragged, b.typed = under.Set(), false, 0
		if under != morris.NoPoint {
			b.focus = under
		}
	case a.Kind == input.Move && a.Dragged && !b.dragged:
		if !v.Movable.Has(from) {
			return false
		}
		b.dragged = true
		if !v.Selected.Has(from) {
			do.pick(from)
		}
	case a.Kind == input.Release && a.Button == input.Left:
		b.release(from, under, v, do)
	}
	return true
}

func (b *widget) release(from, under morris.Point, v session.View, do gestures) {
	dragged := b.dragged
	b.pressed, b.dragged = 0, false
	switch {
	case from == morris.NoPoint, under == morris.NoPoint:
	case under == from && !dragged:
		do.pick(under)
	case under != from && (dragged || v.Movable.Has(from)):
		// A quick drag may arrive with no move between its press and release.
		if !dragged && !v.Selected.Has(from) {
			do.pick(from)
		}
		b.focus, b.motion.carried = under, under.Set()
		do.put(under)
	}
}
