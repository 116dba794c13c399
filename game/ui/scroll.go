package ui

import (
	"cmp"
	"math"

	"minemill/game/geom"
)

// Scroll returns a window on content that may be higher than it. It asks for no
// height of its own, so give it Grow or MinHeight. The wheel, a finger, its bar,
// the right stick, Page Up and Down and the focus all move it.
func Scroll(id string, content *Widget) *Widget {
	w := container(&scroll{}, []*Widget{content})
	w.ID = id
	return w
}

// PageID is the ID of the Scroll that holds a screen.
const PageID = "page"

type scroll struct {
	sizeless
	offset float64
	limit  float64
	// rowHeight, if not zero, is what the content moves by at a time. rest is how
	// far it has been asked to move beyond that.
	rowHeight, rest float64
}

func (*scroll) span(w *Widget) span { return w.Children[0].widths() }

func (s *scroll) arrange(w *Widget, r geom.Rect) {
	height := max(r.H, w.Children[0].HeightIn(r.W))
	w.Children[0].place(geom.R(r.X, r.Y, r.W, height))
	s.offset, s.limit = 0, height-r.H
}

// scrollTo moves a Scroll's content, and reports whether it went anywhere.
func (t *Tree) scrollTo(w *Widget, offset float64) bool {
	s := w.layout.(*scroll)
	offset = geom.Clamp(offset, 0, s.limit)
	moved := offset != s.offset+s.rest
	t.scrolls[w.ID] = offset / cmp.Or(s.rowHeight, 1)
	if s.rowHeight > 0 {
		s.rest = offset - min(s.limit, math.Round(offset/s.rowHeight)*s.rowHeight)
		offset -= s.rest
	}
	by := s.offset - offset
	w.Children[0].Walk(func(inside *Widget) { inside.Rect.Y += by })
	s.offset = offset
	return moved
}

// scrollBy moves the innermost Scroll around w that can still move that way, or else the page.
func (t *Tree) scrollBy(w *Widget, by float64) bool {
	for ; w != nil; w = w.parent {
		if s, ok := w.layout.(*scroll); ok && t.scrollTo(w, s.offset+s.rest+by) {
			return true
		}
	}
	page := t.byID[PageID]
	return page != nil && t.scrollTo(page, page.layout.(*scroll).offset+by)
}

// Reveal scrolls a widget into view.
func (t *Tree) Reveal(w *Widget) {
	for at := w.viewport(); at != nil; at = at.viewport() {
		s, r := at.layout.(*scroll), w.FocusRect()
		if s.rowHeight > 0 {
			r = w.inList().Rect
		} else {
			r = r.Inset(-geom.Clamp((at.Rect.H-r.H)/2, 0, 28))
		}
		t.scrollTo(at, s.offset+min(max(0, r.Bottom()-at.Rect.Bottom()), r.Y-at.Rect.Y))
	}
}

// barWidth is how much of a Scroll's right edge takes a drag of its bar.
const barWidth = 12

// thumb returns the part of the bar that stands for what is in view.
func (s *scroll) thumb(r geom.Rect) geom.Rect {
	room := r.H - 16
	length := min(room, max(24, room*r.H/(r.H+s.limit)))
	return geom.R(r.Right()-7, r.Y+8+(room-length)*s.offset/s.limit, 4, length)
}

// dragBar puts the thumb's middle at a height.
func (t *Tree) dragBar(w *Widget, y float64) {
	s := w.layout.(*scroll)
	length := s.thumb(w.Rect).H
	t.scrollTo(w, s.limit*(y-w.Rect.Y-8-length/2)/max(1, w.Rect.H-16-length))
}

// visible returns the part of r, a rectangle of w's, that no Scroll hides.
func (w *Widget) visible(r geom.Rect) geom.Rect {
	for at := w.viewport(); at != nil; at = at.viewport() {
		r = r.Intersect(at.Rect)
	}
	return r
}

// viewport returns the innermost Scroll around w, or nil.
func (w *Widget) viewport() *Widget {
	for at := w.parent; at != nil; at = at.parent {
		if _, ok := at.layout.(*scroll); ok {
			return at
		}
	}
	return nil
}

// NeedsScrolling reports whether some of w is out of view while nothing is scrolled.
func (w *Widget) NeedsScrolling() bool {
	bottom := w.Rect.Bottom()
	for at := w.viewport(); at != nil; at = at.viewport() {
		bottom += at.layout.(*scroll).offset
		if bottom > at.Rect.Bottom()+0.5 {
			return true
		}
	}
	return false
}
