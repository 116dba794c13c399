package records

import (
	"time"

	"minemill/morris"
)

// Saved is a game in progress, as it stood at some time. One of the games is set.
type Saved struct {
	At      time.Time
	Mines   *MinesGame
	Morris  *MorrisGame
	Outcome morris.Outcome // of a game of Morris that ends
}

// A Slot is a place for one unfinished game.
type Slot string

// Each game has a slot, and so has the daily board of each day.
const (
	MinesSlot  Slot = "mines"
	MorrisSlot Slot = "morris"
)

// DailySlot returns the slot of a day's board.
func DailySlot(date Date) Slot { return "daily " + Slot(date) }

// Slot returns where the game is kept.
func (s Saved) Slot() Slot {
	switch {
	case s.Morris != nil:
		return MorrisSlot
	case s.Mines.Daily != "":
		return DailySlot(s.Mines.Daily)
	}
	return MinesSlot
}

// ID returns the game's id, which is empty for the zero value.
func (s Saved) ID() ID {
	switch {
	case s.Morris != nil:
		return s.Morris.ID
	case s.Mines != nil:
		return s.Mines.ID
	}
	return ""
}

// Progress rises with each thing that the player does in the game.
func (s Saved) Progress() int {
	if s.Morris != nil {
		return s.Morris.Changes
	}
	return s.Mines.Replay.Len()
}

// Over returns what a slot holds once s is saved over kept. Two windows may
// have the same game, so the copy that has come further stays, with the help
// that either had.
func (s Saved) Over(kept Saved) Saved {
	if kept.ID() == s.ID() && kept.Progress() > s.Progress() {
		s, kept = kept, s
	}
	return s.WithHelpOf(kept)
}

// WithHelpOf returns s marked with the help that another copy of it has had.
func (s Saved) WithHelpOf(other Saved) Saved {
	switch {
	case other.ID() != s.ID():
	case s.Mines != nil:
		s.Mines = new(*s.Mines)
		s.Mines.Helped = s.Mines.Helped || other.Mines.Helped
	default:
		s.Morris = new(*s.Morris)
		s.Morris.Hinted = s.Morris.Hinted || other.Morris.Hinted
		s.Morris.Undone = s.Morris.Undone || other.Morris.Undone
	}
	return s
}

// MayCount reports whether the game's end would enter the records. One that may
// not can be kept though its id is in them, as after the undoing of a last move.
func (s Saved) MayCount() bool {
	if s.Morris != nil {
		return !s.Morris.Practice && !s.Morris.Scored
	}
	return !s.Mines.Practice
}

// Entry returns what enters the records if the game ends here. Nothing does for
// a board with no cell opened, or a game of Morris with no result.
func (s Saved) Entry() (e Entry, counts bool) {
	if s.Morris != nil {
		game := *s.Morris
		if game.Hinted || game.Undone {
			game.RatingAfter = 0 // only unaided games are rated
		}
		return MorrisEntry(game.Record(s.At, s.Outcome), game), s.MayCount() && s.Outcome.Over()
	}
	rec, begun := s.Mines.Record(s.At)
	return MinesEntry(rec, *s.Mines), s.MayCount() && begun
}

// A Change is something that the player did. One field is set. Making a change
// twice does no more than making it once, so a write whose fate is in doubt is
// simply tried again.
type Change struct {
	Save  *Saved // keeps an unfinished game, unless it has been counted
	End   *Saved // drops it, and adds its entry, unless it has been counted
	Add   *Entry // unless its id is there
	Put   *Entry // in the place of any with its id
	Erase bool   // deletes the finished games, and leaves all else
}
