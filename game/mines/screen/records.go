package screen

import (
	"context"
	"slices"
	"strconv"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
	"minemill/game/play/job"
	"minemill/game/shell"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// topTen is the length of a list of the best games.
const topTen = 10

// A recordsQuery is which games are listed, and in what order.
type recordsQuery struct {
	records.MinesFilter
	by       records.Column
	reversed bool
	top      bool // only the best few by that column
}

type recordsList = listing.Shown[recordsQuery, records.MinesRecord]

type recordsAnswer struct {
	list recordsList
	sums records.MinesSums
}

// recordsPage is the history of Minesweeper, one kind of board at a time.
type recordsPage struct {
	env   *Env
	query recordsQuery
	list  recordsList
	sums  records.MinesSums
	wins  winSums
	// anyImported stays set, so that the choice of source does not come and go.
	anyImported bool

	reading  job.Job[recordsAnswer]
	summing  job.Job[winSums]
	watching job.Job[records.MinesGame]
}

// RecordsPage returns the page at a kind of board, or for none at that of the next game.
func (e *Env) RecordsPage(board records.Board) shell.RecordsPage {
	if chosen := e.Prefs(); board == (records.Board{}) {
		board = records.Board{Size: chosen.MinesSize.Size, NoGuess: chosen.NoGuess}
	}
	return &recordsPage{env: e, query: recordsQuery{MinesFilter: records.MinesFilter{Board: board}}}
}

func (p *recordsPage) Commands() []ui.Command {
	return []ui.Command{{Name: p.env.T("coach.title"), Keys: ui.Keys("c"), Do: p.env.OpenCoach}}
}

func (p *recordsPage) Load() {
	q := p.query
	p.reading.Start(listing.Query(p.env.Store, func(ctx context.Context, r sqlite.Reader) (a recordsAnswer, err error) {
		a.list.Shelves, err = r.Shelves(ctx)
		if err != nil {
			return a, err
		}
		a.sums, err = r.MinesSums(ctx, q.MinesFilter)
		if err != nil {
			return a, err
		}
		filter, count := q.picks(a.sums)
		a.list.Games, err = listing.New(ctx, r, count, func(ctx context.Context, r sqlite.Reader, from int) ([]records.MinesRecord, error) {
			return r.MinesPage(ctx, filter, records.Page{By: q.by, Reversed: q.reversed, From: from, Len: listing.PageLen, Of: count})
		})
		return a, err
	}))
	// The plot needs every win, so the list does not wait for it.
	p.summing.Start(listing.Query(p.env.Store, func(ctx context.Context, r sqlite.Reader) (winSums, error) {
		wins, err := r.MinesWins(ctx, q.MinesFilter)
		return sumWins(wins, q.by == records.BySpeed), err
	}))
}

// picks returns the filter of the list, and its length. A top ten never mixes
// imported times with those set here.
func (q recordsQuery) picks(sums records.MinesSums) (records.MinesFilter, int) {
	filter := q.MinesFilter
	if !q.top {
		return filter, sums.Count(q.Results)
	}
	filter.Results = records.OnlyWon
	if sums.Ranked > 0 {
		filter.Source = records.Here
		return filter, min(sums.Ranked, topTen)
	}
	return filter, min(sums.ImportedWins, topTen)
}

func (p *recordsPage) Update() bool {
	e := p.env
	listed := p.reading.Poll(func(a recordsAnswer, err error) {
		a.list.Query, p.sums, p.anyImported = p.query, a.sums, p.anyImported || a.sums.Imported > 0
		p.list.Replace(a.list, err)
	})
	summed := p.summing.Poll(func(wins winSums, _ error) { p.wins = wins })
	watched := p.watching.Poll(func(game records.MinesGame, err error) {
		if err != nil {
			e.Notify(ui.Bad, e.T("records.gameUnreadable"))
			return
		}
		e.OpenReplay(Viewing{Game: game.Replay, Best: e.Store.Tally(p.query.Board).BestGame})
	})
	return p.list.Update(e.Store) || listed || summed || watched
}

func (p *recordsPage) watch(id records.ID) {
	stored := p.env.Store
	p.watching.Start(func(ctx context.Context) (records.MinesGame, error) { return stored.FinishedMines(ctx, id) })
}

func (p *recordsPage) Close() {
	p.reading.Cancel()
	p.summing.Cancel()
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
	sources := []ui.Option[records.Source]{
		shell.Option(records.Anywhere, e.T("records.anywhere")),
		shell.Option(records.Here, e.T("records.here")),
		shell.Option(records.Elsewhere, e.T("records.elsewhere")),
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
		listing.When(q.Source != records.Anywhere, sources[q.Source].Label))
	size := listing.Picker(e.Env, "size", e.T("records.size"), q.Board.Size, p.chooseSize, p.sizes()...)
	return ui.Column(4, ui.Row(ui.Gap, size.Rest(), filter), ui.If(active != "", ui.Note(active).Readable("active")))
}

// sizes returns the three usual sizes, and then every other that has been played.
func (p *recordsPage) sizes() (options []ui.Option[minesweeper.Size]) {
	sizes := []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()}
	for _, board := range append(slices.Clip(p.list.Shelves.Boards), p.query.Board) {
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
	board, played := records.Board{Size: size, NoGuess: p.query.Board.NoGuess}, p.list.Shelves.Boards
	if other := (records.Board{Size: size, NoGuess: !board.NoGuess}); !slices.Contains(played, board) && slices.Contains(played, other) {
		board = other
	}
	listing.Setting(p.Load, &p.query.Board)(board)
}

// An order is a way to list the games.
type order struct {
	by  records.Column
	top bool
}

func (p *recordsPage) chooseOrder(o order) {
	listing.Setting(p.Load, &p.query)(recordsQuery{p.query.MinesFilter, o.by, false, o.top})
}

// sortBy lists all games by a column, or turns the list round if it is sorted so.
func (p *recordsPage) sortBy(by records.Column) {
	q := p.query
	listing.Setting(p.Load, &p.query)(recordsQuery{q.MinesFilter, by, q.by == by && !q.reversed && !q.top, false})
}

func (p *recordsPage) listCard(wide bool) *ui.Widget {
	e, q := p.env, &p.query
	counted := func(results records.Results, id string) ui.Option[records.Results] {
		return shell.Option(results, e.T(id)+" ("+e.Whole(p.sums.Count(results))+")")
	}
	results := ui.If(!q.top, listing.Picker(e.Env, "results", e.T("records.result"), q.Results, listing.Setting(p.Load, &q.Results),
		counted(records.WonOrLost, "records.wonOrLost"),
		counted(records.OnlyWon, "records.wonGames"), counted(records.OnlyLost, "records.lostGames"),
		counted(records.OnlyGivenUp, "records.givenUpGames"), counted(records.AnyResult, "records.anyResult")))
	var hidden *ui.Widget
	if !q.top && q.Results == records.WonOrLost && p.sums.GivenUp > 0 {
		link := ui.Text(e.N("records.showGivenUp", p.sums.GivenUp), ui.Style{Size: 14, Ink: ui.AccentInk})
		hidden = ui.Row(0, link).Pad(listing.RowPad, 6).Pressable("givenUp", func() {
			listing.Setting(p.Load, &q.Results)(records.AnyResult)
			e.Focus("results")
		})
	}
	none := e.T("records.noMatch")
	if asked := p.list.Query; p.sums.Count(records.AnyResult) == 0 && !asked.NoFlags && asked.Source == records.Anywhere {
		return listing.Rows(e.Env, &p.list, wide, e.T("records.none"), p.narrowRow).Card()
	} else if asked.top {
		none = e.T("records.noTimes")
	}
	tops := []ui.Option[order]{
		shell.Option(order{records.ByTime, true}, e.T("records.topTime")),
		shell.Option(order{records.BySpeed, true}, e.T("records.topSpeed")),
	}
	if !wide {
		orders := listing.Picker(e.Env, "order", e.T("records.order"), order{q.by, q.top}, p.chooseOrder, append([]ui.Option[order]{
			shell.Option(order{by: records.ByDate}, e.T("records.byDate")),
			shell.Option(order{by: records.ByTime}, e.T("records.byTime")),
			shell.Option(order{by: records.ByThreeBV}, e.T("records.byThreeBV")),
			shell.Option(order{by: records.BySpeed}, e.T("records.bySpeed")),
			shell.Option(order{by: records.ByEfficiency}, e.T("records.byEfficiency")),
		}, tops...)...)
		return ui.Column(6, ui.Flow(ui.Gap, orders, results), hidden, listing.Rows(e.Env, &p.list, wide, none, p.narrowRow)).Card()
	}
	all := order{by: records.ByDate}
	chosen := all
	if q.top {
		chosen = order{q.by, true}
	}
	lists := ui.Choice("order", e.T("records.order"), chosen, p.chooseOrder,
		append([]ui.Option[order]{shell.Option(all, e.T("records.allGames"))}, tops...)...)
	columns := p.columns()
	row := func(i int, game records.MinesRecord) (*ui.Widget, func()) { return p.wideRow(columns, i, game) }
	return ui.Column(4, ui.Flow(12, lists.MinWidth(400), results, hidden), ui.If(p.list.Count() > 0, listing.Head(e.Env, columns)),
		listing.Rows(e.Env, &p.list, wide, none, row)).Card()
}

func (p *recordsPage) columns() []listing.Column {
	e, q := p.env, p.list.Query
	sorted := func(title string, width float64, align paint.Align, by records.Column) listing.Column {
		sorting := &listing.Sorting{Active: q.by == by, Rising: (by == records.ByTime) != q.reversed, Do: func() { p.sortBy(by) }}
		return listing.Column{Title: e.T(title), Width: width, Align: align, Sort: sorting}
	}
	return []listing.Column{
		sorted("records.date", 150, paint.Left, records.ByDate), sorted("records.time", 76, paint.Right, records.ByTime),
		sorted("figures.threeBV", 84, paint.Right, records.ByThreeBV), sorted("figures.speed", 80, paint.Right, records.BySpeed),
		sorted("figures.efficiency", 104, paint.Right, records.ByEfficiency), {Width: 12}, {Title: e.T("records.result"), Width: 80}, {},
	}
}

// remarks says what sets a game apart from a plain one.
func (p *recordsPage) remarks(game records.MinesRecord) string {
	e := p.env
	return listing.Dotted(
		listing.When(game.Imported, e.T("records.imported")), game.Player,
		listing.When(game.Daily != "", e.T("daily.title")),
		listing.When(game.Helped, e.T("records.helped")),
		listing.When(game.Result == records.Won && !game.Comparable() && !game.Helped && game.Daily == "", e.T("records.unranked")))
}

func (p *recordsPage) place(i int) string {
	return listing.When(p.list.Query.top, strconv.Itoa(i+1)+".  ")
}

func (p *recordsPage) wideRow(c []listing.Column, i int, game records.MinesRecord) (*ui.Widget, func()) {
	e, stats := p.env, game.Stats()
	threeBV := listing.When(game.Solved < game.ThreeBV, strconv.Itoa(game.Solved)+"/") + strconv.Itoa(game.ThreeBV)
	date := p.place(i) + e.Date(game.Ended.Local())
	speed := e.Text.Decimal(stats.Speed(), 2)
	efficiency := e.Text.Percent(stats.Efficiency(), 0)
	result, resultStyle := listing.ResultWord(e.Env, game.Result)
	row := ui.Row(12,
		c[0].Cell(date, listing.Plain),
		c[1].Cell(e.Seconds(game.Time()), ui.Style{Size: 15, Bold: game.Result == records.Won}),
		c[2].Cell(threeBV, listing.Plain), c[3].Cell(speed, listing.Plain), c[4].Cell(efficiency, listing.Plain),
		c[5].Cell("", listing.Plain), c[6].Cell(result, resultStyle),
		c[7].Cell(p.remarks(game), listing.Small), ui.Line(e.T("records.watch"), ui.Style{Size: 15, Ink: ui.AccentInk}))
	row.Label = listing.Spoken(date, result, e.WithUnit(e.Seconds(game.Time())),
		c[2].Title+" "+threeBV, c[3].Title+" "+speed, c[4].Title+" "+efficiency, p.remarks(game))
	return row, func() { p.watch(game.ID) }
}

func (p *recordsPage) narrowRow(i int, game records.MinesRecord) (*ui.Widget, func()) {
	e := p.env
	detail := e.T("figures.speed") + " " + e.Text.Decimal(game.Stats().Speed(), 2)
	switch p.list.Query.by {
	case records.ByThreeBV:
		detail = e.T("figures.threeBV") + " " + strconv.Itoa(game.ThreeBV)
	case records.ByEfficiency:
		detail = e.T("figures.efficiency") + " " + e.Text.Percent(game.Stats().Efficiency(), 0)
	}
	seconds := p.place(i) + e.WithUnit(e.Seconds(game.Time()))
	row := listing.TwoLines(seconds, ui.Line(listing.ResultWord(e.Env, game.Result)), e.Date(game.Ended.Local()), detail, p.remarks(game))
	return row, func() { p.watch(game.ID) }
}
