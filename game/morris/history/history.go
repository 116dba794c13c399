package history

import (
	"context"
	"slices"
	"time"

	"minemill/game/play"
	"minemill/game/store"
	"minemill/morris"
	"minemill/morris/pgn"
)

// History is Morris's part of a store.
type History struct {
	store *store.Store
	sums  *store.Sum[*Record, sums]
}

// New returns the history that a store holds.
func New(s *store.Store) *History { return &History{s, store.NewSum(s, Kind, sumUp)} }

// Keeper returns the keeper of a game that has just taken the board.
func (h *History) Keeper(game Game) *play.Keeper[Game] { return play.NewKeeper(h.store, game) }

// Unfinished returns the unfinished game, if there is one.
func (h *History) Unfinished() (Game, bool) {
	game, ok := h.store.Saved(ownSlot).Game.(Game)
	return game, ok
}

// Save makes a game the unfinished one. The caller must not change its moves afterwards.
func (h *History) Save(game Game) { h.store.Save(game) }

// End drops a game from its slot. It enters the records with its Outcome, unless it
// has no result, is practice, or has been counted before.
func (h *History) End(game Game) { h.store.End(game) }

// Finished reads a recorded game. The error is store.ErrNoSuchGame if it has been deleted.
func (h *History) Finished(ctx context.Context, id store.ID) (Game, error) {
	e, err := h.store.Entry(ctx, id)
	if err != nil {
		return Game{}, err
	}
	game, _, err := readEntry(e)
	return game, err
}

// Open returns the game of a file. If the records know it, it comes with their notes,
// and they gain the file's.
func (h *History) Open(ctx context.Context, tree *pgn.Tree, undated time.Time) (game Game, known bool, err error) {
	game = FromFile(tree, undated)
	e, known, err := h.store.Meet(ctx, game.entry())
	if err != nil {
		return game, false, err
	}
	if known {
		h.store.Update(e)
	}
	game, _, err = readEntry(e)
	return game, known, err
}

// Add puts a file's game or a study in the records.
func (h *History) Add(game Game) { h.store.Add(game.entry()) }

// KeepNotes adds a game's notes to the unfinished game or the record with its id.
// It brings back no game that has been deleted.
func (h *History) KeepNotes(game Game) {
	if unfinished, ok := h.Unfinished(); ok && unfinished.ID == game.ID {
		h.store.Save(unfinished.withNotesOf(game))
	}
	// Also for a game that has ended once, or that another window is ending.
	h.store.Update(game.entry())
}

// Has reports whether a game is in the records.
func (h *History) Has(id store.ID) bool { return h.store.Has(Kind, id) }

// Delete removes a game or a study from the records.
func (h *History) Delete(id store.ID) { h.store.Delete(Kind, id) }

// Whole reports whether the records have been read, so that their sums can be relied on.
func (h *History) Whole() bool { return h.store.ListError() == nil }

// Records returns every finished game and study, oldest first. The caller must not change them.
func (h *History) Records() []*Record { return h.sums.Get().records }

// RulesWithGames returns those of morris.Games that have a record, imported or not.
func (h *History) RulesWithGames() []morris.Rules { return slices.Clone(h.sums.Get().rules) }

// Score returns the scoreboard against an opponent in a game, which its house rules share.
// For Human it has the games without names, counted for White.
func (h *History) Score(rules morris.Rules, opponent Opponent) Score {
	return h.sums.Get().scores[scoreboard{rules: rules.Game(), opponent: opponent}]
}

// HasPlayed reports whether any scoreboard has a game.
func (h *History) HasPlayed() bool { return h.sums.Get().last != nil }

// LastPlayed returns the rules of the latest game played here, finished or not. The
// time is zero if there has been none.
func (h *History) LastPlayed() (rules morris.Rules, at time.Time) {
	if last := h.sums.Get().last; last != nil {
		rules, at = last.Rules, last.Ended
	}
	if saved := h.store.Saved(ownSlot); saved.At.After(at) {
		return saved.Game.(Game).Start.Rules(), saved.At
	}
	return rules, at
}

// ForgetNames takes the players' names out of the unfinished game.
func (h *History) ForgetNames() {
	game, ok := h.Unfinished()
	if !ok || game.WhiteName == "" && game.BlackName == "" {
		return
	}
	h.End(game) // it has no outcome, so this only empties the slot, whose notes would be merged back
	if game.HasNotes() {
		tree := game.treeOf(game.notes(), nil)
		tree.Tags = nil
		game = game.withNotes(pgn.NotesOf(tree))
	}
	game.WhiteName, game.BlackName = "", ""
	game.Changes++
	h.Save(game)
}
