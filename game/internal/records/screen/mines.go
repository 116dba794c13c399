package screen

import (
	"context"
	"slices"
	"strconv"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
	"minemill/game/job"
	minesscreen "minemill/game/mines/screen"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// topTen is the length of a list of the best games.
const topTen = 10

// A minesQuery is which games are listed, and in what order.
type minesQuery struct {
	records.MinesFilter
	by       records.Column
	reversed bool
	top      bool // only the best few by that column
}

type minesList = shown[minesQuery, records.MinesRecord]

type minesAnswer struct {
	list minesList
	sums records.MinesSums
}

// minesPage is the history of Minesweeper, one kind of board at a time.
type minesPage struct {
	env   *scene.Env
	query minesQuery
	list  minesList
	sums  records.MinesSums
	wins  winSums
	// anyImported stays set, so that the choice of source does not come and go.
	anyImported bool

	listing  job.Job[minesAnswer]
	summing  job.Job[winSums]
	watching job.Job[records.MinesGame]
}

func newMinesPage(env *scene.Env, board records.Board) *minesPage {
	return &minesPage{env: env, query: minesQuery{MinesFilter: records.MinesFilter{Board: board}}}
}

func (p *minesPage) load() {
	q := p.query
	p.listing.Start(query(p.env.Store, func(ctx context.Context, r sqlite.Reader) (a minesAnswer, err error) {
		if a.list.shelves, err = r.Shelves(ctx); err != nil {
			return a, err
		}
		if a.sums, err = r.MinesSums(ctx, q.MinesFilter); err != nil {
			return a, err
		}
		filter, count := q.picks(a.sums)
		a.list.games, err = newListing(ctx, r, count, func(ctx context.Context, r sqlite.Reader, from int) ([]records.MinesRecord, error) {
			return r.MinesPage(ctx, filter, records.Page{By: q.by, Reversed: q.reversed, From: from, Len: pageLen, Of: count})
		})
		return a, err
	}))
	// The plot needs every win, so the list does not wait for it.
	p.summing.Start(query(p.env.Store, func(ctx context.Context, r sqlite.Reader) (winSums, error) {
		wins, err := r.MinesWins(ctx, q.MinesFilter)
		return sumWins(wins, q.by == records.BySpeed), err
	}))
}

// picks returns the filter of the list, and its length. A top ten never mixes
// imported times with those set here.
func (q minesQuery) picks(sums records.MinesSums) (records.MinesFilter, int) {
	filter := q.MinesFilter
	if !q.top {
		return filter, sums.Count(q.Results)
	}
	if filter.Results = records.OnlyWon; sums.Ranked > 0 {
		filter.Source = records.Here
		return filter, min(sums.Ranked, topTen)
	}
	return filter, min(sums.ImportedWins, topTen)
}

func (p *minesPage) update() bool {
	e := p.env
	listed := p.listing.Poll(func(a minesAnswer, err error) {
		a.list.query, p.sums, p.anyImported = p.query, a.sums, p.anyImported || a.sums.Imported > 0
		p.list.replace(a.list, err)
	})
	summed := p.summing.Poll(func(wins winSums, _ error) { p.wins = wins })
	watched := p.watching.Poll(func(game records.MinesGame, err error) {
		if err != nil {
			e.Notify(ui.Bad, e.T("records.gameUnreadable"))
			return
		}
		e.Go(route.MinesReplay{Game: game.Replay, Best: e.Store.Tally(p.query.Board).BestGame})
	})
	return p.list.update(e.Store) || listed || summed || watched
}

func (p *minesPage) watch(id records.ID) {
	stored := p.env.Store
	p.watching.Start(func(ctx context.Context) (records.MinesGame, error) { return stored.FinishedMines(ctx, id) })
}

func (p *minesPage) close() {
	p.listing.Cancel()
	p.summing.Cancel()
	p.watching.Cancel()
	p.list.close()
}

func (p *minesPage) view(wide bool) *ui.Widget {
	return ui.Column(12, p.filters(wide), p.sumsCard(wide), p.listCard(wide).Grow())
}

// filters returns the controls that pick the games of both the sums and the list.
func (p *minesPage) filters(wide bool) *ui.Widget {
	e, q := p.env, &p.query
	switches := func() []*ui.Widget {
		return []*ui.Widget{
			ui.Switch("noGuess", e.T("mines.noGuess"), q.Board.NoGuess, setting(p, &q.Board.NoGuess)),
			ui.Switch("noFlags", e.T("records.noFlags"), q.NoFlags, setting(p, &q.NoFlags)),
		}
	}
	sources := []ui.Option[records.Source]{
		option(records.Anywhere, e.T("records.anywhere")), option(records.Here, e.T("records.here")), option(records.Elsewhere, e.T("records.elsewhere")),
	}
	if wide {
		source := ui.If(p.anyImported, picker(e, "source", e.T("records.source"), q.Source, setting(p, &q.Source), sources...))
		return ui.Flow(14, slices.Concat([]*ui.Widget{p.sizeChoice().MinWidth(380)}, switches(), []*ui.Widget{source})...)
	}
	filter := filterButton(e, func() []*ui.Widget {
		return append(switches(), ui.If(p.anyImported, picker(e, "source", e.T("records.source"), q.Source, setting(p, &q.Source), sources...)))
	})
	active := dotted(when(q.Board.NoGuess, e.T("mines.noGuess")), when(q.NoFlags, e.T("records.noFlags")), when(q.Source != records.Anywhere, sources[q.Source].Label))
	size := picker(e, "size", e.T("records.size"), q.Board.Size, p.chooseSize, p.sizes()...)
	return ui.Column(4, ui.Row(ui.Gap, size.Rest(), filter), ui.If(active != "", ui.Note(active).Readable("active")))
}

// sizes returns the three usual sizes, and then every other that has been played.
func (p *minesPage) sizes() (options []ui.Option[minesweeper.Size]) {
	sizes := []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()}
	for _, board := range append(slices.Clip(p.list.shelves.Boards), p.query.Board) {
		if !slices.Contains(sizes, board.Size) {
			sizes = append(sizes, board.Size)
		}
	}
	for _, size := range sizes {
		options = append(options, option(size, minesscreen.SizeName(p.env, size)))
	}
	return options
}

