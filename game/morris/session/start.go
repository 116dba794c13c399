package session

import (
	"minemill/game/internal/records"
	"minemill/game/internal/store"
	"minemill/game/morris/prefs"
	"minemill/morris"
)

// confirmAfterMoves is the longest game that is thrown away with no question.
const confirmAfterMoves = 4

// Fresh returns a game that has not begun, with the choices in the settings.
func Fresh(st *store.Store, chosen prefs.Settings, seed uint64) records.MorrisGame {
	g := records.MorrisGame{ID: records.NewID(), Start: chosen.Rules.Start(), Opponent: chosen.Opponent, Clock: chosen.TimeControl.Clock(), Seed: seed}
	switch g.Opponent {
	case records.Human:
		g.White, g.Black = chosen.WhiteName, chosen.BlackName
		return g
	case records.Rated:
		g.Rating = int(chosen.Strength)
	case records.MyLevel:
		rating, _ := PlayerRating(st, chosen.Rules)
		g.Rating = int(rating)
	}
	if chosen.ComputerStarts {
		g.Side = morris.Black
	}
	return g
}

// Practice returns a game that goes on from the end of a record, and never
// enters the records.
func Practice(st *store.Store, record morris.Record, seed uint64) records.MorrisGame {
	chosen := prefs.Of(st.Settings())
	chosen.Rules = record.Start.Rules()
	g := Fresh(st, chosen, seed)
	g.Start, g.Moves, g.Practice = record.Start, record.Moves, true
	return g
}

// WorthKeeping reports whether the player should be asked before the store's
// unfinished game is thrown away.
func WorthKeeping(s *store.Store) bool {
	g, ok := s.Morris()
	return ok && (len(g.Moves) > confirmAfterMoves || g.PGN != "")
}

// IsNewPlayer reports whether the player has neither played Morris nor chosen an opponent.
func IsNewPlayer(s *store.Store) bool {
	_, unfinished := s.Morris()
	chosen := prefs.Of(s.Settings())
	return !chosen.OpponentChosen && chosen.Opponent == prefs.Default().Opponent && !unfinished && !s.HasFinishedMorris()
}
