package shell

import (
	"cmp"
	"slices"
	"time"

	"minemill/game/geom"
	"minemill/game/platform/access"
	"minemill/game/trophy"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// Trophies works out every trophy: first those that are earned, in the order that they
// were, and then the rest, from easy to hard. It goes through all the records.
func (a *App) Trophies() (all []trophy.Trophy) {
	for _, game := range a.options.Games {
		all = append(all, game.Trophies()...)
	}
	all = append(all, trophy.ForStreaks(a.Diaries(), a.env.Today())...)
	slices.SortStableFunc(all, func(a, b trophy.Trophy) int {
		switch {
		case a.IsEarned() == b.IsEarned():
			return cmp.Or(a.Earned.Compare(b.Earned), cmp.Compare(a.Metal, b.Metal))
		case a.IsEarned():
			return -1
		}
		return 1
	})
	return all
}

// shelf returns the card of the trophies, for a room of some width.
func (e *Env) shelf(trophies []trophy.Trophy, width float64) *ui.Widget {
	const leastTile, leastRow, margins = 165, 260, 40
	columns := min(int((width-margins)/leastTile), 6)
	tile := e.trophyTile
	if columns < 3 {
		columns = 1
	}
	if columns == 1 && width >= leastRow {
		tile = e.trophyRow
	}
	earned := 0
	for _, t := range trophies {
		earned += trophy.When(t.IsEarned())
	}
	lines := []*ui.Widget{e.OverviewHeading(e.T("overview.trophies"), e.OutOf(earned, len(trophies)))}
	for line := range slices.Chunk(trophies, columns) {
		cells := make([]*ui.Widget, columns)
		for i := range cells {
			cells[i] = new(ui.Widget)
		}
		for i, t := range line {
			cells[i] = tile(t).As(access.RoleLabel, e.trophySpoken(t)).Readable(t.Name)
		}
		lines = append(lines, ui.Even(ui.Gap, cells...))
	}
	help := ui.Column(0, ui.Note(e.T("overview.help"))).Pad(4, 4).As(access.RoleLabel, e.T("overview.help")).Readable("trophiesAndHelp")
	return ui.Column(ui.Gap, append(lines, help)...).Card()
}

func (e *Env) trophyTile(t trophy.Trophy) *ui.Widget {
	return ui.Column(4, medal(t, 84), e.trophyWords(t, paint.Center)).Pad(4, 6).Rest()
}

func (e *Env) trophyRow(t trophy.Trophy) *ui.Widget {
	return ui.Row(12, medal(t, 52), e.trophyWords(t, paint.Left).Grow()).Pad(2, 2)
}

func (e *Env) trophyWords(t trophy.Trophy, align paint.Align) *ui.Widget {
	small := ui.Style{Size: 13, Ink: ui.SoftInk, Align: align}
	words := ui.Column(2, ui.Text(e.T(t.Name), ui.Style{Bold: true, Align: align}), ui.Text(e.T(t.How), small))
	switch {
	case t.IsEarned():
		date := ui.Text(e.Date(t.Earned.Local()), ui.Style{Size: 13, Bold: true, Ink: ui.GoodInk, Align: align})
		return ui.Column(2, words, date)
	case t.Best > 0:
		return ui.Column(4, words, ui.Progress(ui.AccentInk, t.Share()).Width(110).Hug(align), ui.Text(e.trophyProgress(t), small))
	}
	return words
}

func (e *Env) trophyProgress(t trophy.Trophy) string {
	switch t.Goal.Unit {
	case trophy.Percent:
		return e.T("overview.bestSoFar", i18n.Args{"score": e.Text.Percent(float64(t.Best)/100, 0)})
	case trophy.Milliseconds:
		return e.T("overview.bestSoFar", i18n.Args{"score": e.WithUnit(e.Seconds(time.Duration(t.Best) * time.Millisecond))})
	}
	return e.OutOf(t.Best, t.Goal.Score)
}

func (e *Env) trophySpoken(t trophy.Trophy) string {
	state := e.T("overview.notEarned")
	if t.IsEarned() {
		state = e.T("overview.earned", i18n.Args{"date": e.Date(t.Earned.Local())})
	}
	text := ui.Join(ui.Join(e.T(t.Name), state), e.T(t.How))
	if !t.IsEarned() && t.Best > 0 {
		text = ui.Join(text, e.trophyProgress(t))
	}
	return text
}

// medal returns a trophy's picture at some width. One that is not earned is an empty ring round a faint emblem.
func medal(t trophy.Trophy, width float64) *ui.Widget {
	size := geom.Size{W: width, H: 1.2 * width}
	return ui.Custom(size, func(p *ui.Painter, w *ui.Widget) {
		whole := geom.Around(w.Rect.Center(), size.W, size.H)
		face := geom.Pt(whole.Center().X, whole.Y+width/2)
		emblem := geom.Around(face, 0.54*width, 0.54*width)
		if t.IsEarned() {
			p.Art(whole, medalOf(t.Metal))
			p.Art(emblem, t.Emblem)
			return
		}
		p.Circle(face, 0.44*width, paint.Mix(p.Theme.Card, p.Theme.Soft, 0.1))
		p.Tinted(whole, art.BlankMedal, paint.Mix(p.Theme.Card, p.Theme.Soft, 0.35))
		p.Tinted(emblem, t.Emblem, paint.Fade(paint.White(), 0.4))
	})
}

func medalOf(metal trophy.Metal) art.Picture {
	switch metal {
	case trophy.Bronze:
		return art.BronzeMedal
	case trophy.Silver:
		return art.SilverMedal
	}
	return art.GoldMedal
}
