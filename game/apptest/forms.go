package apptest

import (
	"minemill/game/input"
	"minemill/game/ui"
)

// Choose clicks the control that has a label, such as a row of a menu.
func (d *Driver) Choose(label string) {
	d.t.Helper()
	id := ""
	d.Widgets().Root().Walk(func(w *ui.Widget) {
		if w.Focusable && w.Label == label && id == "" {
			id = w.ID
		}
	})
	if id == "" {
		d.t.Fatalf("no control is named %q; the screen has:\n%s", label, d.Text())
	}
	d.Click(id)
}

// Fill clicks a field, and types a text in place of what it holds.
func (d *Driver) Fill(id, text string) {
	d.t.Helper()
	d.Click(id)
	d.Key(input.Ctrl("a"), input.Backspace)
	d.Type(text)
}