// sizeChoice has room for one more size than the usual three. Several are behind a menu.
func (p *minesPage) sizeChoice() *ui.Widget {
	const usual = 3
	e, chosen, all := p.env, p.query.Board.Size, p.sizes()
	if len(all) <= usual+1 {
		return ui.Choice("size", e.T("records.size"), chosen, p.chooseSize, all...)
	}
	other := option(minesweeper.Size{}, e.T("records.otherSize"))
	if i := slices.IndexFunc(all, func(o ui.Option[minesweeper.Size]) bool { return o.Value == chosen }); i >= usual {
		other = all[i]
	}
	return ui.Choice("size", e.T("records.size"), chosen, func(size minesweeper.Size) {
		if size == other.Value {
			openOptions(e, "size/"+strconv.Itoa(usual), e.T("records.size"), p.chooseSize, all[usual:])
		} else {
			p.chooseSize(size)
		}
	}, append(all[:usual:usual], other)...)
}

// chooseSize also flips No guessing if the size has been played only the other way.
func (p *minesPage) chooseSize(size minesweeper.Size) {
	board, played := records.Board{Size: size, NoGuess: p.query.Board.NoGuess}, p.list.shelves.Boards
	if other := (records.Board{Size: size, NoGuess: !board.NoGuess}); !slices.Contains(played, board) && slices.Contains(played, other) {
		board = other
	}
	setting(p, &p.query.Board)(board)
}

// An order is a way to list the games.
type order struct {
	by  records.Column
	top bool
}

func (p *minesPage) chooseOrder(o order) {
	setting(p, &p.query)(minesQuery{p.query.MinesFilter, o.by, false, o.top})
}

// sortBy lists all games by a column, or turns the list round if it is sorted so.
func (p *minesPage) sortBy(by records.Column) {
	q := p.query
	setting(p, &p.query)(minesQuery{q.MinesFilter, by, q.by == by && !q.reversed && !q.top, false})
}

func (p *minesPage) listCard(wide bool) *ui.Widget {
	e, q := p.env, &p.query
	counted := func(results records.Results, id string) ui.Option[records.Results] {
		return option(results, e.T(id)+" ("+whole(e, p.sums.Count(results))+")")
	}
	results := ui.If(!q.top, picker(e, "results", e.T("records.result"), q.Results, setting(p, &q.Results),
		counted(records.WonOrLost, "records.wonOrLost"), counted(records.OnlyWon, "records.wonGames"), counted(records.OnlyLost, "records.lostGames"),
		counted(records.OnlyGivenUp, "records.givenUpGames"), counted(records.AnyResult, "records.anyResult")))
	var hidden *ui.Widget
	if !q.top && q.Results == records.WonOrLost && p.sums.GivenUp > 0 {
		hidden = ui.Row(0, ui.Text(e.N("records.showGivenUp", p.sums.GivenUp), ui.Style{Size: 14, Ink: ui.AccentInk})).Pad(rowPad, 6).
			Pressable("givenUp", func() { setting(p, &q.Results)(records.AnyResult); e.Focus("results") })
	}
	none := e.T("records.noMatch")
	if asked := p.list.query; p.sums.Count(records.AnyResult) == 0 && !asked.NoFlags && asked.Source == records.Anywhere {
		return gameList(e, &p.list, wide, e.T("records.none"), p.narrowRow).Card()
	} else if asked.top {
		none = e.T("records.noTimes")
	}
	tops := []ui.Option[order]{option(order{records.ByTime, true}, e.T("records.topTime")), option(order{records.BySpeed, true}, e.T("records.topSpeed"))}
	if !wide {
		orders := picker(e, "order", e.T("records.order"), order{q.by, q.top}, p.chooseOrder, append([]ui.Option[order]{
			option(order{by: records.ByDate}, e.T("records.byDate")), option(order{by: records.ByTime}, e.T("records.byTime")),
			option(order{by: records.ByThreeBV}, e.T("records.byThreeBV")), option(order{by: records.BySpeed}, e.T("records.bySpeed")),
			option(order{by: records.ByEfficiency}, e.T("records.byEfficiency")),
		}, tops...)...)
		return ui.Column(6, ui.Flow(ui.Gap, orders, results), hidden, gameList(e, &p.list, wide, none, p.narrowRow)).Card()
	}
	all := order{by: records.ByDate}
	chosen := all
	if q.top {
		chosen = order{q.by, true}
	}
	lists := ui.Choice("order", e.T("records.order"), chosen, p.chooseOrder,
		append([]ui.Option[order]{option(all, e.T("records.allGames"))}, tops...)...)
	columns := p.columns()
	return ui.Column(4, ui.Flow(12, lists.MinWidth(400), results, hidden), ui.If(p.list.count() > 0, tableHead(e, columns)),
		gameList(e, &p.list, wide, none, func(i int, game records.MinesRecord) (*ui.Widget, func()) { return p.wideRow(columns, i, game) })).Card()
}

