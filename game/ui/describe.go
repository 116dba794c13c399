package ui

import (
	"strconv"

	"minemill/game/platform/access"
)

// Describe returns the widgets as a screen reader sees them. Every ID starts
// with prefix, and spoken puts a widget's role and state into words.
func (t *Tree) Describe(prefix string, scale float64, spoken func(*Widget) string) []access.Node {
	d := describer{t.Focused(), prefix, scale, spoken}
	return d.nodes(nil, t.root, "")
}

type describer struct {
	focused *Widget
	prefix  string
	scale   float64
	spoken  func(*Widget) string
}

// nodes adds w to its siblings. A group that only serves the layout adds its
// children in its place.
func (d describer) nodes(siblings []access.Node, w *Widget, parentID string) []access.Node {
	if w.Decorative {
		return siblings
	}
	if w.Label == "" && !w.Focusable {
		for _, child := range w.Children {
			siblings = d.nodes(siblings, child, parentID)
		}
		return siblings
	}
	id := w.ID
	if id == "" {
		id = parentID + "#" + strconv.Itoa(len(siblings))
	}
	node := access.Node{
		ID: d.prefix + id, Role: w.Role, Name: w.Label, Description: w.Description,
		Spoken: d.spoken(w), State: d.state(w), Bounds: w.Rect.Pixels(d.scale),
	}
	if w.Range != nil {
		node.Range = &w.Range.Range
	}
	if f, ok := w.layout.(*field); ok {
		node.Entry = f.describe()
	}
	if w.Grid != nil && w.Grid.Count > 0 {
		node.Grid = d.grid(w)
	}
	for _, child := range w.Children {
		node.Children = d.nodes(node.Children, child, id)
	}
	return append(siblings, node)
}

func (d describer) state(w *Widget) access.State {
	return flag(w.Focusable, access.Focusable) | flag(w == d.focused, access.Focused) |
		flag(w.Disabled, access.Disabled) | flag(w.Checked, access.Checked) | flag(w.Selected, access.Selected)
}

func flag(on bool, state access.State) access.State {
	if on {
		return state
	}
	return 0
}

func (d describer) grid(w *Widget) *access.Grid {
	g, cells, scale := w.Grid, w.Grid.Cells(w.Rect), d.scale
	return &access.Grid{Rows: g.Rows, Columns: g.Columns, Count: g.Count, Focus: g.Focus, Cell: func(i int) access.Cell {
		cell := cells(i)
		state := access.Focusable | flag(cell.Selected, access.Selected)
		return access.Cell{Name: cell.Label, State: state, Bounds: cell.Rect.Pixels(scale)}
	}}
}

// Serve does what a screen reader asks, if the widget is still there.
func (t *Tree) Serve(r access.Request) {
	w := t.byID[r.ID]
	if w == nil || !w.Focusable {
		return
	}
	t.Focus(w.ID)
	onCell := w.Grid != nil && r.Cell >= 0 && r.Cell < w.Grid.Count
	if onCell && w.Grid.SetFocus != nil {
		w.Grid.SetFocus(r.Cell)
	}
	switch f, isField := w.layout.(*field); {
	case w.Disabled:
	case r.Kind == access.RequestReplaceText && isField:
		f.replace(access.ByteOffset(f.Text, r.From), access.ByteOffset(f.Text, r.To), r.Text)
	case r.Kind == access.RequestActivate && onCell && w.Grid.Activate != nil:
		w.Grid.Activate(r.Cell)
	case r.Kind == access.RequestActivate:
		w.activate()
	case r.Kind == access.RequestSetValue && w.Range != nil:
		w.Range.Set(r.Value)
	}
}
