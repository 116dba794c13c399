package screen

import (
	"minemill/game/mines/board"
	"minemill/game/mines/prefs"
	"minemill/game/mines/session"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// usualCellSize is what a fixed cell size starts at, in interface pixels.
const usualCellSize = 24

// SettingsCard returns the Minesweeper section of the settings screen.
func (e *Env) SettingsCard() *ui.Widget {
	return shell.SettingsCard(e.T("common.minesweeper"), options(e))
}

// optionsCommand opens the same settings from the game.
func optionsCommand(e *Env) ui.Command {
	return ui.Command{Name: e.T("minesOptions.open"), Do: func() {
		e.OpenDialog(shell.Dialog{Title: e.T("minesOptions.title"), Cross: true, View: func() *ui.Widget { return options(e) }})
	}}
}

func options(e *Env) *ui.Widget {
	now := e.Prefs()
	toggle := func(id, label string, field func(*prefs.Settings) *bool) *ui.Widget {
		return ui.Switch(id, e.T(label), *field(&now), func(on bool) { e.changePrefs(func(s *prefs.Settings) { *field(s) = on }) })
	}
	setSkin := func(skin prefs.Skin) { e.changePrefs(func(s *prefs.Settings) { s.Skin = skin }) }
	option := func(skin prefs.Skin, name string) ui.Option[prefs.Skin] {
		return ui.Option[prefs.Skin]{Value: skin, Label: e.T(name), Preview: skinPreview(e, skin)}
	}
	skin := ui.Choice("skin", e.T("minesOptions.skin"), now.Skin, setSkin, option(prefs.ModernSkin, "minesOptions.meadow"),
		option(prefs.BlueSkin, "minesOptions.blue"), option(prefs.ClassicSkin, "minesOptions.classic"))
	noted := func(id, label, note string, field func(*prefs.Settings) *bool) *ui.Widget {
		return ui.Column(0, toggle(id, label, field).Describe(note), ui.Note(note).Decoration()).Pad(0, 3)
	}
	autoFlag := noted("autoFlag", "minesOptions.autoFlag", e.T("minesOptions.autoFlagNote"),
		func(s *prefs.Settings) *bool { return &s.AutoFlag })
	early := e.T("minesOptions.autoRestartNote", i18n.Args{"seconds": int(session.EarlyLoss.Seconds())})
	autoRestart := noted("autoRestart", "minesOptions.autoRestart", early, func(s *prefs.Settings) *bool { return &s.AutoRestart })
	holdPointer := noted("holdPointer", "minesOptions.holdPointer", e.T("minesOptions.holdPointerNote"),
		func(s *prefs.Settings) *bool { return &s.HoldPointer })
	return ui.Column(10,
		skin.Captioned(""),
		ui.Column(0,
			cellSize(e),
			toggle("leftChord", "minesOptions.leftChord", func(s *prefs.Settings) *bool { return &s.LeftChord }),
			toggle("questionMarks", "settings.questionMarks", func(s *prefs.Settings) *bool { return &s.QuestionMarks }),
			autoFlag, autoRestart, ui.If(e.CanHoldPointer, holdPointer)),
		ui.Button("keys", e.T("minesKeys.open"), func() { showKeys(e) }))
}

// cellSize returns the switch that fixes the size of a cell, and then the size.
// Choosing one ends the zoom, so that the cells are of the size that is shown.
func cellSize(e *Env) *ui.Widget {
	set := func(pixels int) { e.changePrefs(func(s *prefs.Settings) { s.CellSize, s.Zoom = pixels, 1 }) }
	pixels := e.Prefs().CellSize
	fixed := ui.Switch("fixedCells", e.T("minesOptions.fixedCells"), pixels > 0, func(on bool) {
		if on {
			set(min(2*int(usualCellSize*e.Scale/2), prefs.MaxCellSize))
		} else {
			set(0)
		}
	})
	words := e.T("minesOptions.pixels", i18n.Args{"count": pixels})
	size := ui.Slider("cellSize", e.T("minesOptions.cellSize"),
		access.Range{Min: prefs.MinCellSize, Max: prefs.MaxCellSize, Step: 2, Value: float64(pixels), Text: words},
		func(pixels float64) { set(int(pixels)) })
	return ui.Column(0, fixed, ui.If(pixels > 0, size.Captioned(words).Pad(4, 4)))
}

// skinPreview returns the corner of a game in a skin.
func skinPreview(e *Env, skin prefs.Skin) *ui.Widget {
	mines := []minesweeper.Cell{{Row: 0, Col: 2}, {Row: 2, Col: 2}}
	layout, err := minesweeper.NewLayout(4, 3, mines)
	if err != nil {
		return nil
	}
	game := minesweeper.NewGameOn(layout)
	game.Play(minesweeper.Move{Action: minesweeper.Open})
	game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: mines[0]})
	return board.Preview(e.Env, game, skin).MinWidth(72).MinHeight(66)
}
