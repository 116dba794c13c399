package screen

import (
	"minemill/game/platform/access"
	"minemill/game/scene"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/i18n"
)

// usualCellSize is what a fixed cell size starts at, in interface pixels.
const usualCellSize = 24

// SettingsCard returns the Minesweeper section of the settings screen.
func SettingsCard(e *scene.Env) *ui.Widget {
	return ui.Column(10, ui.Heading(e.T("common.minesweeper")), options(e)).Card()
}

// optionsCommand opens the same settings from the game.
func optionsCommand(e *scene.Env) ui.Command {
	return ui.Command{Name: e.T("minesOptions.open"), Do: func() {
		e.OpenDialog(scene.Dialog{Title: e.T("minesOptions.title"), Cross: true, View: func() *ui.Widget { return options(e) }})
	}}
}

func options(e *scene.Env) *ui.Widget {
	now := e.Settings()
	toggle := func(id, label string, field func(*settings.Settings) *bool) *ui.Widget {
		return ui.Switch(id, e.T(label), *field(&now), func(on bool) { e.Change(func(s *settings.Settings) { *field(s) = on }) })
	}
	skin := ui.Choice("skin", e.T("minesOptions.skin"), now.Skin, func(skin settings.Skin) { e.Change(func(s *settings.Settings) { s.Skin = skin }) },
		ui.Option[settings.Skin]{Value: settings.ModernSkin, Label: e.T("minesOptions.modern")},
		ui.Option[settings.Skin]{Value: settings.ClassicSkin, Label: e.T("minesOptions.classic")})
	helps := e.T("minesOptions.autoFlagNote")
	return ui.Column(10,
		skin.Captioned(""),
		ui.Column(0,
			cellSize(e),
			toggle("leftChord", "minesOptions.leftChord", func(s *settings.Settings) *bool { return &s.LeftChord }),
			toggle("questionMarks", "settings.questionMarks", func(s *settings.Settings) *bool { return &s.QuestionMarks }),
			toggle("autoFlag", "minesOptions.autoFlag", func(s *settings.Settings) *bool { return &s.AutoFlag }).Describe(helps),
			ui.Note(helps).Decoration()),
		ui.Button("keys", e.T("minesKeys.open"), func() { showKeys(e) }))
}

// cellSize returns the switch that fixes the size of a cell, and then the size.
// Choosing one ends the zoom, so that the cells are of the size that is shown.
func cellSize(e *scene.Env) *ui.Widget {
	set := func(pixels int) { e.Change(func(s *settings.Settings) { s.CellSize, s.Zoom = pixels, 1 }) }
	pixels := e.Settings().CellSize
	fixed := ui.Switch("fixedCells", e.T("minesOptions.fixedCells"), pixels > 0, func(on bool) {
		if on {
			set(min(2*int(usualCellSize*e.Scale/2), settings.MaxCellSize))
		} else {
			set(0)
		}
	})
	words := e.T("minesOptions.pixels", i18n.Args{"count": pixels})
	size := ui.Slider("cellSize", e.T("minesOptions.cellSize"),
		access.Range{Min: settings.MinCellSize, Max: settings.MaxCellSize, Step: 2, Value: float64(pixels), Text: words},
		func(pixels float64) { set(int(pixels)) })
	return ui.Column(0, fixed, ui.If(pixels > 0, size.Captioned(words).Pad(4, 4)))
}
