package screen

import (
	"math"
	"strconv"

	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/game/shell"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// A sortKey is what a list is sorted by. Each puts the best game first, or the latest.
type sortKey int

const (
	byDate sortKey = iota
	byTime
	byThreeBV
	bySpeed
	byEfficiency
	byPath
	byClickRate
	byRQP
)

// A figureColumn is a figure of a game that the list shows, and can be sorted by.
type figureColumn struct {
	title, order string // the ids of its title, and of the order that it gives
	width        float64
	lowIsBest    bool
	value        func(*history.Record) float64 // NaN if the game has none
	text         func(*Env, *history.Record) string
}

var figureColumns = map[sortKey]figureColumn{
	byTime: {
		title: "records.time", order: "records.byTime", width: 76, lowIsBest: true,
		value: func(r *history.Record) float64 { return float64(r.Ms) },
		text:  func(e *Env, r *history.Record) string { return e.Seconds(r.Time()) },
	},
	byThreeBV: {
		title: "figures.threeBV", order: "records.byThreeBV", width: 76,
		value: func(r *history.Record) float64 { return float64(r.ThreeBV) },
		text: func(_ *Env, r *history.Record) string {
			return listing.When(r.Solved < r.ThreeBV, strconv.Itoa(r.Solved)+"/") + strconv.Itoa(r.ThreeBV)
		},
	},
	bySpeed: {
		title: "figures.speed", order: "records.bySpeed", width: 68,
		value: func(r *history.Record) float64 { return r.Figures().Speed() },
		text:  func(e *Env, r *history.Record) string { return e.Text.Decimal(r.Figures().Speed(), 2) },
	},
	byEfficiency: {
		title: "figures.efficiency", order: "records.byEfficiency", width: 96,
		value: func(r *history.Record) float64 { return r.Figures().Efficiency() },
		text:  func(e *Env, r *history.Record) string { return e.Text.Percent(r.Figures().Efficiency(), 0) },
	},
	byPath: {
		title: "records.path", order: "records.byPath", width: 60, lowIsBest: true,
		value: func(r *history.Record) float64 {
			if r.Path == 0 {
				return math.NaN()
			}
			return float64(r.Path)
		},
		text: func(e *Env, r *history.Record) string { return e.Whole(r.Path) },
	},
	byClickRate: {
		title: "records.clickRate", order: "records.byClickRate", width: 76,
		value: func(r *history.Record) float64 { return r.Figures().ClickRate() },
		text:  func(e *Env, r *history.Record) string { return e.Text.Decimal(r.Figures().ClickRate(), 2) },
	},
	byRQP: {
		title: "records.rqp", order: "records.byRQP", width: 64, lowIsBest: true,
		value: func(r *history.Record) float64 { return r.Figures().RQP() },
		text:  func(e *Env, r *history.Record) string { return e.Text.Decimal(r.Figures().RQP(), 1) },
	},
}

// merit returns a number that is highest for the best game.
func (c figureColumn) merit(r *history.Record) float64 {
	switch value := c.value(r); {
	case math.IsNaN(value):
		return math.Inf(-1)
	case c.lowIsBest:
		return -value
	default:
		return value
	}
}

func (c figureColumn) cell(e *Env, r *history.Record) string {
	if math.IsNaN(c.value(r)) {
		return "–"
	}
	return c.text(e, r)
}

// shownFigures returns the columns of the table. Of the racer's figures it has the
// one that it is sorted by, or all of them in a window wide enough for a player who imports.
func (p *recordsPage) shownFigures() []sortKey {
	const roomForAll = 1100
	keys := []sortKey{byTime, byThreeBV, bySpeed, byEfficiency}
	racer := p.list.Query.by > byEfficiency || len(p.env.History.Players()) > 0
	switch {
	case racer && p.env.Window.W >= roomForAll:
		return append(keys, byPath, byClickRate, byRQP)
	case p.list.Query.by > byEfficiency:
		return append(keys[:3], p.list.Query.by)
	}
	return keys
}

// sortBy lists the games by a column, or turns the list round if it is sorted so.
func (p *recordsPage) sortBy(by sortKey) {
	p.query.reversed = p.query.by == by && !p.query.reversed
	p.query.by = by
	p.Load()
}

func (p *recordsPage) orderPicker() *ui.Widget {
	e := p.env
	orders := []ui.Option[sortKey]{shell.Option(byDate, e.T("records.byDate"))}
	for key := byTime; key <= byRQP; key++ {
		orders = append(orders, shell.Option(key, e.T(figureColumns[key].order)))
	}
	return listing.Picker(e.Env, "order", e.T("records.order"), p.query.by, func(by sortKey) {
		p.query.by, p.query.reversed = by, false
		p.Load()
	}, orders...)
}

func (p *recordsPage) resultsPicker() *ui.Widget {
	e := p.env
	counted := func(results history.Results, id string) ui.Option[history.Results] {
		return shell.Option(results, e.T(id)+" ("+e.Whole(p.list.Sums.counts.Of(results))+")")
	}
	return listing.Picker(e.Env, "results", e.T("records.result"), p.query.results, listing.Setting(p.Load, &p.query.results),
		counted(history.WonOrLost, "records.wonOrLost"),
		counted(history.OnlyWon, "records.wonGames"),
		counted(history.OnlyLost, "records.lostGames"),
		counted(history.OnlyGivenUp, "records.givenUpGames"),
		counted(history.AnyResult, "records.anyResult"))
}

// link returns the way to some games that the list leaves out, or nil if there are none.
func (p *recordsPage) link(id, message string, games int, show func()) *ui.Widget {
	text := ui.Text(p.env.N(message, games), ui.Style{Size: 14, Ink: ui.AccentInk})
	return ui.If(games > 0, ui.Row(0, text).Pad(listing.RowPad, 6).Pressable(id, func() {
		show()
		p.Load()
		p.env.Focus("filter")
	}))
}

func (p *recordsPage) listCard(wide bool) *ui.Widget {
	e, sums := p.env, p.list.Sums
	others := p.link("others", "records.showOthers", sums.ofOthers, func() { p.query.Whose = history.Others })
	if sums.counts.Of(history.AnyResult) == 0 {
		none := e.T("records.noMatch")
		if p.chosenFilters() == "" {
			none = e.T("records.none")
		}
		return ui.Column(0, others, p.rows(wide, none)).Card()
	}
	givenUp := p.link("givenUp", "records.showGivenUp", sums.counts.GivenUp, func() { p.query.results = history.AnyResult })
	controls := ui.Flow(ui.Gap, p.orderPicker(), p.resultsPicker(), ui.If(p.query.results == history.WonOrLost, givenUp), others)
	head := ui.If(wide && len(p.list.Games) > 0, listing.Head(e.Env, p.columns()))
	return ui.Column(6, controls, head, p.rows(wide, e.T("records.noMatch"))).Card()
}

func (p *recordsPage) columns() []listing.Column {
	e, q := p.env, p.list.Query
	sorting := func(by sortKey) *listing.Sorting {
		return &listing.Sorting{Active: q.by == by, Rising: figureColumns[by].lowIsBest != q.reversed, Do: func() { p.sortBy(by) }}
	}
	columns := []listing.Column{{Title: e.T("records.date"), Width: 140, Sort: sorting(byDate)}}
	for _, key := range p.shownFigures() {
		c := figureColumns[key]
		columns = append(columns, listing.Column{Title: e.T(c.title), Width: c.width, Align: paint.Right, Sort: sorting(key)})
	}
	return append(columns, listing.Column{Width: 4}, listing.Column{Title: e.T("records.result"), Width: 92}, listing.Column{})
}

// remarks says what sets a game apart from a plain one.
func (p *recordsPage) remarks(game *history.Record) string {
	e := p.env
	name := e.History.Claims().NameOf(game)
	return listing.Dotted(
		listing.When(game.Imported && name == "", e.T("records.imported")),
		name,
		listing.When(game.Daily != "", e.T("daily.title")),
		listing.When(game.Helped, e.T("records.helped")),
		listing.When(game.Result == play.Won && !game.Comparable() && !game.Helped && game.Daily == "", e.T("records.unranked")))
}

// placed reports whether the list is a ranking, whose first rows are the top ten.
func (p *recordsPage) placed(i int) bool {
	const topTen = 10
	return p.list.Query.by != byDate && !p.list.Query.reversed && i < topTen && p.list.Games[i].Comparable()
}

func (p *recordsPage) rows(wide bool, none string) *ui.Widget {
	do := listing.Actions[*history.Record]{
		Placed:   p.placed,
		Verb:     p.env.T("records.watch"),
		Open:     func(game *history.Record) { p.watch(game.ID) },
		Delete:   func(game *history.Record) { p.env.History.Delete(game.ID) },
		Describe: p.describe,
	}
	if wide {
		return p.list.Rows(p.env.Env, wide, none, do, p.wideRow)
	}
	return p.list.Rows(p.env.Env, wide, none, do, p.narrowRow)
}

func (p *recordsPage) named(key sortKey, game *history.Record) string {
	return p.env.T(figureColumns[key].title) + " " + figureColumns[key].cell(p.env, game)
}

func (p *recordsPage) describe(game *history.Record) string {
	e := p.env
	result, _ := listing.ResultWord(e.Env, game.Result)
	parts := []string{e.Date(game.Ended.Local()), result, e.WithUnit(e.Seconds(game.Time()))}
	for _, key := range p.shownFigures()[1:] {
		parts = append(parts, p.named(key, game))
	}
	return listing.Spoken(append(parts, p.remarks(game))...)
}

func (p *recordsPage) wideRow(i int, game *history.Record) *ui.Widget {
	e, columns := p.env, p.columns()
	var cells []*ui.Widget
	add := func(text string, style ui.Style) { cells = append(cells, columns[len(cells)].Cell(text, style)) }
	add(listing.When(p.placed(i), listing.Place(i))+e.Date(game.Ended.Local()), listing.Plain)
	for _, key := range p.shownFigures() {
		add(figureColumns[key].cell(e, game), ui.Style{Size: 15, Bold: key == byTime && game.Result == play.Won})
	}
	add("", listing.Plain)
	add(listing.ResultWord(e.Env, game.Result))
	add(p.remarks(game), listing.Small)
	return ui.Row(12, cells...)
}

func (p *recordsPage) narrowRow(i int, game *history.Record) *ui.Widget {
	e, figure := p.env, p.list.Query.by
	if figure <= byTime {
		figure = bySpeed
	}
	seconds := listing.When(p.placed(i), listing.Place(i)) + e.WithUnit(e.Seconds(game.Time()))
	result := ui.Line(listing.ResultWord(e.Env, game.Result))
	return listing.TwoLines(seconds, result, e.Date(game.Ended.Local()), p.named(figure, game), p.remarks(game))
}