func (p *minesPage) columns() []column {
	e, q := p.env, p.list.query
	sorted := func(title string, width float64, align paint.Align, by records.Column) column {
		return column{e.T(title), width, align, &sorting{q.by == by, (by == records.ByTime) != q.reversed, func() { p.sortBy(by) }}}
	}
	return []column{
		sorted("records.date", 150, paint.Left, records.ByDate), sorted("records.time", 76, paint.Right, records.ByTime),
		sorted("figures.threeBV", 84, paint.Right, records.ByThreeBV), sorted("figures.speed", 80, paint.Right, records.BySpeed),
		sorted("figures.efficiency", 104, paint.Right, records.ByEfficiency), {width: 12}, {title: e.T("records.result"), width: 80}, {},
	}
}

// remarks says what sets a game apart from a plain one.
func (p *minesPage) remarks(game records.MinesRecord) string {
	e := p.env
	return dotted(when(game.Imported, e.T("records.imported")), game.Player, when(game.Daily != "", e.T("daily.title")), when(game.Helped, e.T("records.helped")),
		when(game.Result == records.Won && !game.Comparable() && !game.Helped && game.Daily == "", e.T("records.unranked")))
}

func (p *minesPage) place(i int) string { return when(p.list.query.top, strconv.Itoa(i+1)+".  ") }

func (p *minesPage) wideRow(c []column, i int, game records.MinesRecord) (*ui.Widget, func()) {
	e, stats := p.env, game.Stats()
	threeBV := when(game.Solved < game.ThreeBV, strconv.Itoa(game.Solved)+"/") + strconv.Itoa(game.ThreeBV)
	date, speed, efficiency := p.place(i)+e.Date(game.Ended.Local()), e.Text.Decimal(stats.Speed(), 2), e.Text.Percent(stats.Efficiency(), 0)
	result, resultStyle := resultWord(e, game.Result)
	row := ui.Row(12, c[0].cell(date, plain), c[1].cell(e.Seconds(game.Time()), ui.Style{Size: 15, Bold: game.Result == records.Won}),
		c[2].cell(threeBV, plain), c[3].cell(speed, plain), c[4].cell(efficiency, plain), c[5].cell("", plain), c[6].cell(result, resultStyle),
		c[7].cell(p.remarks(game), small), ui.Line(e.T("records.watch"), ui.Style{Size: 15, Ink: ui.AccentInk}))
	row.Label = spoken(date, result, e.WithUnit(e.Seconds(game.Time())), c[2].title+" "+threeBV, c[3].title+" "+speed, c[4].title+" "+efficiency, p.remarks(game))
	return row, func() { p.watch(game.ID) }
}

func (p *minesPage) narrowRow(i int, game records.MinesRecord) (*ui.Widget, func()) {
	e := p.env
	detail := e.T("figures.speed") + " " + e.Text.Decimal(game.Stats().Speed(), 2)
	switch p.list.query.by {
	case records.ByThreeBV:
		detail = e.T("figures.threeBV") + " " + strconv.Itoa(game.ThreeBV)
	case records.ByEfficiency:
		detail = e.T("figures.efficiency") + " " + e.Text.Percent(game.Stats().Efficiency(), 0)
	}
	row := twoLines(p.place(i)+e.WithUnit(e.Seconds(game.Time())), ui.Line(resultWord(e, game.Result)), e.Date(game.Ended.Local()), detail, p.remarks(game))
	return row, func() { p.watch(game.ID) }
}
