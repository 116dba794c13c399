package lesson

import (
	"strconv"

	"minemill/game/geom"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// pagesScreen has a game's rules, questions and history. It opens over a game,
// which waits.
type pagesScreen struct {
	env      *shell.Env
	gameName string
	pages    []Page[Section]
	shown    int
}

func (c *Course[T]) openPages(pages []Page[Section], at int) {
	c.Env.Go(&pagesScreen{env: c.Env, gameName: c.GameName, pages: pages, shown: at})
	c.Env.Focus("pages")
}

// Title names the screen.
func (s *pagesScreen) Title() string { return s.env.T(s.gameName) }

// Commands returns none: the arrows move through the page.
func (s *pagesScreen) Commands() []ui.Command { return nil }

// Header returns the top of the screen.
func (s *pagesScreen) Header() *ui.Widget { return s.env.Header(s.Title(), nil) }

// View builds the widgets.
func (s *pagesScreen) View(room geom.Size) *ui.Widget {
	const greatestWidth = 820
	e := s.env
	var options []ui.Option[int]
	for i, page := range s.pages {
		options = append(options, ui.Option[int]{Value: i, Label: page.Title.In(e.Text.Language())})
	}
	var sections []*ui.Widget
	for i, section := range s.pages[s.shown].Sections {
		sections = append(sections, s.section(section, room.W).Readable("section/"+strconv.Itoa(s.shown)+"/"+strconv.Itoa(i)))
	}
	choice := ui.Choice("pages", e.T("learn.reading"), s.shown, func(i int) { s.shown = i }, options...).MaxWidth(360)
	return ui.Column(12, choice, ui.Column(12, sections...).MaxWidth(greatestWidth))
}

// section sets a diagram beside its text where there is room, and else under it.
func (s *pagesScreen) section(section Section, width float64) *ui.Widget {
	e := s.env
	language := e.Text.Language()
	heading, text, caption := section.Heading.In(language), e.NameKeys(section.Text.In(language)), section.Caption.In(language)
	words := ui.Column(6, ui.Heading(heading), ui.Body(text))
	card, pad := words, geom.Clamp(width/22, 10, 22)
	if caption != "" {
		side := min(250, width-2*pad)
		under := ui.Text(caption, ui.Style{Size: 13, Ink: ui.SoftInk, Align: paint.Center})
		figure := ui.Column(6, section.Picture(side), under).Width(side)
		card = ui.Column(12, words, figure)
		if width >= 560 {
			card = ui.Row(24, words.Grow(), figure)
		}
	}
	card.Label = Sentences(heading, text, diagramWords(e, section))
	return card.Card().Pad(pad, pad*0.8)
}

// diagramWords stands for a section's diagram where that cannot be seen.
func diagramWords(e *shell.Env, section Section) string {
	caption := section.Caption.In(e.Text.Language())
	if caption == "" {
		return ""
	}
	return e.T("learn.diagram", i18n.Args{"caption": caption})
}
