package lesson

import (
	"strconv"

	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// showPrimer opens a game in three pictures, with the whole rules and the controls a step away.
func (c *Course[T]) showPrimer(pages []Page[Section]) {
	e := c.Env
	primer := pages[0]
	e.OpenDialog(shell.Dialog{Title: primer.Title.In(e.Text.Language()), Width: 780, Cross: true, View: func() *ui.Widget {
		var parts []*ui.Widget
		wide := e.Window.W >= 660
		for i, section := range primer.Sections {
			parts = append(parts, primerPart(e, section, wide).Readable("primer/"+strconv.Itoa(i)))
		}
		pictures := ui.Column(10, parts...)
		if wide {
			pictures = ui.Even(20, parts...)
		}
		return ui.Column(16, pictures, ui.Tiles(ui.Gap,
			ui.Button("rules", e.T("learn.allRules"), func() { c.openPages(pages[1:], 0) }),
			ui.Button("controls", e.T("controls.title"), e.Closing(e.ShowControls))))
	}})
}

// primerPart sets a picture over its words, or beside them in a narrow window.
func primerPart(e *shell.Env, section Section, wide bool) *ui.Widget {
	language := e.Text.Language()
	heading, text := section.Heading.In(language), e.NameKeys(section.Text.In(language))
	words := func(align paint.Align, size float64) *ui.Widget {
		return ui.Column(2,
			ui.Text(heading, ui.Style{Size: size + 2, Bold: true, Align: align}),
			ui.Text(text, ui.Style{Size: size, Align: align}))
	}
	var part *ui.Widget
	switch {
	case wide:
		side := min(210, (e.Window.W-110)/3)
		part = ui.Column(10, section.Picture(side).Width(side), words(paint.Center, 15)).Width(side + 22)
	case e.Window.W >= tinyWidth:
		const side = 116
		part = ui.Row(12, section.Picture(side).Width(side), words(paint.Left, 14).Grow())
	default:
		side := e.Window.W - 50
		part = ui.Column(6, section.Picture(side).Width(side), words(paint.Left, 14))
	}
	part.Label = Sentences(heading, text, diagramWords(e, section))
	return part
}
