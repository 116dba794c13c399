package screen

import (
	"context"
	"slices"
	"sync"
	"time"

	"minemill/game/mines/history"
	"minemill/game/play/job"
	"minemill/game/shell"
	"minemill/game/shell/listing"
	"minemill/game/store"
	"minemill/game/ui"
)

// A recordsQuery is which games are listed, and how.
type recordsQuery struct {
	history.Filter
	period   listing.Period
	results  history.Results
	by       sortKey
	reversed bool
	byDate   bool // the plot goes by date, and not by the number of the win
}

// answer returns the query's list, and what the games of its filter come to.
func (q recordsQuery) answer(records []*history.Record, claims history.Claims, now time.Time) ([]*history.Record, recordsSums) {
	q.Since = q.period.Since(now)
	picked := q.Pick(records, claims)
	var sums recordsSums
	var summing sync.WaitGroup
	summing.Go(func() {
		sums = sumUp(picked, q)
		if q.Whose != history.Others {
			sums.ofOthers = len(history.Filter{Board: q.Board, Whose: history.Others}.Pick(records, claims))
		}
	})
	games := q.results.Pick(picked)
	if q.by == byDate {
		slices.Reverse(games)
	} else {
		history.SortByBest(games, figureColumns[q.by].merit)
	}
	if q.reversed {
		slices.Reverse(games)
	}
	summing.Wait()
	return games, sums
}

// recordsPage is the history of Minesweeper, one kind of board at a time.
type recordsPage struct {
	env      *Env
	query    recordsQuery
	list     listing.List[recordsQuery, *history.Record, recordsSums]
	watching job.Job[history.Game]
}

// RecordsPage returns the page at the board of an entry, or else at the one last played or chosen.
func (e *Env) RecordsPage(like store.Entry) shell.RecordsPage {
	p := &recordsPage{env: e}
	board, played := e.History.LastPlayed()
	if played.IsZero() {
		board = e.Prefs().Board()
	}
	p.query.Board = board
	if records := e.History.Records(); len(records) > 0 && !slices.Contains(e.History.BoardsWithGames(), board) {
		p.goTo(records[len(records)-1])
	}
	if record := history.RecordOf(like); record.ID != "" {
		p.goTo(&record)
	}
	return p
}

// goTo sets the query so that it lists a game.
func (p *recordsPage) goTo(game *history.Record) {
	p.query.Board = game.Board()
	p.query.Whose = history.Mine
	if !p.env.History.Claims().IsMine(game) {
		p.query.Whose = history.Others
	}
}

func (p *recordsPage) Empty() bool { return len(p.env.History.Records()) == 0 }

func (p *recordsPage) Commands() []ui.Command {
	e := p.env
	return []ui.Command{
		{Name: e.T("coach.title"), Keys: ui.Keys("c"), Do: p.openCoach},
		{Name: e.T("records.names"), Disabled: len(e.History.Players()) == 0, Do: func() { p.showNames(e.History.Players()) }},
		{Name: e.T("records.saveReplays"), Disabled: len(p.list.Games) == 0, Do: p.saveReplays},
		p.list.DeleteCommand(e.Env),
	}
}

func (p *recordsPage) openCoach() { p.env.OpenCoachAt(p.query.Board) }

func (p *recordsPage) Load() {
	q, stored, now := p.query, p.env.History, p.env.Now
	p.list.Ask(q, func() ([]*history.Record, recordsSums) { return q.answer(stored.Records(), stored.Claims(), now) })
}

func (p *recordsPage) Update() bool {
	e := p.env
	plot := p.list.Sums.plot
	listed := p.list.Update()
	p.list.Sums.plot.KeepFocus(plot)
	watched := p.watching.Poll(func(game history.Game, err error) {
		if err != nil {
			e.Notify(ui.Bad, e.T("records.gameUnreadable"))
			return
		}
		e.OpenReplay(viewingOf(game))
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
