package screen

import (
	"context"
	"slices"
	"strconv"

	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/game/store"

	"minemill/game/play/job"
	"minemill/game/shell"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// topTen is the length of a list of the best games.
const topTen = 10

// A sortKey is what a list is sorted by.
type sortKey int

// The keys. Each puts the best game first, or the latest.
const (
	byDate sortKey = iota
	byTime
	byThreeBV
	bySpeed
	byEfficiency
)

// figure returns a number that is highest for the best game.
func (k sortKey) figure(r *history.Record) float64 {
	switch k {
	case byThreeBV:
		return float64(r.ThreeBV)
	case bySpeed:
		return r.Figures().Speed()
	case byEfficiency:
		return r.Figures().Efficiency()
	}
	return -float64(r.Ms)
}

// A recordsQuery is which games are listed, and in what order.
type recordsQuery struct {
	history.Filter
	order
	results  history.Results
	reversed bool
}

// list returns the query's list of the games that its filter has picked.
func (q recordsQuery) list(games []*history.Record) []*history.Record {
	if q.top {
		games = history.OnlyComparable.Pick(games)
		// A top ten never mixes imported times with those set here.
		if own := (history.Filter{Board: q.Board, Source: history.Here}).Pick(games); len(own) > 0 {
			games = own
		}
		history.SortByBest(games, q.by.figure)
		return games[:min(len(games), topTen)]
	}
	games = q.results.Pick(games)
	if q.by == byDate {
		slices.Reverse(games)
	} else {
		history.SortByBest(games, q.by.figure)
	}
	if q.reversed {
		slices.Reverse(games)
	}
	return games
}

// recordsPage is the history of Minesweeper, one kind of board at a time.
type recordsPage struct {
	env   *Env
	query recordsQuery
	list  listing.List[recordsQuery, *history.Record, recordsSums]
	// anyImported stays set, so that the choice of source does not come and go.
	anyImported bool
	watching    job.Job[history.Game]
}

// RecordsPage returns the page at the board of an entry, or else at the one last played or chosen.
func (e *Env) RecordsPage(like store.Entry) shell.RecordsPage {
	board, played := e.History.LastPlayed()
	if chosen := e.Prefs(); played.IsZero() {
		board = history.Board{Size: chosen.MinesSize.Size, NoGuess: chosen.NoGuess}
	}
	if records := e.History.Records(); len(records) > 0 && !slices.Contains(e.History.BoardsWithGames(), board) {
		board = records[len(records)-1].Board()
	}
	if record := history.RecordOf(like); record.ID != "" {
		board = record.Board()
	}
	return &recordsPage{env: e, query: recordsQuery{Filter: history.Filter{Board: board}}}
}

func (p *recordsPage) Empty() bool { return len(p.env.History.Records()) == 0 }

func (p *recordsPage) Commands() []ui.Command {
	return []ui.Command{{Name: p.env.T("coach.title"), Keys: ui.Keys("c"), Do: p.env.OpenCoach}, p.list.DeleteCommand(p.env.Env)}
}

func (p *recordsPage) Load() {
	q, stored := p.query, p.env.History
	p.list.Ask(q, func() ([]*history.Record, recordsSums) {
		games := q.Pick(stored.Records())
		return q.list(games), sumUp(games, q.by == bySpeed)
	})
}

func (p *recordsPage) Update() bool {
	e := p.env
	listed := p.list.Update()
	p.anyImported = p.anyImported || p.list.Sums.counts.Imported > 0
	watched := p.watching.Poll(func(game history.Game, err error) {
		if err != nil {
			e.Notify(ui.Bad, e.T("records.gameUnreadable"))
			return
		}
		e.OpenReplay(Viewing{Game: game.Recording(), Best: e.History.Tally(p.query.Board).BestGame})
	})
	return listed || watched
}

func (p *recordsPage) watch(id store.ID) {
	stored := p.env.History
	p.watching.Start(func(ctx context.Context) (history.Game, error) { return stored.Finished(ctx, id) })
}

func (p *recordsPage) Close() {
	p.watching.Cancel()
	p.list.Close()
}

func (p *recordsPage) View(wide bool) *ui.Widget {
	return ui.Column(12, p.filters(wide), p.sumsCard(wide), p.listCard(wide).Grow())
}

// filters returns the controls that pick the games of both the sums and the list.
func (p *recordsPage) filters(wide bool) *ui.Widget {
	e, q := p.env, &p.query
	switches := func() []*ui.Widget {
		return []*ui.Widget{
			ui.Switch("noGuess", e.T("mines.noGuess"), q.Board.NoGuess, listing.Setting(p.Load, &q.Board.NoGuess)),
			ui.Switch("noFlags", e.T("records.noFlags"), q.NoFlags, listing.Setting(p.Load, &q.NoFlags)),
		}
	}
	sources := []ui.Option[history.Source]{
		shell.Option(history.Anywhere, e.T("records.anywhere")),
		shell.Option(history.Here, e.T("records.here")),
		shell.Option(history.Elsewhere, e.T("records.elsewhere")),
	}
	source := func() *ui.Widget {
		choose := listing.Setting(p.Load, &q.Source)
		return ui.If(p.anyImported, listing.Picker(e.Env, "source", e.T("records.source"), q.Source, choose, sources...))
	}
	if wide {
		return ui.Flow(14, slices.Concat([]*ui.Widget{p.sizeChoice().MinWidth(380)}, switches(), []*ui.Widget{source()})...)
	}
	filter := listing.FilterButton(e.Env, func() []*ui.Widget { return append(switches(), source()) })
	active := listing.Dotted(
		listing.When(q.Board.NoGuess, e.T("mines.noGuess")),
		listing.When(q.NoFlags, e.T("records.noFlags")),
		listing.When(q.Source != history.Anywhere, sources[q.Source].Label))
	size := listing.Picker(e.Env, "size", e.T("records.size"), q.Board.Size, p.chooseSize, p.sizes()...)
	return ui.Column(4, ui.Row(ui.Gap, size.Rest(), filter), ui.If(active != "", ui.Note(active).Readable("active")))
}

// sizes returns the three usual sizes, and then every other that has been played.
func (p *recordsPage) sizes() (options []ui.Option[minesweeper.Size]) {
	sizes := []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()}
	for _, board := range append(p.env.History.BoardsWithGames(), p.query.Board) {
		if !slices.Contains(sizes, board.Size) {
			sizes = append(sizes, board.Size)
		}
	}
	for _, size := range sizes {
		options = append(options, shell.Option(size, sizeName(p.env, size)))
	}
	return options
}

