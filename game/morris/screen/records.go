package screen

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
	"minemill/game/play/job"
	"minemill/game/shell"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// longestSearch is how many letters can be searched for.
const longestSearch = 40

// A recordsQuery is which games are listed, and in what order.
type recordsQuery struct {
	rules    morris.Rules
	opponent records.Opponent // empty for any, as is the result
	result   records.Result
	days     int    // how far back, today included, or 0 for no limit
	search   string // part of a name, or a year, a month or a day
	reversed bool
}

func (q recordsQuery) filter(now time.Time) records.MorrisFilter {
	f := records.MorrisFilter{Rules: q.rules, Opponent: q.opponent, Result: q.result, Name: strings.TrimSpace(q.search)}
	if since, until, ok := period(f.Name); ok {
		f.Name, f.Since, f.Until = "", since, until
	}
	if since := time.Date(now.Year(), now.Month(), now.Day()+1-q.days, 0, 0, 0, 0, time.Local); q.days > 0 && since.After(f.Since) {
		f.Since = since
	}
	return f
}

// period reads a year, a month or a day: 2026, 2026-12, 2026-12-24 or 24.12.2026.
func period(text string) (since, until time.Time, ok bool) {
	text = strings.Trim(strings.NewReplacer(".", "-", "/", "-").Replace(text), "-")
	for _, form := range []struct {
		layout              string
		years, months, days int
	}{{"2006", 1, 0, 0}, {"2006-1", 0, 1, 0}, {"1-2006", 0, 1, 0}, {"2006-1-2", 0, 0, 1}, {"2-1-2006", 0, 0, 1}} {
		if since, err := time.ParseInLocation(form.layout, text, time.Local); err == nil {
			return since, since.AddDate(form.years, form.months, form.days), true
		}
	}
	return since, until, false
}

type recordsList = listing.Shown[recordsQuery, records.MorrisRecord]

// recordsPage is the library of Morris games, one set of rules at a time.
type recordsPage struct {
	env     *Env
	query   recordsQuery
	list    recordsList
	ratings *listing.Plot
	reading job.Job[recordsList]
}

// RecordsPage returns the page at a set of rules.
func (e *Env) RecordsPage(rules morris.Rules) shell.RecordsPage {
	return &recordsPage{env: e, query: recordsQuery{rules: rules}}
}

func (p *recordsPage) Commands() []ui.Command { return nil }

func (p *recordsPage) Load() {
	filter, reversed := p.query.filter(p.env.Now), p.query.reversed
	p.ratings = ratingPlot(p.env.Store.Ratings(filter.Rules))
	p.reading.Start(listing.Query(p.env.Store, func(ctx context.Context, r sqlite.Reader) (list recordsList, err error) {
		list.Shelves, err = r.Shelves(ctx)
		if err != nil {
			return list, err
		}
		count, err := r.MorrisCount(ctx, filter)
		if err != nil {
			return list, err
		}
		list.Games, err = listing.New(ctx, r, count, func(ctx context.Context, r sqlite.Reader, from int) ([]records.MorrisRecord, error) {
			return r.MorrisPage(ctx, filter, records.Page{Reversed: reversed, From: from, Len: listing.PageLen, Of: count})
		})
		return list, err
	}))
}

func (p *recordsPage) Update() bool {
	listed := p.reading.Poll(func(list recordsList, err error) {
		list.Query = p.query
		if p.list.Known && p.query != p.list.Query && list.Games != nil {
			p.env.Announce(p.env.N("records.found", list.Count()))
		}
		p.list.Replace(list, err)
	})
	return p.list.Update(p.env.Store) || listed
}

func (p *recordsPage) Close() {
	p.reading.Cancel()
	p.list.Close()
}

func (p *recordsPage) open(id records.ID) { p.env.OpenRecorded(id, nil) }

