package store

import "minemill/game/internal/records"

// Mines returns the player's own unfinished Minesweeper game, if there is one.
func (s *Store) Mines() (records.MinesGame, bool) { return s.minesIn(records.MinesSlot) }

// SavedDaily returns the unfinished try at a day's board, if there is one.
func (s *Store) SavedDaily(date records.Date) (records.MinesGame, bool) {
	return s.minesIn(records.DailySlot(date))
}

func (s *Store) minesIn(slot records.Slot) (game records.MinesGame, ok bool) {
	defer s.lock()()
	if kept, ok := s.view.Saved[slot]; ok {
		return *kept.Mines, true
	}
	return game, false
}

// NewerMines returns the saved copy of a game, if another window has made more
// moves in it or has had help with it.
func (s *Store) NewerMines(game records.MinesGame) (records.MinesGame, bool) {
	kept, _ := s.minesIn(records.Saved{Mines: &game}.Slot())
	return kept, kept.ID == game.ID && (kept.Replay.Len() > game.Replay.Len() || kept.Helped && !game.Helped)
}

// SaveMines keeps an unfinished game, at a cost that does not grow with it. The
// game that it replaces is not counted: call EndMines for one that is given up.
func (s *Store) SaveMines(game records.MinesGame) {
	must(game.Check())
	defer s.lock()()
	s.save(records.Saved{At: records.Now(), Mines: &game})
}

// EndMines ends a game: as won or lost if its replay is, and else as given up.
// In the same transaction it enters the records, unless it is practice, had no
// cell opened, or has been counted before.
func (s *Store) EndMines(game records.MinesGame) records.Ending {
	must(game.Check())
	defer s.lock()()
	ended := records.Saved{At: records.Now(), Mines: &game}
	ending := s.view.Ending(ended)
	s.do(records.Change{End: new(ended.WithHelpOf(s.view.Saved[ended.Slot()]))})
	return ending
}

// Counted reports whether a game of either kind has entered the records, in this
// window or another.
func (s *Store) Counted(id records.ID) bool {
	defer s.lock()()
	return s.view.Counted(id)
}

// LastPlayed returns which game was played last, finished or not.
func (s *Store) LastPlayed() records.Played {
	defer s.lock()()
	return s.view.Last
}

// Tally returns the sums of the games played here on a kind of board.
func (s *Store) Tally(board records.Board) records.Tally {
	defer s.lock()()
	return s.view.Tallies[board]
}

// Day returns how the daily board of a date has gone.
func (s *Store) Day(date records.Date) records.Day {
	defer s.lock()()
	return s.view.Days[date]
}

// DailyDone reports whether the daily board of a date has been won.
func (s *Store) DailyDone(date records.Date) bool { return s.Day(date).Won }

// DailyStreak returns the number of days in a row on which the daily board was
// won. A streak lives until today is over.
func (s *Store) DailyStreak(today records.Date) int {
	defer s.lock()()
	return s.view.DailyStreak(today)
}
