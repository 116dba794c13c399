package screen

import (
	"minemill/game/input"
	"minemill/game/mines/board"
	"minemill/game/scene"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// commandNames has the message that names each command whose key can be chosen.
var commandNames = [settings.MinesCommands]string{
	settings.MoveUp: "minesKeys.up", settings.MoveLeft: "minesKeys.left", settings.MoveDown: "minesKeys.down", settings.MoveRight: "minesKeys.right",
	settings.OpenCell: "board.open", settings.FlagCell: "board.flag", settings.ChordCell: "minesKeys.chord",
	settings.ToggleFlagMode: "mines.flagMode", settings.AskHint: "common.hint", settings.ToggleOdds: "mines.odds", settings.Pause: "mines.pause",
	settings.SameBoard: "mines.again", settings.UndoClick: "mines.takeBack", settings.WatchReplay: "mines.watch", settings.OpenLesson: "minesKeys.lesson",
	settings.NextStep: "explain.nextStep", settings.PreviousStep: "explain.previousStep", settings.NextNumber: "minesKeys.nextNumber",
	settings.ReadAround: "minesKeys.readAround", settings.ReadRow: "board.askRow", settings.ReadCount: "minesKeys.readCount",
}

// keysDialog is where the player chooses the keys of Minesweeper.
type keysDialog struct {
	env *scene.Env
	// before is the keys until the last change, to point out those that it moved.
	before settings.MinesKeys
}

func showKeys(e *scene.Env) {
	d := &keysDialog{e, e.Settings().MinesKeys}
	e.OpenDialog(scene.Dialog{Title: e.T("minesKeys.title"), Text: e.T("minesKeys.about"), Width: 860, Cross: true, View: d.view})
}

func (d *keysDialog) view() *ui.Widget {
	e := d.env
	sets := ui.Choice("keySet", e.T("minesKeys.sets"), e.Settings().MinesKeys, d.set,
		ui.Option[settings.MinesKeys]{Value: settings.DefaultKeys(), Label: e.T("minesKeys.standard")},
		ui.Option[settings.MinesKeys]{Value: settings.WASD(), Label: "WASD"},
		ui.Option[settings.MinesKeys]{Value: settings.HJKL(), Label: "HJKL"})
	groups := []*ui.Widget{
		d.group("minesKeys.onBoard", settings.MoveUp, settings.ChordCell),
		d.group("minesKeys.inGame", settings.ToggleFlagMode, settings.WatchReplay),
		d.group("minesKeys.forHelp", settings.OpenLesson, settings.ReadCount),
	}
	all := ui.Column(12, groups...)
	if e.Window.W >= 900 {
		all = ui.Even(20, groups...)
	}
	return ui.Column(16, sets, all)
}

func (d *keysDialog) group(title string, first, last settings.MinesCommand) *ui.Widget {
	e, keys := d.env, d.env.Settings().MinesKeys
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
	return board.KeyName(d.env, key)
}

// set takes new keys, and says which commands they have moved.
func (d *keysDialog) set(keys settings.MinesKeys) {
	e := d.env
	d.before = e.Settings().MinesKeys
	e.Change(func(s *settings.Settings) { s.MinesKeys = keys })
	for c, key := range keys {
		if key != d.before[c] {
			e.Announce(e.T("minesKeys.changed", i18n.Args{"command": e.T(commandNames[c]), "key": d.keyName(key)}))
		}
	}
}

// ask waits for the key that a command is to have.
func (d *keysDialog) ask(c settings.MinesCommand) {
	e, refusal := d.env, ""
	give := func(key input.Key) {
		e.CloseDialog()
		d.set(e.Settings().MinesKeys.With(c, key))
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
	e.OpenDialog(scene.Dialog{Title: e.T(commandNames[c]), Text: e.T(prompt), View: func() *ui.Widget {
		view := ui.Column(12, ui.If(refusal != "", ui.Note(refusal)), ui.Tiles(ui.Gap,
			ui.Button("cancel", e.T("common.cancel"), e.CloseDialog),
			ui.If(c.Accepts(""), ui.Button("noKey", e.T("minesKeys.noKey"), func() { give("") }))))
		view.Handle = take
		return view
	}})
}
