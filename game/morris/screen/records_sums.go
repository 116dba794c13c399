package screen

import (
	"cmp"
	"slices"
	"strconv"

	"minemill/game/morris/history"
	"minemill/game/platform/access"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/morris"
)

// tableWidth is that of the narrowest window in which figures stand side by side.
const tableWidth = 340

// scoreboards returns every opponent, in the order shown.
func scoreboards() []history.Opponent {
	return append(history.Ladder(), history.MyLevel, history.Rated, history.Human)
}

// ratingPlot returns nil for no ratings.
func ratingPlot(ratings []history.Rating) *listing.Plot {
	if len(ratings) == 0 {
		return nil
	}
	points := make([]listing.Point, len(ratings))
	for i, r := range ratings {
		points[i] = listing.Point{Game: r.Game, At: r.At, Value: float64(r.Value)}
	}
	return listing.NewPlot(points, listing.PlotStyle{Joined: true})
}

// sumsCard returns the scoreboards that have a game, and the player's rating. It
// is nil if none has.
func (p *recordsPage) sumsCard(wide bool) *ui.Widget {
	e := p.env
	const figureWidth = 68
	titles := []string{e.T("records.wonGames"), e.T("records.drawn"), e.T("records.lostGames")}
	line := func(name string, style ui.Style, figures ...string) *ui.Widget {
		cells := []*ui.Widget{ui.Line(name, style).Rest()}
		for _, text := range figures {
			cells = append(cells, listing.Column{Width: min(figureWidth, e.Window.W/6), Align: paint.Right}.Cell(text, style))
		}
		return ui.Row(4, cells...).Pad(6, 2)
	}
	lines, helped := []*ui.Widget{line(e.T("records.scoreboard"), listing.Small, titles...).Decoration()}, 0
	for _, opponent := range scoreboards() {
		score, name := e.History.Score(p.query.rules, opponent), opponentName(e, opponent)
		if score == (history.Score{}) || opponent == history.Human {
			continue
		}
		won, drawn, lost := e.Whole(score.Won), e.Whole(score.Drawn), e.Whole(score.Lost)
		label := listing.Spoken(name, titles[0]+": "+won, titles[1]+": "+drawn, titles[2]+": "+lost,
			listing.When(score.WonHelped > 0, e.N("records.wonHelped", score.WonHelped)))
		w := line(name, listing.Plain, won, drawn, lost)
		if e.Window.W < tableWidth {
			w, lines[0] = ui.Text(label, listing.Plain), nil
		}
		lines = append(lines, w.As(access.RoleLabel, label).Readable("score/"+string(opponent)))
		helped += score.WonHelped
	}
	if len(lines) == 1 {
		lines = nil
	}
	pairs := p.pairScores()
	if lines == nil && pairs == nil {
		return nil
	}
	note := ui.Text(e.N("records.wonHelped", helped), listing.Small).Pad(6, 2).Decoration()
	scores := ui.Column(0, append(lines, ui.If(helped > 0, note), pairs)...)
	if !wide {
		return ui.Column(12, scores, ui.If(p.list.Sums != nil, p.rating(96))).Card()
	}
	return ui.Split(28, scores.Width(400), p.rating(140).Rest()).Card()
}

// pairScores returns a line for each two who have played by name, and one by colour for the
// games without names. It is nil if there are none.
func (p *recordsPage) pairScores() *ui.Widget {
	e := p.env
	pairs := e.History.Pairs(p.query.rules)
	if unnamed := e.History.Score(p.query.rules, history.Human); unnamed != (history.Score{}) {
		pairs = append(slices.Clip(pairs), history.Pair{First: e.colour(morris.White), Second: e.colour(morris.Black), Score: unnamed})
	}
	if len(pairs) == 0 {
		return nil
	}
	lines := []*ui.Widget{ui.Text(opponentName(e, history.Human), listing.Small).Decoration()}
	for i, pair := range pairs {
		score := e.scoreOfTwo(pair.First, cmp.Or(pair.Second, e.T("morris.name.player")), pair.Score)
		lines = append(lines, ui.Text(score, listing.Plain).Readable("pair/"+strconv.Itoa(i)))
	}
	return ui.Column(4, lines...).Pad(6, 4)
}

func (p *recordsPage) rating(height float64) *ui.Widget {
	e := p.env
	if p.list.Sums == nil {
		return ui.Column(0, ui.Spacer(), listing.Centred(e.T("morris.ladder.noRating")), ui.Spacer())
	}
	format := func(rating float64) string { return strconv.Itoa(int(rating)) }
	latest := p.list.Sums.Points[len(p.list.Sums.Points)-1].Value
	now := listing.Figure("rating", e.T("records.rating"), format(latest))
	graph := p.list.Sums.Widget(e.Env, e.T("records.ratingPlot"), height, format, p.open)
	if e.Window.W < tableWidth {
		return ui.Column(0, now, graph)
	}
	return ui.Split(ui.Gap, ui.Column(0, now).Width(92), graph.Rest())
}
