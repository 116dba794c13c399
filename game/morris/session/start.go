package session

import (
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/store"
	"minemill/morris"
)

// confirmAfterMoves is the longest game that is thrown away with no question.
const confirmAfterMoves = 4

// Fresh returns a game that has not begun, with the choices in the settings.
func Fresh(st *history.History, chosen prefs.Settings, seed uint64) history.Game {
	g := history.Game{Start: chosen.Rules.Start(), Clock: chosen.TimeControl.Clock(), Seed: seed}
	g.ID = store.NewID()
	g.Opponent = chosen.Opponent
	switch g.Opponent {
	case history.Human:
		g.WhiteName, g.BlackName = chosen.WhiteName, chosen.BlackName
		g.Start = chosen.Handicap.Start(chosen.Rules)
		g.Practice = chosen.Handicap != prefs.NoHandicap
		return g
	case history.Rated:
		g.Rating = int(chosen.Strength)
	case history.MyLevel:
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
func Practice(st *history.History, chosen prefs.Settings, record morris.Record, seed uint64) history.Game {
	chosen.Rules = record.Start.Rules()
	g := Fresh(st, chosen, seed)
	g.Start, g.Moves, g.Practice = record.Start, record.Moves, true
	return g
}

// WorthKeeping reports whether the player should be asked before the store's
// unfinished game is thrown away.
func WorthKeeping(s *history.History) bool {
	g, ok := s.Unfinished()
	return ok && (len(g.Moves) > confirmAfterMoves || g.HasNotes())
}

// IsNewPlayer reports whether the player has neither played Morris nor chosen an opponent.
// Nobody is new while the records are unread.
func IsNewPlayer(s *history.History, chosen prefs.Settings) bool {
	_, unfinished := s.Unfinished()
	hasChosen := chosen.OpponentChosen || chosen.Opponent != prefs.Default().Opponent
	return !hasChosen && !unfinished && s.Whole() && !s.HasPlayed()
}

// GiveUp drops the store's unfinished game, uncounted.
func GiveUp(h *history.History) {
	if game, ok := h.Unfinished(); ok {
		h.End(game)
	}
}
