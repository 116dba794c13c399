package session

import (
	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/morris"
)

// Saved returns the game as the store keeps it.
func (s *Session) Saved() history.Game {
	g := s.about
	g.Moves, g.Redo = s.game.Moves(), s.redo
	g.Clock = s.times()
	g.Outcome = s.game.Outcome()
	g.Pending = nil
	if move, taking := s.turn.Pending(); taking {
		g.Pending = history.MoveList{move}
	}
	return g
}

// load takes up a game as the store kept it.
func (s *Session) load(saved history.Game) {
	s.about, s.redo = saved, saved.Redo
	s.keeper = s.history.Keeper(saved)
	s.computer = computerFor(saved, s.tables)
	s.awaitsLevel = AwaitsLevel(s.history, saved) && !saved.Begun()
	s.clock = clock{Clock: saved.Clock, paused: s.clock.paused}
	s.game = morris.Record{Start: saved.Start, Moves: saved.Moves}.Game()
	s.beginTurn()
	if len(saved.Pending) > 0 && s.PlayersTurn() {
		s.turn.move = saved.Pending[0]
	}
}

// Save makes this the store's unfinished game, or records it if it has ended.
// A game in which nothing has happened is not worth a place, and no game takes another's.
func (s *Session) Save() {
	switch {
	case s.Over():
		s.rate()
		s.history.End(s.Saved())
		s.about.Scored = true
	case s.Begun() && !s.Displaced():
		s.keeper.Save(s.Saved())
	}
}

// Displaced reports whether another window has begun a game in this one's place.
func (s *Session) Displaced() bool {
	stored, ok := s.history.Unfinished()
	return ok && stored.ID != s.about.ID && stored.Begun()
}

// TakePlace drops the game that has displaced this one.
func (s *Session) TakePlace() {
	GiveUp(s.history)
	s.changed()
}

// UnfinishedElsewhere reports whether the store's unfinished game was last played in another window.
func (s *Session) UnfinishedElsewhere() bool {
	stored, ok := s.history.Unfinished()
	return s.Displaced() || ok && (s.movedElsewhere || stored.ID == s.about.ID && stored.Changes > s.about.Changes)
}

// followStore takes in what another window, or the analysis board, has done with the game.
func (s *Session) followStore() News {
	if s.Over() {
		return NoNews
	}
	game, news := s.keeper.Follow(s.Saved())
	switch news {
	case play.EndedElsewhere:
		return EndedElsewhere
	case play.PlayedElsewhere:
		s.load(game)
		s.movedElsewhere = true
		return PlayedElsewhere
	}
	s.about = game
	return NoNews
}

// EndedElsewhere reports whether the game has entered the records from another
// window, so that its result here cannot count.
func (s *Session) EndedElsewhere() bool { return s.keeper.EndedElsewhere() }

// MarkStudied marks the unfinished game as helped if it has come to p, whose
// values are on show. It reports whether it did.
func MarkStudied(st *history.History, p morris.Position) bool {
	g, ok := unfinishedAt(st, p)
	if !ok || g.Hinted || g.Practice {
		return false
	}
	g.Hinted = true
	st.Save(g)
	return true
}

// StudyCostsRating reports whether studying p would leave the unfinished game unrated.
func StudyCostsRating(st *history.History, p morris.Position) bool {
	g, ok := unfinishedAt(st, p)
	return ok && mayBeRated(g)
}

// unfinishedAt returns the unfinished game, if its moves have led to p.
func unfinishedAt(st *history.History, p morris.Position) (history.Game, bool) {
	g, ok := st.Unfinished()
	if !ok || len(g.Moves) == 0 {
		return g, false
	}
	return g, morris.Record{Start: g.Start, Moves: g.Moves}.Positions()[len(g.Moves)] == p
}
