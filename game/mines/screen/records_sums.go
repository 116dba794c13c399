package screen

import (
	"time"

	"minemill/game/mines/history"

	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// recordsSums is what the games of a filter come to.
type recordsSums struct {
	counts             history.Counts
	best, bestImported *history.Record // nil if there is none
	mean, lastTen      time.Duration
	plot               *listing.Plot // nil with no comparable win
	ofSpeed            bool          // the plot shows 3BV/s, and not times
}

func sumUp(games []*history.Record, ofSpeed bool) recordsSums {
	s := recordsSums{counts: history.Count(games), ofSpeed: ofSpeed}
	wins := history.OnlyComparable.Pick(games)
	if len(wins) == 0 {
		return s
	}
	points := make([]listing.Point, len(wins))
	for i, win := range wins {
		if win.Imported {
			s.bestImported = faster(s.bestImported, win)
		} else {
			s.best = faster(s.best, win)
		}
		points[i] = listing.Point{Game: win.ID, At: win.Ended, Value: win.Time().Seconds(), Imported: win.Imported}
		if ofSpeed {
			points[i].Value = win.Figures().Speed()
		}
	}
	s.mean = meanTime(wins)
	s.lastTen = meanTime(wins[max(len(wins)-10, 0):])
	s.plot = listing.NewPlot(points, false)
	return s
}

func faster(best, win *history.Record) *history.Record {
	if best == nil || win.Ms < best.Ms {
		return win
	}
	return best
}

func meanTime(wins []*history.Record) time.Duration {
	var sum time.Duration
	for _, win := range wins {
		sum += win.Time()
	}
	return sum / time.Duration(len(wins))
}

// sumsCard returns the figures and the plot, or nil for a board with no games.
func (p *recordsPage) sumsCard(wide bool) *ui.Widget {
	e, wins := p.env, p.list.Sums
	played, won := wins.counts.Of(history.AnyResult), wins.counts.Won
	if played == 0 {
		return nil
	}
	seconds := func(d time.Duration) string {
		if wins.plot == nil {
			return "–"
		}
		return e.Seconds(d)
	}
	best := func(id, caption string, win *history.Record) *ui.Widget {
		if win == nil {
			return listing.Figure(id, e.T(caption), "–")
		}
		figure := listing.Figure(id, e.T(caption), e.Seconds(win.Time()))
		return figure.Pressable(id, func() { p.watch(win.ID) }).Describe(e.T("records.watch"))
	}
	tally := e.History.Tally(p.query.Board)
	wonOf := e.T("records.wonOf", i18n.Args{"won": e.Whole(won), "played": e.Whole(played)})
	figures := []*ui.Widget{
		best("best", "mines.bestTime", wins.best),
		listing.Figure("lastTen", e.T("records.lastTen"), seconds(wins.lastTen)),
		listing.Figure("won", wonOf, listing.Share(e.Env, won, played)),
		listing.Figure("mean", e.T("records.mean"), seconds(wins.mean)),
		listing.Figure("streak", e.T("records.streak"), e.Whole(tally.Streak)),
		listing.Figure("longestStreak", e.T("records.longestStreak"), e.Whole(tally.LongestStreak)),
	}
	if wins.bestImported != nil {
		figures[4] = best("bestImported", "records.bestImported", wins.bestImported)
	}
	coach := ui.Button("coach", e.T("coach.title"), e.OpenCoach)
	if !wide {
		return ui.Column(6, ui.Tiles(0, figures...), p.progress(96)).Card()
	}
	const columnWidth = 140
	left := ui.Column(0, figures[0], figures[1], figures[3]).Width(columnWidth)
	right := ui.Column(0, figures[2], figures[4], figures[5]).Width(columnWidth + 20)
	return ui.Split(12, ui.Column(ui.Gap, ui.Split(0, left, right), coach.Hug(paint.Left)), p.progress(150).Rest()).Card()
}

func (p *recordsPage) progress(height float64) *ui.Widget {
	e := p.env
	switch {
	case p.list.Sums.plot == nil:
		why := "records.noPlot"
		if p.list.Sums.counts.Won > 0 {
			why = "records.noTimedWin"
		}
		return ui.Column(0, ui.Spacer(), listing.Centred(e.T(why)), ui.Spacer())
	case p.list.Sums.ofSpeed:
		return p.list.Sums.plot.Widget(e.Env, e.T("records.speedPlot"), height, func(speed float64) string {
			return e.T("figures.speed") + " " + e.Text.Decimal(speed, 2)
		}, p.watch)
	}
	return p.list.Sums.plot.Widget(e.Env, e.T("records.timePlot"), height, func(seconds float64) string {
		return e.WithUnit(e.Seconds(time.Duration(seconds * float64(time.Second)).Round(time.Millisecond)))
	}, p.watch)
}