// sizeChoice has room for one more size than the usual three. Several are behind a menu.
func (p *recordsPage) sizeChoice() *ui.Widget {
	const usual = 3
	e, chosen, all := p.env, p.query.Board.Size, p.sizes()
	if len(all) <= usual+1 {
		return ui.Choice("size", e.T("records.size"), chosen, p.chooseSize, all...)
	}
	other := shell.Option(minesweeper.Size{}, e.T("records.otherSize"))
	if i := slices.IndexFunc(all, func(o ui.Option[minesweeper.Size]) bool { return o.Value == chosen }); i >= usual {
		other = all[i]
	}
	return ui.Choice("size", e.T("records.size"), chosen, func(size minesweeper.Size) {
		if size == other.Value {
			listing.OpenOptions(e.Env, "size/"+strconv.Itoa(usual), e.T("records.size"), p.chooseSize, all[usual:])
		} else {
			p.chooseSize(size)
		}
	}, append(all[:usual:usual], other)...)
}

// chooseSize also flips No guessing if the size has been played only the other way.
func (p *recordsPage) chooseSize(size minesweeper.Size) {
	board, played := history.Board{Size: size, NoGuess: p.query.Board.NoGuess}, p.env.History.BoardsWithGames()
	if other := (history.Board{Size: size, NoGuess: !board.NoGuess}); !slices.Contains(played, board) && slices.Contains(played, other) {
		board = other
	}
	listing.Setting(p.Load, &p.query.Board)(board)
}

