package ui

import (
	"cmp"
	"math"
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
)

// Focus moves the focus to a widget, which may be one of the next build.
func (t *Tree) Focus(id string) { t.focus, t.chase = id, true }

// Focused returns the widget that has the focus, or nil if none can take it.
func (t *Tree) Focused() *Widget { return t.byID[t.focus] }

// settleFocus finds the focus a home after a build: if its widget is gone, in
// whatever now lies nearest.
func (t *Tree) settleFocus() {
	if len(t.stops) == 0 {
		return
	}
	if w := t.Focused(); w != nil && w.Role == access.RoleRadioGroup {
		t.Focus(chosenIn(w).ID)
	} else if w == nil || !w.Focusable {
		next := t.stops[0]
		if !t.focusedAt.Empty() {
			next = nearest(t.stops, func(w *Widget) float64 { return w.Rect.Center().Sub(t.focusedAt.Center()).Len() })
		}
		t.Focus(next.ID)
	}
	if t.chase {
		t.Reveal(t.Focused())
	}
	t.focusedAt = t.Focused().Rect
	t.chase = false
}

func nearest(widgets []*Widget, distance func(*Widget) float64) (best *Widget) {
	least := math.Inf(1)
	for _, w := range widgets {
		if d := distance(w); d < least {
			best, least = w, d
		}
	}
	return best
}

// chosenIn returns the option of a Choice that Tab stops at.
func chosenIn(group *Widget) *Widget {
	return group.Children[max(0, slices.IndexFunc(group.Children, func(w *Widget) bool { return w.Checked }))]
}

// step moves the focus forward or back in reading order. A Choice is one stop,
// and so is a list: the arrows move within them.
func (t *Tree) step(by int) {
	from := t.Focused()
	i := slices.Index(t.stops, from)
	for range t.stops {
		i = (i + by + len(t.stops)) % len(t.stops)
		w := t.stops[i]
		group := w.group()
		if group == nil {
			t.Focus(w.ID)
			return
		}
		if from == nil || group != from.group() {
			t.Focus(cmp.Or(t.entryOf(group), w).ID)
			return
		}
	}
}

// group returns the Choice or the list that w is part of, or nil.
func (w *Widget) group() *Widget {
	for at := w.parent; at != nil; at = at.parent {
		if at.Role == access.RoleRadioGroup || at.Role == access.RoleList {
			return at
		}
	}
	return nil
}

// entryOf returns where the focus lands in a group: on what is chosen or
// selected, or else on the first.
func (t *Tree) entryOf(group *Widget) (entry *Widget) {
	for _, w := range t.stops {
		if w.group() == group && !w.outOfList() && (entry == nil || w.Selected || w.Checked && w.Role == access.RoleRadio) {
			entry = w
		}
	}
	return entry
}

// travel moves the focus to what lies next in a direction, or else scrolls that way.
func (t *Tree) travel(d input.Direction) {
	from := t.Focused()
	if from == nil {
		t.page(float64(d.Y) * lineStep)
		return
	}
	// A widget higher than its Scroll is read to its end first.
	seen := from.visible(from.Rect)
	hidden := d.Y > 0 && seen.Bottom() < from.Rect.Bottom()-1 || d.Y < 0 && seen.Y > from.Rect.Y+1
	if hidden && t.scrollBy(from, float64(d.Y)*lineStep) {
		return
	}
	distance := func(w *Widget) float64 { return distanceToward(d, from.Rect, w) }
	var to *Widget
	// What shares a group with the focus comes before what only lies near it.
	for scope := from.parent; scope != nil && to == nil; scope = scope.parent {
		if _, scrolls := scope.layout.(*scroll); scrolls || scope.parent == nil || scope == from.group() {
			to = nearest(slices.DeleteFunc(slices.Clone(t.stops), func(w *Widget) bool {
				return !w.within(scope) || w.outOfList() && w.group() != from.group()
			}), distance)
		}
	}
	switch {
	case to == nil:
		t.scrollBy(from, float64(d.Y)*lineStep)
	case to.Role == access.RoleRadio && to.group() != nil && to.group() != from.group() && d.Y != 0:
		t.Focus(cmp.Or(t.entryOf(to.group()), to).ID)
	default:
		t.Focus(to.ID)
	}
}

// lineStep is how far an arrow scrolls.
const lineStep = 60

func (w *Widget) within(outer *Widget) bool {
	for w != nil && w != outer {
		w = w.parent
	}
	return w != nil
}

// distanceToward returns how far a widget lies from from in a direction, with a
// penalty for lying to the side, or infinity if it does not lie that way.
func distanceToward(d input.Direction, from geom.Rect, w *Widget) float64 {
	to := w.Rect
	if d.X == 0 {
		from, to = geom.R(from.Y, from.X, from.H, from.W), geom.R(to.Y, to.X, to.H, to.W)
	}
	ahead := to.X - from.Right()
	if d.X+d.Y < 0 {
		ahead = from.X - to.Right()
	}
	aside := max(0, to.Y-from.Bottom(), from.Y-to.Bottom())
	if ahead < -1 || d.X != 0 && aside > ahead+ControlHeight {
		return math.Inf(1)
	}
	weight := 3.0
	if d.X == 0 && w.Grid == nil { // A board at the side is a column of its own.
		weight = 0.1 // a line further down is never skipped for one that is better aligned
	}
	return ahead + weight*aside + math.Abs(to.Y-from.Y)/100
}
