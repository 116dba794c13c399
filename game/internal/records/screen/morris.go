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
	"minemill/game/job"
	morrisscreen "minemill/game/morris/screen"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// longestSearch is how many letters can be searched for.
const longestSearch = 40

// A morrisQuery is which games are listed, and in what order.
type morrisQuery struct {
	rules    morris.Rules
	opponent records.Opponent // empty for any, as is the result
	result   records.Result
	days     int    // how far back, today included, or 0 for no limit
	search   string // part of a name, or a year, a month or a day
	reversed bool
}

func (q morrisQuery) filter(now time.Time) records.MorrisFilter {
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

type morrisList = shown[morrisQuery, records.MorrisRecord]

// morrisPage is the library of Morris games, one set of rules at a time.
type morrisPage struct {
	env     *scene.Env
	query   morrisQuery
	list    morrisList
	ratings *plot
	listing job.Job[morrisList]
}

func newMorrisPage(env *scene.Env, rules morris.Rules) *morrisPage {
	return &morrisPage{env: env, query: morrisQuery{rules: rules}}
}

func (p *morrisPage) load() {
	filter, reversed := p.query.filter(p.env.Now), p.query.reversed
	p.ratings = ratingPlot(p.env.Store.Ratings(filter.Rules))
	p.listing.Start(query(p.env.Store, func(ctx context.Context, r sqlite.Reader) (list morrisList, err error) {
		if list.shelves, err = r.Shelves(ctx); err != nil {
			return list, err
		}
		count, err := r.MorrisCount(ctx, filter)
		if err != nil {
			return list, err
		}
		list.games, err = newListing(ctx, r, count, func(ctx context.Context, r sqlite.Reader, from int) ([]records.MorrisRecord, error) {
			return r.MorrisPage(ctx, filter, records.Page{Reversed: reversed, From: from, Len: pageLen, Of: count})
		})
		return list, err
	}))
}

func (p *morrisPage) update() bool {
	listed := p.listing.Poll(func(list morrisList, err error) {
		if list.query = p.query; p.list.known && p.query != p.list.query && list.games != nil {
			p.env.Announce(p.env.N("records.found", list.count()))
		}
		p.list.replace(list, err)
	})
	return p.list.update(p.env.Store) || listed
}

func (p *morrisPage) close() {
	p.listing.Cancel()
	p.list.close()
}

func (p *morrisPage) open(id records.ID) { p.env.Go(route.MorrisRecorded{ID: id}) }

func (p *morrisPage) view(wide bool) *ui.Widget {
	e := p.env
	played := slices.Concat([]morris.Rules{morris.Standard, p.query.rules}, p.list.shelves.Rules)
	slices.SortFunc(played, func(a, b morris.Rules) int { return cmp.Or(cmp.Compare(a.Game(), b.Game()), cmp.Compare(a, b)) })
	var options []ui.Option[morris.Rules]
	for _, rules := range slices.Compact(played) {
		options = append(options, option(rules, e.T("records.rulesOf", i18n.Args{"name": morrisscreen.RulesName(e, rules)})))
	}
	rules := ui.Flow(0, picker(e, "rules", e.T("records.rules"), p.query.rules, setting(p, &p.query.rules), options...))
	return ui.Column(12, ui.If(len(options) > 1, rules), p.sumsCard(wide), p.listCard(wide).Grow())
}

// pickers returns the choices of opponent, result and date, and in words those that are made.
func (p *morrisPage) pickers() (controls []*ui.Widget, made string) {
	e, q := p.env, &p.query
	opponents := []ui.Option[records.Opponent]{option(records.Opponent(""), e.T("records.anyOpponent"))}
	for _, opponent := range scoreboards() {
		opponents = append(opponents, option(opponent, morrisscreen.OpponentName(e, opponent)))
	}
	// Between two people, and in imported games, the result is told for White.
	won, lost := e.T("records.wonGames"), e.T("records.lostGames")
	if q.opponent == records.Human || q.opponent == records.Imported {
		won, lost = e.T("records.whiteWon"), e.T("records.blackWon")
	}
	opponents = append(opponents, option(records.Imported, e.T("records.elsewhere")))
	results := []ui.Option[records.Result]{
		option(records.Result(""), e.T("records.anyResult")), option(records.Won, won), option(records.Drawn, e.T("records.drawn")),
		option(records.Lost, lost), option(records.GivenUp, e.T("records.unfinished")),
	}
	periods := []ui.Option[int]{option(0, e.T("records.anyDate")), option(1, e.T("records.today"))}
	for _, days := range []int{7, 30, 365} {
		periods = append(periods, option(days, e.N("records.lastDays", days)))
	}
	made = dotted(when(q.opponent != "", labelOf(q.opponent, opponents)), when(q.result != "", labelOf(q.result, results)), when(q.days > 0, labelOf(q.days, periods)))
	return []*ui.Widget{
		picker(e, "opponent", e.T("records.opponent"), q.opponent, setting(p, &q.opponent), opponents...),
		picker(e, "results", e.T("records.result"), q.result, setting(p, &q.result), results...),
		picker(e, "period", e.T("records.date"), q.days, setting(p, &q.days), periods...),
	}, made
}

func (p *morrisPage) listCard(wide bool) *ui.Widget {
	e, q := p.env, &p.query
	if asked := p.list.query; p.list.count() == 0 && asked == (morrisQuery{rules: asked.rules, reversed: asked.reversed}) {
		return gameList(e, &p.list, wide, e.T("records.none"), p.narrowRow).Card()
	}
	pickers, made := p.pickers()
	search := e.Field("search", e.T("records.search", i18n.Args{"example": e.Now.Format("2006-01")}), q.search, longestSearch, setting(p, &q.search))
	none, found := e.T("records.noMatch"), e.N("records.found", p.list.count())
	if !wide {
		filter := filterButton(e, func() []*ui.Widget { controls, _ := p.pickers(); return controls })
		return ui.Column(6, search, ui.Row(ui.Gap, ui.Note(dotted(found, made)).Readable("found").Rest(), filter), gameList(e, &p.list, wide, none, p.narrowRow)).Card()
	}
	columns := []column{
		{title: e.T("records.date"), width: 110, sort: &sorting{true, p.list.query.reversed, func() { setting(p, &q.reversed)(!q.reversed) }}},
		{title: e.T("records.players"), width: 270}, {title: e.T("records.result"), width: 110}, {title: e.T("records.moveCount"), width: 56}, {},
	}
	filters := ui.Split(12, search.Width(300), ui.Column(0, ui.Spacer(), ui.Flow(ui.Gap, append(pickers, ui.Note(found))...)).Rest())
	return ui.Column(6, filters, ui.If(p.list.count() > 0, tableHead(e, columns)),
		gameList(e, &p.list, wide, none, func(_ int, game records.MorrisRecord) (*ui.Widget, func()) { return p.wideRow(columns, game) })).Card()
}

// players names whom a game was against, or who played it.
func (p *morrisPage) players(game records.MorrisRecord) string {
	e := p.env
	switch {
	case game.WhiteName != "" || game.BlackName != "" || game.Opponent == records.Imported:
		return cmp.Or(game.WhiteName, e.T("records.white")) + " – " + cmp.Or(game.BlackName, e.T("records.black"))
	case game.Rating > 0:
		return morrisscreen.OpponentName(e, game.Opponent) + " (" + strconv.Itoa(game.Rating) + ")"
	case game.Opponent.Known():
		return morrisscreen.OpponentName(e, game.Opponent)
	}
	return string(game.Opponent)
}

func (p *morrisPage) result(game records.MorrisRecord) (string, ui.Style) {
	e, forWhite := p.env, game.Opponent == records.Human || game.Opponent == records.Imported
	switch {
	case game.Result == records.GivenUp:
		return e.T("records.unfinished"), ui.Style{Size: 15, Ink: ui.SoftInk}
	case forWhite && game.Result == records.Won:
		return e.T("records.whiteWon"), plain
	case forWhite && game.Result == records.Lost:
		return e.T("records.blackWon"), plain
	}
	return resultWord(e, game.Result)
}

func (p *morrisPage) remarks(game records.MorrisRecord) string {
	e := p.env
	return dotted(when(game.Opponent == records.Imported, e.T("records.imported")), when(game.Black, e.T("records.asBlack")),
		when(game.Hinted, e.T("records.hinted")), when(game.Undone, e.T("records.undone")))
}

func (p *morrisPage) wideRow(c []column, game records.MorrisRecord) (*ui.Widget, func()) {
	e := p.env
	date := e.Date(game.Ended.Local())
	result, style := p.result(game)
	row := ui.Row(12, c[0].cell(date, plain), c[1].cell(p.players(game), plain), c[2].cell(result, style), c[3].cell(strconv.Itoa(game.FullMoves()), plain),
		c[4].cell(p.remarks(game), small), ui.Line(e.T("records.review"), ui.Style{Size: 15, Ink: ui.AccentInk}))
	row.Label = spoken(date, p.players(game), result, e.N("records.moves", game.FullMoves()), p.remarks(game))
	return row, func() { p.open(game.ID) }
}

func (p *morrisPage) narrowRow(_ int, game records.MorrisRecord) (*ui.Widget, func()) {
	e := p.env
	row := twoLines(p.players(game), ui.Line(p.result(game)), e.Date(game.Ended.Local()), e.N("records.moves", game.FullMoves()), p.remarks(game))
	return row, func() { p.open(game.ID) }
}