// An order is a way to list the games.
type order struct {
	by  sortKey
	top bool
}

func (p *recordsPage) chooseOrder(o order) {
	listing.Setting(p.Load, &p.query)(recordsQuery{p.query.Filter, o, p.query.results, false})
}

// sortBy lists all games by a column, or turns the list round if it is sorted so.
func (p *recordsPage) sortBy(by sortKey) {
	q := p.query
	listing.Setting(p.Load, &p.query)(recordsQuery{q.Filter, order{by: by}, q.results, q.by == by && !q.reversed && !q.top})
}

func (p *recordsPage) listCard(wide bool) *ui.Widget {
	e, q := p.env, &p.query
	counted := func(results history.Results, id string) ui.Option[history.Results] {
		return shell.Option(results, e.T(id)+" ("+e.Whole(p.list.Sums.counts.Of(results))+")")
	}
	results := ui.If(!q.top, listing.Picker(e.Env, "results", e.T("records.result"), q.results, listing.Setting(p.Load, &q.results),
		counted(history.WonOrLost, "records.wonOrLost"),
		counted(history.OnlyWon, "records.wonGames"), counted(history.OnlyLost, "records.lostGames"),
		counted(history.OnlyGivenUp, "records.givenUpGames"), counted(history.AnyResult, "records.anyResult")))
	var hidden *ui.Widget
	if !q.top && q.results == history.WonOrLost && p.list.Sums.counts.GivenUp > 0 {
		link := ui.Text(e.N("records.showGivenUp", p.list.Sums.counts.GivenUp), ui.Style{Size: 14, Ink: ui.AccentInk})
		hidden = ui.Row(0, link).Pad(listing.RowPad, 6).Pressable("givenUp", func() {
			listing.Setting(p.Load, &q.results)(history.AnyResult)
			e.Focus("results")
		})
	}
	none := e.T("records.noMatch")
	if asked := p.list.Query; p.list.Sums.counts.Of(history.AnyResult) == 0 && !asked.NoFlags && asked.Source == history.Anywhere {
		return p.rows(wide, e.T("records.none")).Card()
	}
	if p.list.Query.top {
		none = e.T("records.noTimes")
	}
	tops := []ui.Option[order]{
		shell.Option(order{byTime, true}, e.T("records.topTime")),
		shell.Option(order{bySpeed, true}, e.T("records.topSpeed")),
	}
	if !wide {
		orders := listing.Picker(e.Env, "order", e.T("records.order"), q.order, p.chooseOrder, append([]ui.Option[order]{
			shell.Option(order{by: byDate}, e.T("records.byDate")),
			shell.Option(order{by: byTime}, e.T("records.byTime")),
			shell.Option(order{by: byThreeBV}, e.T("records.byThreeBV")),
			shell.Option(order{by: bySpeed}, e.T("records.bySpeed")),
			shell.Option(order{by: byEfficiency}, e.T("records.byEfficiency")),
		}, tops...)...)
		return ui.Column(6, ui.Flow(ui.Gap, orders, results), hidden, p.rows(wide, none)).Card()
	}
	all := order{by: byDate}
	chosen := all
	if q.top {
		chosen = order{q.by, true}
	}
	lists := ui.Choice("order", e.T("records.order"), chosen, p.chooseOrder,
		append([]ui.Option[order]{shell.Option(all, e.T("records.allGames"))}, tops...)...)
	head := ui.If(len(p.list.Games) > 0, listing.Head(e.Env, p.columns()))
	return ui.Column(4, ui.Flow(12, lists.MinWidth(400), results, hidden), head, p.rows(wide, none)).Card()
}

