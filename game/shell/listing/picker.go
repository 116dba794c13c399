package listing

import (
	"slices"
	"strconv"

	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// Picker returns a button that shows the chosen option, and opens a menu of all.
func Picker[T comparable](e *shell.Env, id, label string, chosen T, set func(T), options ...ui.Option[T]) *ui.Widget {
	name := LabelOf(chosen, options)
	w := ui.Row(6, ui.Text(name, Plain).Grow(), ui.Symbol(ui.IconDown, 16, ui.SoftInk)).Pad(12, 2).MinHeight(ui.ControlHeight)
	w.As(access.RoleButton, label+": "+name).Pressable(id, func() { OpenOptions(e, id, label, set, options) })
	w.Paint = func(p *ui.Painter, w *ui.Widget) {
		fill := p.Theme.Card
		if _, over := p.Hover(w); over {
			fill = paint.Mix(fill, p.Theme.Raised, 0.5)
		}
		p.Box(w.Rect, ui.ControlRadius, fill, p.Theme.Line)
	}
	return w
}

// LabelOf returns the label of the chosen option.
func LabelOf[T comparable](chosen T, options []ui.Option[T]) string {
	return options[max(slices.IndexFunc(options, func(o ui.Option[T]) bool { return o.Value == chosen }), 0)].Label
}

// FilterButton opens a dialog of controls that a narrow window has no room for.
func FilterButton(e *shell.Env, controls func() []*ui.Widget) *ui.Widget {
	return ui.Button("filter", e.T("records.filter"), func() {
		e.OpenDialog(shell.Dialog{Title: e.T("records.filter"), View: func() *ui.Widget {
			return ui.Column(ui.Gap, append(controls(), e.CloseButton().Primary())...)
		}})
	})
}

// OpenOptions opens a menu of options beside a button, or a dialog if they are too many for a menu.
func OpenOptions[T comparable](e *shell.Env, beside, label string, set func(T), options []ui.Option[T]) {
	var items []ui.Command
	for _, o := range options {
		items = append(items, ui.Command{Name: o.Label, Do: func() { set(o.Value) }})
	}
	if len(items) <= ui.LongestMenu {
		e.OpenMenu(beside, label, func() []shell.Group { return []shell.Group{{Items: items}} })
		return
	}
	e.OpenDialog(shell.Dialog{Title: label, Cross: true, Width: 620, Focus: "option/0", View: func() *ui.Widget {
		var buttons []*ui.Widget
		for i, item := range items {
			buttons = append(buttons, ui.Button("option/"+strconv.Itoa(i), item.Name, e.Closing(item.Do)))
		}
		return ui.Tiles(ui.Gap, buttons...)
	}})
}

// Setting returns a function that sets a part of a question, and asks it anew.
func Setting[T any](load func(), field *T) func(T) {
	return func(value T) {
		*field = value
		load()
	}
}
