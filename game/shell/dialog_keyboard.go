package shell

import (
	"strings"
	"unicode/utf8"

	"minemill/game/input"
	"minemill/game/ui"
)

// Field returns a line to type in, of at most limit letters, under its label.
// A finger and a gamepad get a keyboard on the screen.
func (e *Env) Field(id, label, value string, limit int, set func(string)) *ui.Widget {
	entry := ui.Entry{Text: value, Limit: limit, Set: set}
	open := func() { e.openKeyboard(label, entry) }
	typed := entry
	typed.Keyboard = open
	button := ui.Button(id+"/keyboard", e.T("keyboard.open"), open).Icon(ui.IconKeyboard)
	return ui.Column(4, ui.Body(label).Decoration(), ui.Row(6, ui.Field(id, label, typed).Grow(), button))
}

// screenKeyboard is a dialog of keys that types at the end of a text.
type screenKeyboard struct {
	env      *Env
	label    string
	entry    ui.Entry
	capitals bool
}

func (e *Env) openKeyboard(label string, entry ui.Entry) {
	k := &screenKeyboard{env: e, label: label, entry: entry, capitals: entry.Text == ""}
	e.OpenDialog(Dialog{Title: label, Width: 560, Focus: "key/a", View: k.view})
}

func (k *screenKeyboard) set(text string) {
	k.entry.Text = text
	k.entry.Set(text)
}

func (k *screenKeyboard) add(letter string) {
	if utf8.RuneCountInString(k.entry.Text) < k.entry.Limit {
		k.set(k.entry.Text + letter)
		k.env.Announce(k.entry.Text)
	}
	k.capitals = false
}

func (k *screenKeyboard) erase() {
	if _, size := utf8.DecodeLastRuneInString(k.entry.Text); size > 0 {
		k.set(k.entry.Text[:len(k.entry.Text)-size])
		k.env.Announce(k.entry.Text)
	}
}

func (k *screenKeyboard) view() *ui.Widget {
	e := k.env
	shift := ui.Command{Name: e.T("keyboard.capitals"), Keys: ui.Keys(input.PadLB), Do: func() { k.capitals = !k.capitals }}
	space := ui.Command{Name: e.T("keyName.space"), Keys: ui.Keys(input.PadY), Do: func() { k.add(" ") }}
	erase := ui.Command{Name: e.T("keyboard.erase"), Keys: ui.Keys(input.PadX, input.Backspace), Do: k.erase, Repeats: true}
	done := ui.Command{Name: e.T("keyboard.done"), Keys: ui.Keys(input.PadStart), Do: e.CloseDialog}
	shown := k.entry
	shown.Set = k.set
	w := ui.Column(ui.Gap,
		ui.Field("text", k.label, shown).CaretAtEnd(),
		k.letters(),
		ui.Flow(4,
			shift.Button("shift").Icon(ui.IconShift).Toggled(k.capitals),
			space.Button("space").Grow(),
			erase.Button("erase").Icon(ui.IconBackspace)),
		done.Button("done").Primary())
	w.Handle = func(_ *ui.Widget, a input.Action) bool {
		if letter, typed := a.Typed(); typed && !a.Confirms() {
			k.add(string(letter))
			return true
		}
		return ui.Run([]ui.Command{shift, space, erase, done}, a)
	}
	return w
}

// letters returns the keys that type, which each language lays out its own way.
func (k *screenKeyboard) letters() *ui.Widget {
	var rows []*ui.Widget
	for row := range strings.FieldsSeq(k.env.T("keyboard.layout")) {
		var keys []*ui.Widget
		for _, letter := range row {
			text := string(letter)
			if k.capitals {
				text = strings.ToUpper(text)
			}
			keys = append(keys, ui.Button("key/"+string(letter), text, func() { k.add(text) }).Narrow())
		}
		rows = append(rows, ui.Tiles(2, keys...))
	}
	return ui.Column(4, rows...)
}
