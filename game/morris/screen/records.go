package screen

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/game/shell"
	"minemill/game/shell/listing"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// longestSearch is how many letters can be searched for.
const longestSearch = 40

// A recordsQuery is which games are listed, and in what order.
type recordsQuery struct {
	rules    morris.Rules
	opponent history.Opponent // empty for any, as is the result
	result   play.Result
	days     listing.Period
	search   string // words from the names and the event, or a year, a month or a day
	reversed bool
}

func (q recordsQuery) filter(now time.Time) history.Filter {
	f := history.Filter{Rules: q.rules, Opponent: q.opponent, Result: q.result, Name: strings.TrimSpace(q.search)}
	if since, until, ok := period(f.Name); ok {
		f.Name, f.Since, f.Until = "", since, until
	}
	if since := q.days.Since(now); since.After(f.Since) {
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

// recordsPage is the library of Morris games, one of the three games at a time. Its sums
// are the plot of the player's rating.
type recordsPage struct {
	env   *Env
	query recordsQuery
	list  listing.List[recordsQuery, *history.Record, *listing.Plot]
}

// RecordsPage returns the page at the rules of an entry, or else at those last played by.
func (e *Env) RecordsPage(like store.Entry) shell.RecordsPage {
	rules, _ := e.History.LastPlayed()
	if records := e.History.Records(); len(records) > 0 && !slices.Contains(e.History.RulesWithGames(), rules.Game()) {
		rules = records[len(records)-1].Rules
	}
	if record := history.RecordOf(like); record.ID != "" {
		rules = record.Rules
	}
	return &recordsPage{env: e, query: recordsQuery{rules: rules.Game()}}
}

func (p *recordsPage) Empty() bool { return len(p.env.History.Records()) == 0 }

func (p *recordsPage) Commands() []ui.Command {
	save := ui.Command{Name: p.env.T("records.savePGN"), Keys: ui.Keys(input.Ctrl("s")), Disabled: len(p.list.Games) == 0, Do: p.savePGN}
	return []ui.Command{save, p.list.DeleteCommand(p.env.Env)}
}

// savePGN saves the games that are listed as one file.
func (p *recordsPage) savePGN() {
	stored, games := p.env.History, p.list.Games
	p.env.ShowSave(p.env.FileName("morris-games", ".pgn"), func() ([]byte, error) {
		var file bytes.Buffer
		err := stored.WritePGN(context.Background(), &file, games)
		return file.Bytes(), err
	})
}

func (p *recordsPage) Load() {
	q, filter, stored := p.query, p.query.filter(p.env.Now), p.env.History
	p.list.Ask(q, func() ([]*history.Record, *listing.Plot) {
		games := filter.Pick(stored.Records())
		if !q.reversed {
			slices.Reverse(games)
		}
		return games, ratingPlot(stored.Ratings(q.rules))
	})
}

func (p *recordsPage) Update() bool {
	newQuery := p.list.Known && p.query != p.list.Query
	plot := p.list.Sums
	listed := p.list.Update()
	p.list.Sums.KeepFocus(plot)
	if listed && newQuery {
		p.env.Announce(p.env.N("records.found", len(p.list.Games)))
	}
	return listed
}

func (p *recordsPage) Close() { p.list.Close() }

func (p *recordsPage) open(id store.ID) { p.env.OpenRecorded(id, nil) }

func (p *recordsPage) View(wide bool) *ui.Widget {
	e := p.env
	played := slices.Concat([]morris.Rules{morris.Standard, p.query.rules}, e.History.RulesWithGames())
	slices.Sort(played)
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
	opponents := []ui.Option[history.Opponent]{shell.Option(history.Opponent(""), e.T("records.anyOpponent"))}
	for _, opponent := range scoreboards() {
		opponents = append(opponents, shell.Option(opponent, opponentName(e, opponent)))
	}
	// Between two people, and in imported games, the result is told for White.
	won, lost := e.T("records.wonGames"), e.T("records.lostGames")
	if q.opponent == history.Human || q.opponent == history.Imported {
		won, lost = e.T("records.whiteWon"), e.T("records.blackWon")
	}
	opponents = append(opponents, shell.Option(history.Imported, e.T("records.elsewhere")))
	results := []ui.Option[play.Result]{
		shell.Option(play.Result(""), e.T("records.anyResult")),
		shell.Option(play.Won, won), shell.Option(play.Drawn, e.T("records.drawn")),
		shell.Option(play.Lost, lost), shell.Option(play.GivenUp, e.T("records.unfinished")),
	}
	periods := listing.Periods(e.Env)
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
	if asked := p.list.Query; len(p.list.Games) == 0 && asked == (recordsQuery{rules: asked.rules, reversed: asked.reversed}) {
		return p.rows(e.T("records.none"), nil).Card()
	}
	pickers, made := p.pickers()
	label := e.T("morris.study.search", i18n.Args{"example": e.Now.Format("2006-01")})
	search := e.Field("search", label, q.search, longestSearch, listing.Setting(p.Load, &q.search))
	none, found := e.T("records.noMatch"), e.N("records.found", len(p.list.Games))
	if !wide {
		filter := listing.FilterButton(e.Env, func() []*ui.Widget {
			controls, _ := p.pickers()
			return controls
		})
		status := ui.Row(ui.Gap, ui.Note(listing.Dotted(found, made)).Readable("found").Rest(), filter)
		return ui.Column(6, search, status, p.rows(none, nil)).Card()
	}
	reverse := func() { listing.Setting(p.Load, &q.reversed)(!q.reversed) }
	columns := []listing.Column{
		{Title: e.T("records.date"), Width: 110, Sort: &listing.Sorting{Active: true, Rising: p.list.Query.reversed, Do: reverse}},
		{Title: e.T("records.players"), Width: 270},
		{Title: e.T("records.result"), Width: 150},
		{Title: e.T("records.moveCount"), Width: 56},
		{},
	}
	filters := ui.Split(12, search.Width(300), ui.Column(0, ui.Spacer(), ui.Flow(ui.Gap, append(pickers, ui.Note(found))...)).Rest())
	return ui.Column(6, filters, ui.If(len(p.list.Games) > 0, listing.Head(e.Env, columns)), p.rows(none, columns)).Card()
}

// players names whom a game was against, or who played it.
func (p *recordsPage) players(game *history.Record) string {
	e, h := p.env, game.Heading()
	switch named := h.White != "" || h.Black != ""; {
	case h.Event != "" && (game.IsStudy() || !named && game.Opponent == history.Imported):
		return h.Event
	case game.IsStudy() && !named:
		return e.T("records.study")
	case named && game.Opponent.IsComputer() && game.Black:
		return cmp.Or(h.White, p.opponent(game)) + " – " + cmp.Or(h.Black, e.T("morris.name.player"))
	case named && game.Opponent.IsComputer():
		return cmp.Or(h.White, e.T("morris.name.player")) + " – " + cmp.Or(h.Black, p.opponent(game))
	case named || game.Opponent == history.Imported:
		return cmp.Or(h.White, e.T("records.white")) + " – " + cmp.Or(h.Black, e.T("records.black"))
	}
	return p.opponent(game)
}

func (p *recordsPage) opponent(game *history.Record) string {
	e := p.env
	switch {
	case game.Rating > 0:
		return opponentName(e, game.Opponent) + " (" + strconv.Itoa(game.Rating) + ")"
	case game.Opponent.Known():
		return opponentName(e, game.Opponent)
	}
	return string(game.Opponent)
}

func (p *recordsPage) result(game *history.Record) (string, ui.Style) {
	e, forWhite := p.env, game.Opponent == history.Human || game.Opponent == history.Imported
	switch {
	case game.IsStudy():
		return e.T("records.study"), ui.Style{Size: 15, Ink: ui.SoftInk}
	case game.Result == play.GivenUp:
		return e.T("records.unfinished"), ui.Style{Size: 15, Ink: ui.SoftInk}
	case game.Opponent == history.Human && game.Winner() != "":
		return e.T("morris.ladder.wonBy", i18n.Args{"name": game.Winner()}), listing.Plain
	case forWhite && game.Result == play.Won:
		return e.T("records.whiteWon"), listing.Plain
	case forWhite && game.Result == play.Lost:
		return e.T("records.blackWon"), listing.Plain
	}
	return listing.ResultWord(e.Env, game.Result)
}

func (p *recordsPage) remarks(game *history.Record) string {
	e, event := p.env, game.Heading().Event
	return listing.Dotted(
		listing.Dotted(houseRuleNames(e, game.Rules)...),
		listing.When(event != p.players(game), event),
		listing.When(game.Opponent == history.Imported && !game.IsStudy(), e.T("records.imported")),
		listing.When(game.Black, e.T("records.asBlack")),
		listing.When(game.Hinted, e.T("records.hinted")), listing.When(game.Undone, e.T("records.undone")))
}

// rows returns the games in columns, or with none in two lines each.
func (p *recordsPage) rows(none string, columns []listing.Column) *ui.Widget {
	e := p.env
	do := listing.Actions[*history.Record]{
		Verb:     e.T("records.review"),
		Open:     func(game *history.Record) { p.open(game.ID) },
		Delete:   func(game *history.Record) { e.History.Delete(game.ID) },
		Describe: p.describe,
	}
	return p.list.Rows(e.Env, columns != nil, none, do, func(_ int, game *history.Record) *ui.Widget {
		date := e.Date(game.Date().Local())
		if columns == nil {
			moves := e.N("records.moves", game.FullMoves())
			return listing.TwoLines(p.players(game), ui.Line(p.result(game)), date, moves, p.remarks(game))
		}
		return ui.Row(12,
			columns[0].Cell(date, listing.Plain),
			columns[1].Cell(p.players(game), listing.Plain),
			columns[2].Cell(p.result(game)),
			columns[3].Cell(strconv.Itoa(game.FullMoves()), listing.Plain),
			columns[4].Cell(p.remarks(game), listing.Small))
	})
}

func (p *recordsPage) describe(game *history.Record) string {
	e := p.env
	result, _ := p.result(game)
	return listing.Spoken(e.Date(game.Date().Local()), p.players(game), result, e.N("records.moves", game.FullMoves()), p.remarks(game))
}
