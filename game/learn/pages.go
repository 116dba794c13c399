package learn

import (
	"strconv"

	"minemill/game/geom"
	"minemill/game/learn/lesson"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// Pages is the screen with a game's rules, questions and history. It opens over
// a game, which waits.
type Pages struct {
	env     *scene.Env
	teacher Teacher
	route.Pages
}

// NewPages returns the screen at a page, of which the rules are 0.
func NewPages(env *scene.Env, teacher Teacher, to route.Pages) *Pages {
	env.Focus("pages")
	return &Pages{env, teacher, to}
}

// Title names the screen.
func (s *Pages) Title() string { return gameName(s.env, s.Game) }

// Commands returns none: the arrows move through the page.
func (s *Pages) Commands() []ui.Command { return nil }

// View builds the widgets.
func (s *Pages) View(room geom.Size) *ui.Widget {
	const greatestWidth = 820
	e, pages := s.env, lesson.Pages(s.Game)
	var options []ui.Option[int]
	for i, page := range pages {
		options = append(options, ui.Option[int]{Value: i, Label: page.Title.In(e.Text.Language())})
	}
	var sections []*ui.Widget
	for i, section := range pages[s.Page].Sections {
		sections = append(sections, s.section(section.Under(s.Rules), room.W).Readable("section/"+strconv.Itoa(s.Page)+"/"+strconv.Itoa(i)))
	}
	choice := ui.Choice("pages", e.T("learn.reading"), s.Page, func(i int) { s.Page = i }, options...).MaxWidth(360)
	return ui.Column(16, e.Header(s.Title(), choice), ui.Column(12, sections...).MaxWidth(greatestWidth))
}

// section sets a diagram beside its text where there is room, and else under it.
func (s *Pages) section(section lesson.Section, width float64) *ui.Widget {
	e := s.env
	heading, text, caption := section.Heading.In(e.Text.Language()), section.Text.In(e.Text.Language()), section.Caption.In(e.Text.Language())
	words := ui.Column(6, ui.Heading(heading), ui.Body(text))
	card, pad := words, geom.Clamp(width/22, 10, 22)
	if caption != "" {
		side := min(250, width-2*pad)
		figure := ui.Column(6, s.teacher.Diagram(e, section, side), ui.Text(caption, ui.Style{Size: 13, Ink: ui.SoftInk, Align: paint.Center})).Width(side)
		if card = ui.Column(12, words, figure); width >= 560 {
			card = ui.Row(24, words.Grow(), figure)
		}
		caption = e.T("learn.diagram", i18n.Args{"caption": caption})
	}
	card.Label = Sentences(heading, text, caption)
	return card.Card().Pad(pad, pad*0.8)
}