func (p *recordsPage) View(wide bool) *ui.Widget {
	e := p.env
	played := slices.Concat([]morris.Rules{morris.Standard, p.query.rules}, p.list.Shelves.Rules)
	slices.SortFunc(played, func(a, b morris.Rules) int { return cmp.Or(cmp.Compare(a.Game(), b.Game()), cmp.Compare(a, b)) })
	var options []ui.Option[morris.Rules]
	for _, rules := range slices.Compact(played) {
		options = append(options, shell.Option(rules, e.T("records.rulesOf", i18n.Args{"name": rulesName(e, rules)})))
	}
	choose := listing.Setting(p.Load, &p.query.rules)
	rules := ui.Flow(0, listing.Picker(e.Env, "rules", e.T("records.rules"), p.query.rules, choose, options...))
	return ui.Column(12, ui.If(len(options) > 1, rules), p.sumsCard(wide), p.listCard(wide).Grow())
}

// pickers returns the choices of opponent, result and date, and in words those that are made.
func (p *recordsPage) pickers() (controls []*ui.Widget, made string) {
	e, q := p.env, &p.query
	opponents := []ui.Option[records.Opponent]{shell.Option(records.Opponent(""), e.T("records.anyOpponent"))}
	for _, opponent := range scoreboards() {
		opponents = append(opponents, shell.Option(opponent, opponentName(e, opponent)))
	}
	// Between two people, and in imported games, the result is told for White.
	won, lost := e.T("records.wonGames"), e.T("records.lostGames")
	if q.opponent == records.Human || q.opponent == records.Imported {
		won, lost = e.T("records.whiteWon"), e.T("records.blackWon")
	}
	opponents = append(opponents, shell.Option(records.Imported, e.T("records.elsewhere")))
	results := []ui.Option[records.Result]{
		shell.Option(records.Result(""), e.T("records.anyResult")),
		shell.Option(records.Won, won), shell.Option(records.Drawn, e.T("records.drawn")),
		shell.Option(records.Lost, lost), shell.Option(records.GivenUp, e.T("records.unfinished")),
	}
	periods := []ui.Option[int]{shell.Option(0, e.T("records.anyDate")), shell.Option(1, e.T("records.today"))}
	for _, days := range []int{7, 30, 365} {
		periods = append(periods, shell.Option(days, e.N("records.lastDays", days)))
	}
	made = listing.Dotted(
		listing.When(q.opponent != "", listing.LabelOf(q.opponent, opponents)),
		listing.When(q.result != "", listing.LabelOf(q.result, results)),
		listing.When(q.days > 0, listing.LabelOf(q.days, periods)))
	return []*ui.Widget{
		listing.Picker(e.Env, "opponent", e.T("records.opponent"), q.opponent, listing.Setting(p.Load, &q.opponent), opponents...),
		listing.Picker(e.Env, "results", e.T("records.result"), q.result, listing.Setting(p.Load, &q.result), results...),
		listing.Picker(e.Env, "period", e.T("records.date"), q.days, listing.Setting(p.Load, &q.days), periods...),
	}, made
}

