package history

import (
	"context"
	"slices"
	"time"

	"minemill/game/play"
	"minemill/game/store"
	"minemill/minesweeper/journey"
)

// History is Minesweeper's part of a store.
type History struct {
	store *store.Store
	sums  *store.Sum[*Record, sums]
}

// New returns the history that a store holds.
func New(s *store.Store) *History {
	work := func(records []*Record) sums { return sumUp(records, claimsIn(s)) }
	return &History{s, store.NewSum(s, Kind, work, claimKind)}
}

// Keeper returns the keeper of a game that has just taken the board.
func (h *History) Keeper(game Game) *play.Keeper[Game] { return play.NewKeeper(h.store, game) }

// Save keeps an unfinished game.
func (h *History) Save(game Game) { h.store.Save(game) }

// Unfinished returns the player's own unfinished game, if there is one.
func (h *History) Unfinished() (Game, bool) { return h.savedIn(ownSlot) }

// SavedDaily returns the unfinished try at a day's board, if there is one.
func (h *History) SavedDaily(date play.Date) (Game, bool) { return h.savedIn(dailySlot(date)) }

// SavedStage returns the unfinished try at a stage, if there is one.
func (h *History) SavedStage(stage journey.Stage) (Game, bool) { return h.savedIn(stageSlot(stage)) }

func (h *History) savedIn(slot store.Slot) (Game, bool) {
	game, ok := h.store.Saved(slot).Game.(Game)
	return game, ok
}

// An Ending is how a game that has just ended stands in the records.
type Ending struct {
	Record   Record
	Counted  bool // it enters the records
	Repeat   bool // it does not, as another window ended it first
	Rank, Of int  // its place among the ranked wins, itself included, or 0
	NewBest  bool
	Before   Tally // of its board
	Streak   int
	Unplaced bool // a win that has no rank or streak until the records have been read: see Place
}

// End ends a game: as won or lost if its replay is, and else as given up. It enters
// the records, unless it is practice, had no cell opened, or has been counted before.
func (h *History) End(game Game) Ending {
	if kept, ok := h.savedIn(game.Slot()); ok && kept.ID == game.ID {
		game = game.With(kept).(Game)
	}
	record, begun := game.Record(store.Now())
	e := Ending{Record: record, Before: h.Tally(game.Board())}
	if begun && game.MayCount() {
		e.Repeat = h.store.Has(Kind, game.ID)
		e.Counted = !e.Repeat
	}
	e.Unplaced = e.Counted && record.Result == play.Won && record.Stage == 0
	e = h.Place(e)
	h.store.End(game)
	return e
}

// Place sets an unplaced win beside the other games on its board, if the records have been
// read. Until then any win would seem the best.
func (h *History) Place(e Ending) Ending {
	if !e.Unplaced || h.store.ListError() != nil {
		return e
	}
	win, claims := &e.Record, h.Claims()
	others := only(h.Records(), func(r *Record) bool { return r.Board() == win.Board() && r.ID != win.ID && claims.IsMine(r) })
	e.Unplaced = false
	e.Before = Tally{}
	for _, r := range others {
		e.Before.add(r, claims)
	}
	e.Streak = e.Before.Streak + 1
	if win.Ranked {
		times := OnlyComparable.Pick(others)
		e.Rank = 1 + len(only(times, func(r *Record) bool { return r.Ms <= win.Ms }))
		e.Of = 1 + len(times)
		e.NewBest = e.Rank == 1
	}
	return e
}

// Finished reads a recorded game. The error is store.ErrNoSuchGame if it has been deleted.
func (h *History) Finished(ctx context.Context, id store.ID) (Game, error) {
	e, err := h.store.Entry(ctx, id)
	if err != nil {
		return Game{}, err
	}
	game, err := readGame(e.Game, e.Replay)
	game.Ended = RecordOf(e).Ended
	return game, err
}

// Delete removes a game from the records.
func (h *History) Delete(id store.ID) { h.store.Delete(Kind, id) }

// Records returns every finished game but the stages, oldest first. The caller must not change them.
func (h *History) Records() []*Record { return h.sums.Get().records }

// BoardsWithGames returns the boards that any game has, imported or not, smallest first.
func (h *History) BoardsWithGames() []Board { return slices.Clip(h.sums.Get().boards) }

// Tally returns the sums of the player's games on a kind of board.
func (h *History) Tally(board Board) Tally {
	if tally := h.sums.Get().tallies[board]; tally != nil {
		return *tally
	}
	return Tally{}
}

// Day returns how the daily board of a date has gone.
func (h *History) Day(date play.Date) Day { return h.sums.Get().days[date] }

// LastPlayed returns the time of the latest game played here, finished or not, and the board of
// the latest that was no stage. The time is zero if there has been none.
func (h *History) LastPlayed() (board Board, at time.Time) {
	sums := h.sums.Get()
	if sums.last != nil {
		at = sums.last.Ended
	}
	if sums.lastOffJourney != nil {
		board = sums.lastOffJourney.Board()
	}
	if saved := h.store.LastSaved(Kind); saved.At.After(at) && saved.Game.Progress() > 0 {
		at = saved.At
		if game := saved.Game.(Game); game.Stage == 0 {
			board = game.Board()
		}
	}
	return board, at
}
