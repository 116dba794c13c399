package screen

import (
	"strconv"
	"time"

	"minemill/game/mines/history"
	"minemill/game/shell"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/i18n"
)

// recordsSums is what the games of a filter come to.
type recordsSums struct {
	counts        history.Counts
	here          []*history.Record // an archive may hold wins alone, so only these make a share won
	hereCounts    history.Counts
	ofOthers      int               // the games of other people that the filter leaves out
	wins          []*history.Record // the comparable ones
	best          *history.Record   // nil if there is none, as is the plot
	mean, lastTen time.Duration
	plot          *listing.Plot
}

// sumUp looks at each game once, as fetching it from memory is most of the work.
func sumUp(games []*history.Record, q recordsQuery) recordsSums {
	s := recordsSums{here: make([]*history.Record, 0, len(games)), wins: make([]*history.Record, 0, len(games))}
	points := make([]listing.Point, 0, len(games))
	var winningTime time.Duration
	for _, game := range games {
		s.counts.Add(game)
		if !game.Imported {
			s.here = append(s.here, game)
			s.hereCounts.Add(game)
		}
		if game.Comparable() {
			s.wins = append(s.wins, game)
			s.best = history.Faster(s.best, game)
			winningTime += game.Time()
			points = append(points, q.pointOf(game))
		}
	}
	if len(s.wins) == 0 {
		return s
	}
	s.mean = winningTime / time.Duration(len(s.wins))
	s.lastTen = meanTime(s.wins[max(len(s.wins)-10, 0):])
	s.plot = listing.NewPlot(points, listing.PlotStyle{ByNumber: !q.byDate})
	return s
}

func (q recordsQuery) pointOf(win *history.Record) listing.Point {
	point := listing.Point{Game: win.ID, At: win.Ended, Value: win.Time().Seconds(), Imported: win.Imported}
	if q.by == bySpeed {
		point.Value = win.Figures().Speed()
	}
	return point
}

func meanTime(wins []*history.Record) time.Duration {
	var sum time.Duration
	for _, win := range wins {
		sum += win.Time()
	}
	return sum / time.Duration(len(wins))
}

// timeFigures returns the best time and the means.
func (p *recordsPage) timeFigures() []*ui.Widget {
	e, sums := p.env, p.list.Sums
	if sums.best == nil {
		return []*ui.Widget{listing.Figure("best", e.T("mines.bestTime"), "–")}
	}
	caption := e.T("mines.bestTime")
	if p.list.Query.Whose == history.Others {
		caption = e.T("records.theirBest")
	}
	best := listing.Figure("best", caption, e.Seconds(sums.best.Time()))
	return []*ui.Widget{
		best.Pressable("best", func() { p.watch(sums.best.ID) }).Describe(e.T("records.watch")),
		listing.Figure("lastTen", e.T("records.lastTen"), e.Seconds(sums.lastTen)),
		listing.Figure("mean", e.T("records.mean"), e.Seconds(sums.mean)),
	}
}

// winFigures returns the share won and the wins in a row, which only games played here have.
func (p *recordsPage) winFigures() []*ui.Widget {
	e, here := p.env, p.list.Sums.hereCounts
	played := here.Of(history.AnyResult)
	if played == 0 {
		return nil
	}
	tally := e.History.Tally(p.list.Query.Board)
	wonOf := e.T("records.wonOf", i18n.Args{"won": e.Whole(here.Won), "played": e.Whole(played)})
	return []*ui.Widget{
		listing.Figure("won", wonOf, listing.Share(e.Env, here.Won, played)),
		listing.Figure("streak", e.T("records.streak"), e.Whole(tally.Streak)),
		listing.Figure("longestStreak", e.T("records.longestStreak"), e.Whole(tally.LongestStreak)),
	}
}

