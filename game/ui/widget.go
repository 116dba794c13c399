// Package ui is the widget tree. A scene builds it afresh from its state
// whenever something has changed, and drawing, hit-testing, keyboard and gamepad
// focus and the screen reader all read it. What must outlive a rebuild, such as
// the focus and how far a list is scrolled, the Tree keeps by widget ID.
package ui

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
)

// Widget is a control, a text, a picture or a group of other widgets.
type Widget struct {
	// ID is unique within a scene. Whatever takes the focus needs one.
	ID          string
	Role        access.Role
	Label       string
	Description string
	Focusable   bool
	Disabled    bool // it keeps its place in the focus order, and does nothing
	Checked     bool
	Selected    bool
	Decorative  bool   // a screen reader is told nothing of it or its children
	Proxy       string // the ID of a control that a click anywhere on this group is for
	Range       *Range
	Grid        *Grid

	Rect     geom.Rect // set by layout
	Children []*Widget

	// Paint draws the widget behind its children.
	Paint func(p *Painter, w *Widget)
	// Activate is what a click, a tap, Enter, Space, A or a screen reader does.
	Activate func()
	// Handle sees actions first, and reports whether it has dealt with one. It
	// gets keys while it or a child has the focus, and pointer actions over
	// it. Once it takes a Press it gets all of them until the last Release or
	// a Cancel; refusing a finger's Move hands the drag to the page's scroll.
	Handle func(w *Widget, a input.Action) bool

	layout layout
	bounds bounds
	parent *Widget
	keys   []input.Key
	row    listRow
	// What layout has worked out so far.
	span        *span
	heightAt    geom.Size
	focusRadius float64
}

// Range makes a widget a slider.
type Range struct {
	access.Range
	Set func(value float64)
}

// Grid makes a widget a board: one stop for the focus, with cells inside.
type Grid struct {
	Rows, Columns, Count int
	Focus                int
	// FocusRect returns where the focused cell is, given the board's own
	// rectangle. The tree draws the focus ring there and keeps it in view.
	FocusRect func(board geom.Rect) geom.Rect
	Round     bool // the ring is a circle
	// Cells is called only while a screen reader listens. What it returns is
	// called later from other goroutines, so it must work on a copy.
	Cells    func(board geom.Rect) func(i int) Cell
	SetFocus func(i int)
	Activate func(i int)
}

// Cell is one cell or point of a Grid.
type Cell struct {
	Label    string
	Selected bool
	Rect     geom.Rect
}

// Custom returns a widget that paints itself, and that needs at least a size.
func Custom(least geom.Size, draw func(p *Painter, w *Widget)) *Widget {
	return (&Widget{Paint: draw}).MinWidth(least.W).MinHeight(least.H)
}

// Spacer returns empty room that grows.
func Spacer() *Widget { return new(Widget).Grow() }

// If returns w, or nil, which every container leaves out.
func If(condition bool, w *Widget) *Widget {
	if condition {
		return w
	}
	return nil
}

func container(l layout, children []*Widget) *Widget {
	return &Widget{layout: l, Children: slices.DeleteFunc(slices.Clone(children), func(w *Widget) bool { return w == nil })}
}

// As gives the widget a role and a name for screen readers.
func (w *Widget) As(role access.Role, label string) *Widget {
	w.Role, w.Label = role, label
	return w
}

// Readable lets the focus rest on a text or a group, so that a screen reader
// says it and a keyboard or a gamepad can scroll to it. A group with no label
// of its own reads as the texts inside it.
func (w *Widget) Readable(id string) *Widget {
	w.ID, w.Focusable = id, true
	if w.Label == "" {
		w.Label = w.text()
	}
	if w.Role == access.RoleGroup {
		w.Role = access.RoleLabel
	}
	for _, child := range w.Children {
		child.Decorative = true
	}
	return w
}

// text returns the labels inside w as one phrase.
func (w *Widget) text() (text string) {
	if w.Label != "" {
		return w.Label
	}
	for _, child := range w.Children {
		if more := child.text(); more != "" && !child.Decorative {
			text = Join(text, access.Excerpt(more, access.LongestText))
		}
	}
	return text
}

// Join puts two phrases together for speech, with a pause between them.
func Join(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	if slices.Contains([]byte(".!?:"), first[len(first)-1]) {
		return first + " " + second
	}
	return first + ", " + second
}

// Describe adds what a screen reader says after the name.
func (w *Widget) Describe(description string) *Widget {
	w.Description = description
	return w
}

// Disable switches the widget off if disabled is true.
func (w *Widget) Disable(disabled bool) *Widget {
	w.Disabled = disabled
	return w
}

// Decoration hides the widget from screen readers.
func (w *Widget) Decoration() *Widget {
	w.Decorative = true
	return w
}

// Card gives the widget a raised background with a margin inside it.
func (w *Widget) Card() *Widget {
	w.focusRadius = CardRadius
	w.Paint = func(p *Painter, w *Widget) { p.Card(w.Rect, CardRadius) }
	return w.Pad(18, 14)
}

// Panel gives the widget a background with rounded corners.
func (w *Widget) Panel(colors func(*Theme) (fill, line paint.Color)) *Widget {
	w.focusRadius = CardRadius
	w.Paint = func(p *Painter, w *Widget) {
		fill, line := colors(p.Theme)
		if fill == p.Theme.Card {
			p.cardShadow(w.Rect, CardRadius)
		}
		p.Box(w.Rect, CardRadius, fill, line)
	}
	return w
}

// Walk calls visit for w and everything in it, in reading order.
func (w *Widget) Walk(visit func(*Widget)) {
	visit(w)
	for _, child := range w.Children {
		child.Walk(visit)
	}
}

// FocusRect returns where the focus is when w has it.
func (w *Widget) FocusRect() geom.Rect {
	if w.Grid != nil && w.Grid.FocusRect != nil {
		return w.Grid.FocusRect(w.Rect)
	}
	return w.Rect
}
