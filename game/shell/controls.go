package shell

import (
	"strconv"
	"strings"

	"minemill/game/input"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// Arrows returns the keys that move in the four directions, for a Command that
// only lists them.
func Arrows() []input.Key { return ui.Keys(input.ArrowUp, input.PadUp) }

// ControlsTable returns a table of commands with their real bindings. Its lines
// have IDs that start with id.
func (e *Env) ControlsTable(id, title string, commands []ui.Command) *ui.Widget {
	captions := []string{e.T("controls.keyboard"), e.T("controls.gamepad"), e.T("controls.pointer")}
	// Each line is four columns where there is room, and else a short paragraph.
	columns := func(style ui.Style, name string, ways []string) *ui.Widget {
		cells := []*ui.Widget{ui.Text(name, ui.Style{Size: ui.SmallSize, Bold: true}).Width(230)}
		for _, way := range ways {
			cells = append(cells, ui.Text(way, style).Width(160))
		}
		return ui.Row(12, cells...).Pad(6, 5)
	}
	lines := []*ui.Widget{ui.Heading(title), ui.Fit(columns(ui.Style{Size: 13, Ink: ui.SoftInk}, "", captions), ui.Column(0)).Decoration()}
	for i, c := range withSubmenus(commands) {
		ways := []string{e.keyNames(c.Keys, false), e.keyNames(c.Keys, true), c.Pointer}
		stacked, spoken := []*ui.Widget{ui.Text(c.Name, ui.Style{Size: 15, Bold: true})}, c.Name
		for j, way := range ways {
			if way != "" {
				stacked = append(stacked, ui.Note(captions[j]+": "+way))
				spoken = ui.Join(spoken, captions[j]+": "+way)
			}
		}
		if len(stacked) > 1 {
			line := ui.Fit(columns(ui.Style{Size: ui.SmallSize}, c.Name, ways), ui.Column(0, stacked...).Pad(6, 5))
			line.Label = spoken
			if len(lines)%2 == 0 {
				line.Paint = paintStripe
			}
			lines = append(lines, line.Readable(id+"/"+strconv.Itoa(i)))
		}
	}
	return ui.Column(2, lines...)
}

// withSubmenus returns the commands, each followed by those of its submenu.
func withSubmenus(commands []ui.Command) (all []ui.Command) {
	for _, c := range commands {
		all = append(all, c)
		all = append(all, withSubmenus(c.Items)...)
	}
	return all
}

// paintStripe shades every other line, which leads the eye across the columns.
func paintStripe(p *ui.Painter, w *ui.Widget) {
	p.Round(w.Rect, 6, paint.Mix(p.Theme.Card, p.Theme.Raised, 0.4))
}

// keyNames returns the keys that are on the gamepad, or those that are not.
func (e *Env) keyNames(keys []input.Key, onPad bool) (names string) {
	// Screen readers pass over arrows.
	words := strings.NewReplacer(
		"←", e.T("keyName.left"), "→", e.T("keyName.right"),
		"↑", e.T("keyName.up"), "↓", e.T("keyName.down"))
	for _, key := range keys {
		if key.OnPad() != onPad {
			continue
		}
		name := words.Replace(e.KeyCap(key))
		switch key {
		case input.ArrowUp:
			name = e.T("keyName.arrows")
		case input.PadUp:
			name = e.T("keyName.dpad")
		}
		if names != "" {
			name = e.T("controls.or", i18n.Args{"first": names, "last": name})
		}
		names = name
	}
	return names
}
