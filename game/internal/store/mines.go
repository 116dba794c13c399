package store

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"minemill/game/internal/records"
)

// Mines returns the unfinished Minesweeper game, if there is one.
func (s *Store) Mines() (game records.MinesGame, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.view.mines == nil {
		return records.MinesGame{}, false
	}
	return *s.view.mines, true
}

// SaveMines makes game the unfinished Minesweeper game. The game that it
// replaces is not counted: call FinishMines for one that is given up.
func (s *Store) SaveMines(game records.MinesGame) {
	must(game.Check())
	s.do(keepMines{&game})
}

// FinishMines ends a game: as won or lost if its replay is, and else as given
// up. In the same transaction it enters the records, unless it is practice, had
// no cell opened, or has been counted before.
//
// A win is ranked if the caller allows it and the game was neither seeded nor
// helped, nor cleared by its first opening. newBest says that it beat the best
// time, or set the first.
func (s *Store) FinishMines(game records.MinesGame, mayRank bool) (rec records.MinesRecord, newBest bool) {
	must(game.Check())
	rec, begun := game.Record(now(), mayRank)
	if !begun || game.Practice {
		s.do(end{game.ID})
		return rec, false
	}
	before := s.Tally(rec.Board()).BestGame
	s.do(end{game.ID}, earn{head: head{Mines: &rec}, mines: &game})
	return rec, before != game.ID && s.Tally(rec.Board()).BestGame == game.ID
}

// Tally returns the sums for a kind of board.
func (s *Store) Tally(board records.Board) records.Tally {
	s.mu.Lock()
	defer s.mu.Unlock()
	tally := s.view.Tallies[board]
	tally.RecentMs = slices.Clone(tally.RecentMs)
	return tally
}

// Boards returns each kind of board that has been played, smallest first.
func (s *Store) Boards() []records.Board {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view.boards()
}

func (s *summary) boards() []records.Board {
	return slices.SortedFunc(maps.Keys(s.Tallies), func(a, b records.Board) int {
		order := cmp.Or(a.Size.Area()-b.Size.Area(), a.Size.Width-b.Size.Width, a.Size.Mines-b.Size.Mines)
		switch {
		case order != 0 || a.NoGuess == b.NoGuess:
			return order
		case a.NoGuess:
			return 1
		}
		return -1
	})
}

// RecentMines returns the latest finished Minesweeper games, newest first.
func (s *Store) RecentMines() []records.MinesRecord {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.view.RecentMines)
}

// FinishedMines reads a recorded game from the disk. The error is ErrNoSuchGame
// if it has been erased.
func (s *Store) FinishedMines(ctx context.Context, id records.ID) (game records.MinesGame, err error) {
	err = s.readGame(ctx, id, &game)
	return game, err
}

// DailyDone reports whether the daily board of a date has been won.
func (s *Store) DailyDone(date records.Date) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, done := slices.BinarySearch(s.view.Dailies, date)
	return done
}

// DailyStreak returns the number of days in a row on which the daily board was
// won. A streak lives until today is over.
func (s *Store) DailyStreak(today records.Date) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	i, done := slices.BinarySearch(s.view.Dailies, today)
	streak := 0
	if done {
		streak++
	}
	for day := today.Before(); i > 0 && s.view.Dailies[i-1] == day; day = day.Before() {
		streak++
		i--
	}
	return streak
}
