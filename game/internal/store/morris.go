package store

import (
	"context"
	"errors"
	"slices"

	"minemill/game/internal/records"
	"minemill/morris"
)

// Morris returns the unfinished game of Morris, if there is one.
func (s *Store) Morris() (game records.MorrisGame, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.view.morris == nil {
		return records.MorrisGame{}, false
	}
	return *s.view.morris.Clone(), true
}

// SaveMorris makes game the unfinished game of Morris.
func (s *Store) SaveMorris(game records.MorrisGame) {
	kept := game.Clone()
	must(kept.Check())
	s.do(keepMorris{kept})
}

// ClearMorris drops the unfinished game of Morris without counting it.
func (s *Store) ClearMorris() { s.do(keepMorris{}) }

// FinishMorris ends a game. In the same transaction it enters the records,
// unless it is practice, has no result, or has been counted before.
func (s *Store) FinishMorris(game records.MorrisGame, outcome morris.Outcome) {
	if game.Practice || game.Scored || !outcome.Over() {
		s.do(end{game.ID})
		return
	}
	kept := game.Clone()
	kept.Redo, kept.Taking = nil, false
	rec := kept.Record(now(), outcome)
	must(errors.Join(kept.Check(), rec.Check()))
	s.do(end{game.ID}, earn{head: head{Morris: &rec}, morris: kept})
}

// Score returns the scoreboard against an opponent.
func (s *Store) Score(opponent records.Opponent) records.Score {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view.Scores[opponent]
}

// RecentMorris returns the latest finished games of Morris, newest first.
func (s *Store) RecentMorris() []records.MorrisRecord {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.view.RecentMorris)
}

// FinishedMorris reads a recorded game from the disk. The error is
// ErrNoSuchGame if it has been erased.
func (s *Store) FinishedMorris(ctx context.Context, id records.ID) (game records.MorrisGame, err error) {
	err = s.readGame(ctx, id, &game)
	return game, err
}
