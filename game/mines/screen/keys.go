package screen

import (
	"minemill/game/input"
	"minemill/game/mines/board"
	"minemill/game/mines/prefs"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// commandNames has the message that names each command whose key can be chosen.
var commandNames = [prefs.Commands]string{
	prefs.MoveUp: "minesKeys.up", prefs.MoveLeft: "minesKeys.left", prefs.MoveDown: "minesKeys.down", prefs.MoveRight: "minesKeys.right",
	prefs.OpenCell: "board.open", prefs.FlagCell: "board.flag", prefs.ChordCell: "minesKeys.chord",
	prefs.ToggleFlagMode: "mines.flagMode", prefs.AskHint: "common.hint", prefs.ToggleOdds: "mines.odds", prefs.Pause: "mines.pause",
	prefs.SameBoard: "mines.again", prefs.UndoClick: "mines.takeBack", prefs.WatchReplay: "mines.watch",
	prefs.OpenLesson: "minesKeys.lesson",
	prefs.NextStep:   "explain.nextStep", prefs.PreviousStep: "explain.previousStep", prefs.NextNumber: "minesKeys.nextNumber",
	prefs.ReadAround: "minesKeys.readAround", prefs.ReadRow: "board.askRow", prefs.ReadCount: "minesKeys.readCount",
}

// keysDialog is where the player chooses the keys of Minesweeper.
type keysDialog struct {
	env *Env
	// before is the keys until the last change, to point out those that it moved.
	before prefs.Keys
}

func showKeys(e *Env) {
	d := &keysDialog{e, e.Prefs().MinesKeys}
	e.OpenDialog(shell.Dialog{Title: e.T("minesKeys.title"), Text: e.T("minesKeys.about"), Width: 860, Cross: true, View: d.view})
}

func (d *keysDialog) view() *ui.Widget {
	e := d.env
	sets := ui.Choice("keySet", e.T("minesKeys.sets"), e.Prefs().MinesKeys, d.set,
		ui.Option[prefs.Keys]{Value: prefs.DefaultKeys(), Label: e.T("minesKeys.standard")},
		ui.Option[prefs.Keys]{Value: prefs.WASD(), Label: "WASD"},
		ui.Option[prefs.Keys]{Value: prefs.HJKL(), Label: "HJKL"})
	groups := []*ui.Widget{
		d.group("minesKeys.onBoard", prefs.MoveUp, prefs.ChordCell),
		d.group("minesKeys.inGame", prefs.ToggleFlagMode, prefs.WatchReplay),
		d.group("minesKeys.forHelp", prefs.OpenLesson, prefs.ReadCount),
	}
	all := ui.Column(12, groups...)
	if e.Window.W >= 900 {
		all = ui.Even(20, groups...)
	}
	return ui.Column(16, sets, all)
}

func (d *keysDialog) group(title string, first, last prefs.Command) *ui.Widget {
	e, keys := d.env, d.env.Prefs().MinesKeys
	rows := []*ui.Widget{ui.Heading(e.T(title)).Pad(8, 4)}
	for c := first; c <= last; c++ {
		style := ui.Style{Bold: true, Align: paint.Right}
		if keys[c] == "" {
			style.Bold, style.Ink = false, ui.SoftInk
		}
		key := ui.Text(d.keyName(keys[c]), style)
		row := ui.Row(ui.Gap, ui.Body(e.T(commandNames[c])).Rest(), key).Pad(8, 4).MinHeight(ui.ControlHeight)
		row = row.Pressable("key/"+c.String(), func() { d.ask(c) })
		row.Selected = keys[c] != d.before[c]
		rows = append(rows, row)
	}
	return ui.Column(2, rows...)
}

func (d *keysDialog) keyName(key input.Key) string {
	if key == "" {
		return d.env.T("minesKeys.none")
	}
	return board.KeyName(d.env.Env, key)
}

// set takes new keys, and says which commands they have moved.
func (d *keysDialog) set(keys prefs.Keys) {
	e := d.env
	d.before = e.Prefs().MinesKeys
	e.changePrefs(func(s *prefs.Settings) { s.MinesKeys = keys })
	for c, key := range keys {
		if key != d.before[c] {
			e.Announce(e.T("minesKeys.changed", i18n.Args{"command": e.T(commandNames[c]), "key": d.keyName(key)}))
		}
	}
}

// ask waits for the key that a command is to have.
func (d *keysDialog) ask(c prefs.Command) {
	e, refusal := d.env, ""
	give := func(key input.Key) {
		e.CloseDialog()
		d.set(e.Prefs().MinesKeys.With(c, key))
	}
	take := func(_ *ui.Widget, a input.Action) bool {
		a, _ = a.WithoutShift()
		if _, types := a.Typed(); !types || a.Repeat {
			return types
		}
		if c.Accepts(a.Key) {
			give(a.Key)
		} else {
			refusal = e.T("minesKeys.refused", i18n.Args{"key": d.keyName(a.Key)})
			e.Announce(refusal)
		}
		return true
	}
	prompt := "minesKeys.pressLetter"
	if c.Accepts(input.Space) {
		prompt = "minesKeys.pressLetterOrSpace"
	}
	e.OpenDialog(shell.Dialog{Title: e.T(commandNames[c]), Text: e.T(prompt), View: func() *ui.Widget {
		view := ui.Column(12, ui.If(refusal != "", ui.Note(refusal)), ui.Tiles(ui.Gap,
			e.CancelButton(),
			ui.If(c.Accepts(""), ui.Button("noKey", e.T("minesKeys.noKey"), func() { give("") }))))
		view.Handle = take
		return view
	}})
}
