package store

import (
	"slices"

	"minemill/game/internal/records"
	"minemill/morris"
)

// Morris returns the unfinished game of Morris, if there is one.
func (s *Store) Morris() (game records.MorrisGame, ok bool) {
	defer s.lock()()
	if kept, ok := s.view.Saved[records.MorrisSlot]; ok {
		return *kept.Morris.Clone(), true
	}
	return game, false
}

// NewerMorris returns the saved copy of a game, if another window has changed it
// more or has had help with it.
func (s *Store) NewerMorris(game records.MorrisGame) (records.MorrisGame, bool) {
	kept, _ := s.Morris()
	return kept, kept.ID == game.ID && (kept.Changes > game.Changes || kept.Hinted && !game.Hinted)
}

func checked(game records.MorrisGame) *records.MorrisGame {
	kept := game.Clone()
	must(kept.Check())
	return kept
}

// SaveMorris makes game the unfinished game of Morris.
func (s *Store) SaveMorris(game records.MorrisGame) {
	defer s.lock()()
	s.save(records.Saved{At: records.Now(), Morris: checked(game)})
}

// ClearMorris drops the unfinished game of Morris without counting it.
func (s *Store) ClearMorris() {
	if game, ok := s.Morris(); ok {
		s.FinishMorris(game, morris.Outcome{})
	}
}

// FinishMorris ends a game. In the same transaction it enters the records,
// unless it is practice, has no result, or has been counted before.
func (s *Store) FinishMorris(game records.MorrisGame, outcome morris.Outcome) {
	defer s.lock()()
	ended := records.Saved{At: records.Now(), Morris: checked(game), Outcome: outcome}
	s.do(records.Change{End: new(ended.WithHelpOf(s.view.Saved[records.MorrisSlot]))})
}

// Annotate keeps a recorded or imported game with a new PGN, in the place of any
// with its id.
func (s *Store) Annotate(game records.MorrisGame, rec records.MorrisRecord) {
	defer s.lock()()
	s.do(records.Change{Put: new(records.MorrisEntry(rec, *checked(game)))})
}

// Score returns the scoreboard against an opponent, under a set of rules.
func (s *Store) Score(rules morris.Rules, opponent records.Opponent) records.Score {
	defer s.lock()()
	return s.view.Scores[records.Scoreboard{Rules: rules, Opponent: opponent}]
}

// MorrisStreak returns how many of the latest games on a scoreboard were won.
func (s *Store) MorrisStreak(rules morris.Rules, opponent records.Opponent) int {
	defer s.lock()()
	return s.view.Streaks[records.Scoreboard{Rules: rules, Opponent: opponent}]
}

// HasFinishedMorris reports whether any scoreboard has a game.
func (s *Store) HasFinishedMorris() bool {
	defer s.lock()()
	return len(s.view.Scores) > 0
}

// ScoreBetween returns the score of two people, counted for the first.
func (s *Store) ScoreBetween(rules morris.Rules, first, second string) records.Score {
	defer s.lock()()
	return s.view.Scores[records.Scoreboard{Rules: rules, Opponent: records.Human, First: first, Second: second}]
}

// Ratings returns the player's rating after each game that set it, oldest first.
// The caller must not change them.
func (s *Store) Ratings(rules morris.Rules) []records.Rating {
	defer s.lock()()
	return slices.Clip(s.view.Ratings[rules])
}
