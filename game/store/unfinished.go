package store

import (
	"slices"
	"time"
)

// A Slot is a place for one unfinished game.
type Slot string

// Unfinished is a game in progress, as it stood at one moment. It never changes,
// so goroutines may share it.
type Unfinished interface {
	Kind() Kind
	Slot() Slot
	GameID() ID
	// Progress rises with each thing that the player does in the game.
	Progress() int
	// With returns this copy of a game with the help and the notes of another copy.
	With(other Unfinished) Unfinished
	// MayCount reports whether the game's end would enter the records. A game that
	// may not can be kept though its id is in them, as after its end was undone.
	MayCount() bool
	// Entry returns what enters the records if the game ends here.
	Entry(ended time.Time) (e Entry, counts bool)
	// Encode returns the game as JSON, and what its replay has gained since the copy
	// that was last written, which may be nil. With whole set, the piece replaces
	// the earlier ones. A game with no replay returns no piece.
	Encode(written Unfinished) (game, piece []byte, whole bool)
}

// Saved is what a slot holds.
type Saved struct {
	Game Unfinished // nil for an empty slot
	At   time.Time
}

func (s Saved) holds(id ID) bool { return s.Game != nil && s.Game.GameID() == id }

// over returns what a slot holds once s is saved over kept. Two windows may have
// the same game, so the copy that has come further stays.
func (s Saved) over(kept Saved) Saved {
	if kept.holds(s.Game.GameID()) && kept.Game.Progress() > s.Game.Progress() {
		return kept.with(s)
	}
	return s.with(kept)
}

func (s Saved) with(other Saved) Saved {
	if other.holds(s.Game.GameID()) {
		s.Game = s.Game.With(other.Game)
	}
	return s
}

// entry returns what enters the records if s ends while its slot holds kept.
func (s Saved) entry(kept Saved) (e Entry, counts bool) {
	if !s.Game.MayCount() {
		return Entry{}, false
	}
	return s.with(kept).Game.Entry(s.At)
}

// Saved returns what a slot holds.
func (s *Store) Saved(slot Slot) Saved {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view.slots[slot]
}

// LastSaved returns the game of a kind that was saved last, in any slot.
func (s *Store) LastSaved(kind Kind) (last Saved) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, saved := range s.view.slots {
		if saved.Game.Kind() == kind && saved.At.After(last.At) {
			last = saved
		}
	}
	return last
}

// Save keeps an unfinished game, unless its end has been counted. Another game
// that it replaces is not counted.
func (s *Store) Save(game Unfinished) {
	s.mu.Lock()
	defer s.mu.Unlock()
	saved := Saved{game, Now()}.over(s.view.slots[game.Slot()])
	s.queue = slices.DeleteFunc(s.queue, func(c *change) bool { return c.action == save && c.saved.holds(game.GameID()) })
	s.enqueue(&change{action: save, saved: saved})
}

// End drops an unfinished game. In the same transaction the game enters the
// records, if it counts and has not been counted before.
func (s *Store) End(game Unfinished) {
	s.mu.Lock()
	defer s.mu.Unlock()
	ended := Saved{game, Now()}.with(s.view.slots[game.Slot()])
	s.enqueue(&change{action: end, saved: ended})
}
