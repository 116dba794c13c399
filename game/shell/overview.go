package shell

import (
	"minemill/game/store"
	"minemill/game/trophy"
	"minemill/game/ui"
	"minemill/i18n"
)

// overviewPage is the first page of Records: a card for each game, and the trophies.
type overviewPage struct {
	app      *App
	open     func(like store.Entry) // turns to the page of some games
	trophies []trophy.Trophy
}

func (p *overviewPage) Load() { p.trophies = p.app.Trophies() }

func (*overviewPage) Update() bool { return false }

func (*overviewPage) Commands() []ui.Command { return nil }

func (*overviewPage) Close() {}

func (p *overviewPage) View(bool) *ui.Widget {
	const gap, leastCard, widest = 14, 320, 1240
	e := &p.app.env
	width := min(widest, e.Window.W-2*p.app.margin().W)
	var cards []*ui.Widget
	for _, game := range p.app.options.Games {
		cards = append(cards, game.Overview(p.open).Card())
	}
	games := ui.Column(gap, cards...)
	if width >= leastCard*float64(len(cards)) {
		games = ui.Even(gap, cards...)
	}
	return ui.Column(gap, games, e.shelf(p.trophies, width)).MaxWidth(widest)
}

// OverviewHeading returns the heading of a card of the overview, with a count beside it, which may be empty.
func (e *Env) OverviewHeading(title, count string) *ui.Widget {
	return ui.Row(ui.Gap, ui.Heading(title).Grow(), ui.If(count != "", ui.Note(count)))
}

// OutOf returns how many there are of some number, as in "3 of 10".
func (e *Env) OutOf(have, all int) string {
	return e.T("overview.outOf", i18n.Args{"have": have, "all": all})
}
