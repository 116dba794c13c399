package ui

import (
	"cmp"

	"minemill/game/geom"
	"minemill/game/ui/paint"
)

// Tree is one scene's widgets, and what lasts from one build of them to the
// next. The zero value is ready for Set.
type Tree struct {
	root  *Widget
	byID  map[string]*Widget
	stops []*Widget // all that take the focus, in reading order

	focus     string
	focusedAt geom.Rect
	chase     bool               // the focus is to be scrolled into view
	jump      listRow            // where the focus is to go in the next build
	scrolls   map[string]float64 // in rows for a List, and else in pixels
	followed  map[string]followed
	carets    map[string]*caret

	pointer geom.Point
	hover   string
	captor  string // the widget that the pointer was pressed on
	dragged string // the Scroll that the pointer is dragging
	byBar   bool
}

// Set lays out a new build of the widgets, and moves the focus to the last of
// the wanted IDs that it has.
func (t *Tree) Set(root *Widget, room geom.Rect, wanted ...string) {
	if t.scrolls == nil {
		t.scrolls, t.followed, t.carets = map[string]float64{}, map[string]followed{}, map[string]*caret{}
	}
	focusedRow := t.jump
	if row := t.Focused().inList(); row != nil && t.jump.list == "" {
		focusedRow = row.row
	}
	t.chase = t.chase || t.root == nil || t.root.Rect != room
	root.place(room)
	t.root = root
	t.byID, t.stops = make(map[string]*Widget, len(t.byID)), nil
	root.Walk(func(w *Widget) {
		if w.ID != "" {
			t.byID[w.ID] = w
		}
		if w.Focusable && w.ID != "" {
			t.stops = append(t.stops, w)
		}
		switch l := w.layout.(type) {
		case *scroll:
			t.scrollTo(w, t.scrolls[w.ID]*cmp.Or(l.rowHeight, 1))
		case *list:
			t.fillList(w, l, focusedRow)
		case *field:
			t.restoreCaret(w, l)
		}
	})
	t.jump = listRow{}
	for _, id := range wanted {
		if t.byID[id] != nil {
			t.Focus(id)
		}
	}
	t.settleFocus()
}

// Root returns the widgets as last set.
func (t *Tree) Root() *Widget { return t.root }

// Find returns the widget with an ID, or nil.
func (t *Tree) Find(id string) *Widget { return t.byID[id] }

// Paint draws the widgets, and the focus ring if it is to be shown.
func (t *Tree) Paint(p *Painter, showFocus bool) {
	p.tree, p.showFocus = t, showFocus
	t.paint(p, t.root)
	if w := t.Focused(); w != nil && showFocus && !w.outOfList() {
		p.Clip(w.visible(t.root.Rect).Inset(-2), func() { p.focusRing(w) })
	}
}

func (t *Tree) paint(p *Painter, w *Widget) {
	if !p.Visible(w.Rect.Inset(-8)) || w.cutOff() {
		return
	}
	if w.Paint != nil {
		w.Paint(p, w)
	}
	s, scrolls := w.layout.(*scroll)
	if !scrolls || s.limit < 1 {
		for _, child := range w.Children {
			t.paint(p, child)
		}
		if _, isButton := w.layout.(*button); !isButton {
			p.cornerCap(w.Rect, p.promptOf(w))
		}
		return
	}
	clip := w.Rect
	if w.Paint != nil {
		clip = clip.Inset(1) // inside the card's line
	}
	p.Clip(clip, func() { t.paint(p, w.Children[0]) })
	p.Round(s.thumb(w.Rect), 2, paint.Fade(p.Theme.Soft, 0.7))
}

// at returns the innermost widget at a point, from w down.
func (w *Widget) at(p geom.Point) *Widget {
	for _, child := range w.Children {
		if child.Rect.Contains(p) && !child.cutOff() {
			return child.at(p)
		}
	}
	return w
}
