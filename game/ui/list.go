package ui

import (
	"maps"
	"math"
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
)

// List returns count rows of one height, of which only those in view are built.
// It scrolls by whole rows, so it never shows part of one. A row gets rowHeight,
// or more where its texts wrap, and the IDs in it must depend on its index. A
// List asks for the height of one row, so give it Grow or MinHeight.
func List(id, label string, count int, rowHeight float64, row func(i int) *Widget) *Widget {
	l := &list{id: id, label: label, count: count, rowHeight: rowHeight, follow: noRow, build: row, built: map[int]*Widget{}}
	return &Widget{layout: l}
}

// Follow makes a List bring a row into view whenever that is a new one, or the
// list's height changes.
func (w *Widget) Follow(row int) *Widget {
	w.layout.(*list).follow = max(row, 0)
	return w
}

const noRow = -1

type list struct {
	sizeless  // The tree places the rows, as it knows how far the list is scrolled.
	id, label string
	count     int
	rowHeight float64
	follow    int
	build     func(i int) *Widget
	built     map[int]*Widget
}

// listRow names one row of one List. The zero value names none.
type listRow struct {
	list  string
	index int
}

// followed is the row that a List last brought into view, and its height then.
type followed struct {
	row    int
	height float64
}

func (l *list) row(i int) *Widget {
	if l.built[i] == nil {
		l.built[i] = l.build(i)
		l.built[i].row = listRow{l.id, i}
	}
	return l.built[i]
}

func (l *list) span(*Widget) span {
	if l.count == 0 {
		return span{}
	}
	return l.row(0).widths()
}

// height has room for one row, however much its texts wrap.
func (l *list) height(_ *Widget, width float64) float64 {
	if l.count == 0 {
		return 0
	}
	return l.row(0).HeightIn(width - barWidth)
}

// listView is the part of a List that is in view.
type listView struct {
	top   float64 // in rows; the wheel and a finger leave fractions
	shown int
	row   geom.Size
}

func (v listView) first() int { return int(math.Round(v.top)) }

// view returns what fits in a room from the row top on, moved as little as it
// takes to hold the row keep.
func (l *list) view(room geom.Rect, top float64, keep int) listView {
	for height := l.rowHeight; ; {
		v := listView{top, max(1, int((room.H+tolerance)/height)), geom.Size{W: room.W, H: height}}
		if l.count > v.shown {
			v.row.W -= barWidth
		}
		if keep != noRow {
			v.top = geom.Clamp(v.top, float64(keep-v.shown+1), float64(keep))
		}
		v.top = geom.Clamp(v.top, 0, float64(l.count-v.shown))
		for i := v.first(); i < min(l.count, v.first()+v.shown); i++ {
			height = max(height, l.row(i).HeightIn(v.row.W))
		}
		if height == v.row.H {
			return v
		}
	}
}

// fillList builds the rows of a List that are in view, and those that the focus
// is on or may go to next.
func (t *Tree) fillList(w *Widget, l *list, focused listRow) {
	room, keep := w.content(), noRow
	if now := (followed{l.follow, room.H}); l.follow != noRow && now != t.followed[l.id] {
		keep = l.follow
		t.followed[l.id] = now
	}
	hasFocus := focused.list == l.id && focused.index < l.count
	if hasFocus && t.chase && keep == noRow {
		keep = focused.index
	}
	v := l.view(room, t.scrolls[l.id], keep)

	wanted := map[int]bool{}
	want := func(from, to int) {
		for i := max(from, 0); i <= min(to, l.count-1); i++ {
			wanted[i] = true
		}
	}
	want(v.first()-1, v.first()+v.shown)
	if hasFocus {
		want(focused.index-1, focused.index+1)
	}

	room.H = min(room.H, float64(v.shown)*v.row.H)
	rows := new(Widget).As(access.RoleList, l.label).MinHeight(float64(l.count) * v.row.H)
	viewport := Scroll(l.id, rows)
	viewport.place(room)
	viewport.parent, w.Children = w, []*Widget{viewport}
	for _, i := range slices.Sorted(maps.Keys(wanted)) {
		row := l.row(i)
		// A row out of view may need more, but must not reach into those that show.
		row.place(geom.R(room.X, room.Y+float64(i)*v.row.H, v.row.W, v.row.H))
		row.parent = rows
		rows.Children = append(rows.Children, row)
	}
	viewport.layout.(*scroll).rowHeight = v.row.H
	t.scrolls[l.id] = v.top
	if t.jump.list == l.id && hasFocus {
		t.focusFirstIn(l.row(focused.index))
	}
}

func (t *Tree) focusFirstIn(row *Widget) {
	found := false
	row.Walk(func(w *Widget) {
		if w.Focusable && !found {
			t.focus, found = w.ID, true
		}
	})
}

// inList returns the row of a List that w is in, or nil.
func (w *Widget) inList() *Widget {
	for w != nil && w.row.list == "" {
		w = w.parent
	}
	return w
}

// jumpInList moves the focus by a page or to an end of the List that it is in,
// and reports whether a is such a key.
func (t *Tree) jumpInList(a input.Action) bool {
	row := t.Focused().inList()
	if row == nil {
		return false
	}
	viewport := row.parent.parent
	page, last := max(1, int(viewport.Rect.H/row.Rect.H)), viewport.parent.layout.(*list).count-1
	to := row.row
	switch {
	case a.Is(input.Home):
		to.index = 0
	case a.Is(input.End):
		to.index = last
	case a.Is(input.PageUp, input.RT(input.PadUp)):
		to.index = max(0, to.index-page)
	case a.Is(input.PageDown, input.RT(input.PadDown)):
		to.index = min(last, to.index+page)
	default:
		return false
	}
	t.jump, t.chase = to, true
	return true
}

// cutOff reports whether w is a row of a list that its Scroll could show whole,
// and does not. Such a row is left out, as half a row can be misread. The page
// itself is exempt: it ends at the window's edge.
func (w *Widget) cutOff() bool {
	if w.parent == nil || w.parent.Role != access.RoleList {
		return false
	}
	viewport := w.viewport()
	return viewport != nil && viewport.parent != nil && w.Rect.H <= viewport.Rect.H+0.5 && sticksOut(w, viewport)
}

// outOfList reports whether w is in a row that a List has scrolled out of view.
func (w *Widget) outOfList() bool {
	row := w.inList()
	return row != nil && row.cutOff()
}
