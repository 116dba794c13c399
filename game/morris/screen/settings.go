package screen

import (
	"minemill/game/morris/board"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/morris"
)

// SettingsCard is the game's part of Settings.
func (e *Env) SettingsCard() *ui.Widget {
	choose := func(b prefs.Board) { e.changePrefs(func(s *prefs.Settings) { s.Board = b }) }
	boards := ui.Choice("morrisBoard", e.T("morris.board"), e.Prefs().Board, choose,
		boardOption(prefs.Wood, e.T("morris.show.wood")), boardOption(prefs.Stone, e.T("morris.show.stone")))
	warning := e.warningCommand()
	return shell.SettingsCard(e.T("common.morris"),
		boards.Captioned(""),
		ui.Column(0,
			switchOf("moveList", e.moveListCommand()),
			switchOf("coordinates", e.coordinatesCommand()),
			switchOf("millWarning", warning),
			ui.Note(warning.Note).Decoration()),
		ui.Button("perfectPlay", e.T("tables.open"), e.openTables),
	)
}

func switchOf(id string, c ui.Command) *ui.Widget {
	return ui.Switch(id, c.Name, *c.On, func(bool) { c.Do() }).Describe(c.Note)
}

func boardOption(b prefs.Board, label string) ui.Option[prefs.Board] {
	const size = 130
	p := morris.Standard.Start()
	for _, name := range []string{"b6", "f4", "d2", "a1"} {
		to, _ := morris.ParsePoint(name)
		p = p.After(morris.Move{From: morris.NoPoint, To: to, Take: morris.NoPoint})
	}
	preview := board.Style{Board: b}.Picture(session.ViewAt(p)).Width(size).MinHeight(size)
	return ui.Option[prefs.Board]{Value: b, Label: label, Preview: preview}
}

func (e *Env) moveListCommand() ui.Command {
	return e.toggle(e.T("morris.show.moveList"), func(s *prefs.Settings) *bool { return &s.MoveList })
}

func (e *Env) coordinatesCommand() ui.Command {
	return e.toggle(e.T("morris.show.coordinates"), func(s *prefs.Settings) *bool { return &s.Coordinates })
}

func (e *Env) warningCommand() ui.Command {
	c := e.toggle(e.T("morris.show.warning"), func(s *prefs.Settings) *bool { return &s.MillWarning })
	c.Note = e.T("morris.show.warningCosts")
	return c
}

// toggle returns a switch for one of the settings.
func (e *Env) toggle(name string, field func(*prefs.Settings) *bool) ui.Command {
	now := e.Prefs()
	flip := func(s *prefs.Settings) { *field(s) = !*field(s) }
	return ui.Command{Name: name, On: field(&now), Do: func() { e.changePrefs(flip) }}
}