func (p *recordsPage) columns() []listing.Column {
	e, q := p.env, p.list.Query
	sorted := func(title string, width float64, align paint.Align, by sortKey) listing.Column {
		sorting := &listing.Sorting{Active: q.by == by, Rising: (by == byTime) != q.reversed, Do: func() { p.sortBy(by) }}
		return listing.Column{Title: e.T(title), Width: width, Align: align, Sort: sorting}
	}
	return []listing.Column{
		sorted("records.date", 150, paint.Left, byDate), sorted("records.time", 76, paint.Right, byTime),
		sorted("figures.threeBV", 84, paint.Right, byThreeBV), sorted("figures.speed", 80, paint.Right, bySpeed),
		sorted("figures.efficiency", 104, paint.Right, byEfficiency), {Width: 12}, {Title: e.T("records.result"), Width: 80}, {},
	}
}

// remarks says what sets a game apart from a plain one.
func (p *recordsPage) remarks(game *history.Record) string {
	e := p.env
	return listing.Dotted(
		listing.When(game.Imported, e.T("records.imported")), game.Player,
		listing.When(game.Daily != "", e.T("daily.title")),
		listing.When(game.Helped, e.T("records.helped")),
		listing.When(game.Result == play.Won && !game.Comparable() && !game.Helped && game.Daily == "", e.T("records.unranked")))
}

func (p *recordsPage) place(i int) string {
	return listing.When(p.list.Query.top, listing.Place(i))
}

func (p *recordsPage) rows(wide bool, none string) *ui.Widget {
	do := listing.Actions[*history.Record]{
		Ranked:   p.list.Query.top,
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

// figure returns one of a game's figures, and its name.
func (p *recordsPage) figure(key sortKey, game *history.Record) (name, value string) {
	e := p.env
	switch key {
	case byThreeBV:
		solved := listing.When(game.Solved < game.ThreeBV, strconv.Itoa(game.Solved)+"/")
		return e.T("figures.threeBV"), solved + strconv.Itoa(game.ThreeBV)
	case byEfficiency:
		return e.T("figures.efficiency"), e.Text.Percent(game.Figures().Efficiency(), 0)
	}
	return e.T("figures.speed"), e.Text.Decimal(game.Figures().Speed(), 2)
}

var figureKeys = []sortKey{byThreeBV, bySpeed, byEfficiency}

func (p *recordsPage) describe(game *history.Record) string {
	e := p.env
	result, _ := listing.ResultWord(e.Env, game.Result)
	parts := []string{e.Date(game.Ended.Local()), result, e.WithUnit(e.Seconds(game.Time()))}
	for _, key := range figureKeys {
		name, value := p.figure(key, game)
		parts = append(parts, name+" "+value)
	}
	return listing.Spoken(append(parts, p.remarks(game))...)
}

func (p *recordsPage) wideRow(i int, game *history.Record) *ui.Widget {
	e, columns := p.env, p.columns()
	var cells []*ui.Widget
	add := func(text string, style ui.Style) { cells = append(cells, columns[len(cells)].Cell(text, style)) }
	add(p.place(i)+e.Date(game.Ended.Local()), listing.Plain)
	add(e.Seconds(game.Time()), ui.Style{Size: 15, Bold: game.Result == play.Won})
	for _, key := range figureKeys {
		_, value := p.figure(key, game)
		add(value, listing.Plain)
	}
	add("", listing.Plain)
	add(listing.ResultWord(e.Env, game.Result))
	add(p.remarks(game), listing.Small)
	return ui.Row(12, cells...)
}

func (p *recordsPage) narrowRow(i int, game *history.Record) *ui.Widget {
	e := p.env
	name, value := p.figure(p.list.Query.by, game)
	seconds := p.place(i) + e.WithUnit(e.Seconds(game.Time()))
	result := ui.Line(listing.ResultWord(e.Env, game.Result))
	return listing.TwoLines(seconds, result, e.Date(game.Ended.Local()), name+" "+value, p.remarks(game))
}
