package session

import (
	"slices"

	"minemill/game/internal/records"
	"minemill/game/internal/store"
	"minemill/morris"
)

// Saved returns the game as the store keeps it.
func (s *Session) Saved() records.MorrisGame {
	g := s.about
	g.Moves, g.Redo, g.Clock = s.game.Moves(), s.redo, s.clock.Clock
	g.Pending, g.Taking = s.turn.Pending()
	return g
}

// load takes up a game as the store kept it.
func (s *Session) load(saved records.MorrisGame) {
	s.about, s.redo, s.clock = saved, saved.Redo, clock{Clock: saved.Clock, paused: s.clock.paused}
	s.game = morris.Record{Start: saved.Start, Moves: saved.Moves}.Game()
	s.beginTurn()
	if saved.Taking && s.PlayersTurn() {
		s.turn.move = saved.Pending
	}
}

// Save makes this the store's unfinished game, or records it if it has ended.
// A game in which nothing has happened is not worth a place.
func (s *Session) Save() {
	switch {
	case s.Over():
		s.rate()
		s.store.FinishMorris(s.Saved(), s.game.Outcome())
		s.about.Scored = true
	case !s.Begun():
		s.store.ClearMorris()
	default:
		s.store.SaveMorris(s.Saved())
	}
}

// followStore takes in what another window has done with this game.
func (s *Session) followStore() News {
	revision := s.store.Revision()
	if revision == s.revision || s.Over() || s.endedElsewhere {
		return NoNews
	}
	s.revision = revision
	if !s.about.Scored && s.store.Counted(s.about.ID) {
		s.endedElsewhere = true
		return EndedElsewhere
	}
	newer, ok := s.store.NewerMorris(s.Saved())
	if !ok {
		return NoNews
	}
	s.about.Hinted = s.about.Hinted || newer.Hinted
	if newer.Changes <= s.about.Changes {
		return NoNews
	}
	if newer.PGN != s.about.PGN && slices.Equal(newer.Moves, s.game.Moves()) {
		s.about.PGN, s.about.Changes = newer.PGN, newer.Changes
		return NoNews
	}
	newer.Hinted = s.about.Hinted
	s.load(newer)
	return PlayedElsewhere
}

// EndedElsewhere reports whether the game has entered the records from another
// window, so that its result here cannot count.
func (s *Session) EndedElsewhere() bool { return s.endedElsewhere }

// KeepLines keeps an analysis, as PGN, with the unfinished game that has the id.
// It reports whether there is such a game, and one that is bound for the records.
func KeepLines(st *store.Store, id records.ID, pgn string) bool {
	g, ok := st.Morris()
	if !ok || g.ID != id || g.Practice || g.Scored {
		return false
	}
	g.PGN = pgn
	g.Changes++
	st.SaveMorris(g)
	return true
}

// MarkStudied marks the unfinished game as helped if it has come to p, whose
// values are on show. It reports whether it did.
func MarkStudied(st *store.Store, p morris.Position) bool {
	g, ok := st.Morris()
	if !ok || g.Hinted || g.Practice || len(g.Moves) == 0 || (morris.Record{Start: g.Start, Moves: g.Moves}).Positions()[len(g.Moves)] != p {
		return false
	}
	g.Hinted = true
	st.SaveMorris(g)
	return true
}
