package play

import "minemill/game/store"

// Unfinished is a game in progress, as it stood at one moment.
type Unfinished interface {
	store.Unfinished
	// Begun reports whether the player would mind losing the game.
	Begun() bool
}

// News is what another window has done to the game on the board.
type News int

// The kinds of news.
const (
	NoNews News = iota
	// SeenElsewhere says that the game has come no further, but may have gained help or notes.
	SeenElsewhere
	// PlayedElsewhere says that the board must show another state, or another game.
	PlayedElsewhere
	// EndedElsewhere says that the game is in the records, so that its result here cannot count.
	EndedElsewhere
)

// A Keeper saves the game on one board, and follows what other windows do to it.
// Each game that takes the board gets a new one.
type Keeper[G Unfinished] struct {
	store          *store.Store
	revision       uint64 // of the store, when it was last compared with the game
	progress       int    // the game's, when it was last saved or taken up
	hasSlot        bool   // the game has been in its slot
	endedElsewhere bool
}

// NewKeeper returns the keeper of a game that has just taken the board.
func NewKeeper[G Unfinished](s *store.Store, game G) *Keeper[G] {
	k := &Keeper[G]{store: s, progress: game.Progress()}
	stored, ok := k.Stored(game)
	k.hasSlot = ok && stored.GameID() == game.GameID()
	return k
}

// Stored returns what the store has in a game's slot.
func (k *Keeper[G]) Stored(game G) (stored G, ok bool) {
	stored, ok = k.store.Saved(game.Slot()).Game.(G)
	return stored, ok
}

// Save keeps the game. Once another game has taken its slot, only a move here wins
// that back: an idle window must not undo a busy one's work.
func (k *Keeper[G]) Save(game G) {
	stored, taken := k.Stored(game)
	ousted := k.hasSlot && (!taken || stored.GameID() != game.GameID())
	if k.endedElsewhere || ousted && game.Progress() <= k.progress {
		return
	}
	k.progress = game.Progress()
	k.hasSlot = true
	k.store.Save(game)
}

// EndedElsewhere reports whether another window ended the game first.
func (k *Keeper[G]) EndedElsewhere() bool { return k.endedElsewhere }

// Follow compares the game on the board with the store, and returns it as it should
// now be. A board on which nothing has happened takes up a game that another window begins.
func (k *Keeper[G]) Follow(game G) (G, News) {
	revision := k.store.Revision()
	if revision == k.revision || k.endedElsewhere {
		return game, NoNews
	}
	k.revision = revision
	if game.MayCount() && k.store.Has(game.Kind(), game.GameID()) {
		k.endedElsewhere = true
		return game, EndedElsewhere
	}
	stored, ok := k.Stored(game)
	switch {
	case !ok:
		return game, NoNews
	case stored.GameID() == game.GameID() && stored.Progress() > game.Progress():
		return stored.With(game).(G), PlayedElsewhere
	case stored.GameID() == game.GameID():
		return game.With(stored).(G), SeenElsewhere
	case game.MayCount() && !game.Begun() && stored.MayCount() && stored.Begun():
		return stored, PlayedElsewhere
	}
	return game, NoNews
}