func (p *recordsPage) listCard(wide bool) *ui.Widget {
	e, q := p.env, &p.query
	if asked := p.list.Query; p.list.Count() == 0 && asked == (recordsQuery{rules: asked.rules, reversed: asked.reversed}) {
		return listing.Rows(e.Env, &p.list, wide, e.T("records.none"), p.narrowRow).Card()
	}
	pickers, made := p.pickers()
	label := e.T("records.search", i18n.Args{"example": e.Now.Format("2006-01")})
	search := e.Field("search", label, q.search, longestSearch, listing.Setting(p.Load, &q.search))
	none, found := e.T("records.noMatch"), e.N("records.found", p.list.Count())
	if !wide {
		filter := listing.FilterButton(e.Env, func() []*ui.Widget {
			controls, _ := p.pickers()
			return controls
		})
		status := ui.Row(ui.Gap, ui.Note(listing.Dotted(found, made)).Readable("found").Rest(), filter)
		return ui.Column(6, search, status, listing.Rows(e.Env, &p.list, wide, none, p.narrowRow)).Card()
	}
	reverse := func() { listing.Setting(p.Load, &q.reversed)(!q.reversed) }
	columns := []listing.Column{
		{Title: e.T("records.date"), Width: 110, Sort: &listing.Sorting{Active: true, Rising: p.list.Query.reversed, Do: reverse}},
		{Title: e.T("records.players"), Width: 270},
		{Title: e.T("records.result"), Width: 110},
		{Title: e.T("records.moveCount"), Width: 56},
		{},
	}
	row := func(_ int, game records.MorrisRecord) (*ui.Widget, func()) { return p.wideRow(columns, game) }
	filters := ui.Split(12, search.Width(300), ui.Column(0, ui.Spacer(), ui.Flow(ui.Gap, append(pickers, ui.Note(found))...)).Rest())
	return ui.Column(6, filters, ui.If(p.list.Count() > 0, listing.Head(e.Env, columns)),
		listing.Rows(e.Env, &p.list, wide, none, row)).Card()
}

// players names whom a game was against, or who played it.
func (p *recordsPage) players(game records.MorrisRecord) string {
	e := p.env
	switch {
	case game.WhiteName != "" || game.BlackName != "" || game.Opponent == records.Imported:
		return cmp.Or(game.WhiteName, e.T("records.white")) + " – " + cmp.Or(game.BlackName, e.T("records.black"))
	case game.Rating > 0:
		return opponentName(e, game.Opponent) + " (" + strconv.Itoa(game.Rating) + ")"
	case game.Opponent.Known():
		return opponentName(e, game.Opponent)
	}
	return string(game.Opponent)
}

func (p *recordsPage) result(game records.MorrisRecord) (string, ui.Style) {
	e, forWhite := p.env, game.Opponent == records.Human || game.Opponent == records.Imported
	switch {
	case game.Result == records.GivenUp:
		return e.T("records.unfinished"), ui.Style{Size: 15, Ink: ui.SoftInk}
	case forWhite && game.Result == records.Won:
		return e.T("records.whiteWon"), listing.Plain
	case forWhite && game.Result == records.Lost:
		return e.T("records.blackWon"), listing.Plain
	}
	return listing.ResultWord(e.Env, game.Result)
}

func (p *recordsPage) remarks(game records.MorrisRecord) string {
	e := p.env
	return listing.Dotted(
		listing.When(game.Opponent == records.Imported, e.T("records.imported")),
		listing.When(game.Black, e.T("records.asBlack")),
		listing.When(game.Hinted, e.T("records.hinted")), listing.When(game.Undone, e.T("records.undone")))
}

func (p *recordsPage) wideRow(c []listing.Column, game records.MorrisRecord) (*ui.Widget, func()) {
	e := p.env
	date := e.Date(game.Ended.Local())
	result, style := p.result(game)
	row := ui.Row(12, c[0].Cell(date, listing.Plain), c[1].Cell(p.players(game), listing.Plain), c[2].Cell(result, style),
		c[3].Cell(strconv.Itoa(game.FullMoves()), listing.Plain),
		c[4].Cell(p.remarks(game), listing.Small),
		ui.Line(e.T("records.review"), ui.Style{Size: 15, Ink: ui.AccentInk}))
	row.Label = listing.Spoken(date, p.players(game), result, e.N("records.moves", game.FullMoves()), p.remarks(game))
	return row, func() { p.open(game.ID) }
}

func (p *recordsPage) narrowRow(_ int, game records.MorrisRecord) (*ui.Widget, func()) {
	e := p.env
	moves := e.N("records.moves", game.FullMoves())
	row := listing.TwoLines(p.players(game), ui.Line(p.result(game)), e.Date(game.Ended.Local()), moves, p.remarks(game))
	return row, func() { p.open(game.ID) }
}