// sumsCard returns the figures and the plot, or nil for a board with no games.
func (p *recordsPage) sumsCard(wide bool) *ui.Widget {
	e := p.env
	if p.list.Sums.counts.Of(history.AnyResult) == 0 {
		return nil
	}
	more := ui.If(p.list.Sums.best != nil, ui.Button("career", e.T("records.moreFigures"), p.showCareer))
	if !wide {
		return ui.Column(6, ui.Tiles(0, append(p.timeFigures(), p.winFigures()...)...), p.progress(96), more).Card()
	}
	const columnWidth = 140
	figures := ui.Split(0, ui.Column(0, p.timeFigures()...).Width(columnWidth), ui.Column(0, p.winFigures()...).Width(columnWidth+20))
	buttons := ui.Flow(ui.Gap, ui.Button("coach", e.T("coach.title"), p.openCoach), more)
	return ui.Split(12, ui.Column(ui.Gap, figures, buttons).Width(2*columnWidth+20), p.progress(150).Rest()).Card()
}

func (p *recordsPage) progress(height float64) *ui.Widget {
	e, plot := p.env, p.list.Sums.plot
	switch {
	case plot == nil:
		why := "records.noPlot"
		if p.list.Sums.counts.Won > 0 {
			why = "records.noTimedWin"
		}
		return ui.Column(0, ui.Spacer(), listing.Centred(e.T(why)), ui.Spacer())
	case p.list.Query.by == bySpeed:
		return plot.Widget(e.Env, e.T("records.speedPlot"), height, func(speed float64) string {
			return e.T("figures.speed") + " " + e.Text.Decimal(speed, 2)
		}, p.watch)
	}
	return plot.Widget(e.Env, e.T("records.timePlot"), height, func(seconds float64) string {
		return e.WithUnit(e.Seconds(time.Duration(seconds * float64(time.Second)).Round(time.Millisecond)))
	}, p.watch)
}

// showCareer opens the figures of a life's games.
func (p *recordsPage) showCareer() {
	const rowHeight, rowsShown = 34, 5
	e, bests := p.env, history.BestForEachThreeBV(p.list.Sums.wins)
	row := func(i int) *ui.Widget {
		win := bests[i]
		threeBV, seconds, date := p.named(byThreeBV, win), e.WithUnit(e.Seconds(win.Time())), e.Date(win.Ended.Local())
		line := ui.Flow(12, ui.Line(threeBV, listing.Plain).MinWidth(72), ui.Line(seconds, ui.Style{Size: 15, Bold: true}), ui.Note(date))
		line.Label = listing.Spoken(threeBV, seconds, date)
		return line.Pad(6, 6).Pressable("bv/"+strconv.Itoa(i), e.Closing(func() { p.watch(win.ID) })).Describe(e.T("records.watch"))
	}
	figures := p.careerFigures()
	leastHeight := rowHeight * float64(min(len(bests), rowsShown))
	e.OpenDialog(shell.Dialog{Title: e.T("records.moreFiguresTitle"), Width: 560, Cross: true, View: func() *ui.Widget {
		var tiles []*ui.Widget
		for i, f := range figures {
			tiles = append(tiles, listing.Figure("career/"+strconv.Itoa(i), f.caption, f.value))
		}
		list := ui.List("bests", e.T("records.bestByBV"), len(bests), rowHeight, row).MinHeight(leastHeight)
		return ui.Column(ui.Gap, ui.Flow(12, tiles...), ui.Heading(e.T("records.bestByBV")), list)
	}})
}

type captioned struct{ caption, value string }

func (p *recordsPage) careerFigures() (figures []captioned) {
	const run = 100
	e, sums := p.env, p.list.Sums
	for _, under := range history.UnderRoundTimes(sums.wins) {
		limit := e.WithUnit(e.Whole(int(under.Limit.Seconds())))
		figures = append(figures, captioned{e.T("records.under", i18n.Args{"time": limit}), e.Whole(under.Wins)})
	}
	if sum, ok := e.History.SumOfBests(p.list.Query.Board.Kind); ok && p.list.Query.Whose != history.Others {
		figures = append(figures, captioned{e.T("records.sumOfBests"), e.Seconds(sum)})
	}
	if len(sums.here) > 0 {
		figures = append(figures, captioned{e.T("records.mostIn100"), e.Whole(history.MostWinsIn(run, sums.here))})
	}
	return figures
}
