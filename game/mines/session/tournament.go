package session

import (
	"time"

	"minemill/game/play"
	"minemill/game/store"
	"minemill/minesweeper"
)

// TournamentClock is the clock of the latest tournament game. It outlives the game's
// Session, so that it runs on while the player is at Home or on another board. The
// zero value belongs to no game.
type TournamentClock struct {
	game  store.ID
	clock play.Clock
}

// Tournament reports whether the tournament rules hold: no pause, no help, and a clock
// that never stops. Practice on a tournament board is free of them.
func (s *Session) Tournament() bool {
	return s.meta.BoardKind == minesweeper.Tournament && !s.meta.Practice
}

// Racing reports whether a tournament game is in play.
func (s *Session) Racing() bool { return s.Tournament() && s.game.Status() == minesweeper.Playing }

// rejoinRace gives a tournament game that has just been loaded the clock that has run
// since its first opening. If this window has none, the game can set no time.
func (s *Session) rejoinRace() {
	s.onlooker = s.Racing() && s.tournamentClock.game != s.meta.ID
	switch {
	case s.onlooker:
		s.meta.Resumed = true
	case s.Racing():
		s.setClock(max(s.meta.Elapsed, s.tournamentClock.clock.Read(s.now())))
	}
}

// keepTournamentClock lets the clock of a tournament game outlive the session.
func (s *Session) keepTournamentClock() {
	if s.Racing() && !s.onlooker {
		*s.tournamentClock = TournamentClock{s.meta.ID, s.clock}
	}
}

// EarlyLoss is the time on the clock before which a loss is early.
const EarlyLoss = 5 * time.Second

// LostEarly reports whether the player's own game has been lost before EarlyLoss.
func (s *Session) LostEarly() bool {
	return s.game.Status() == minesweeper.Lost && s.Elapsed() < EarlyLoss && s.ending.Counted && !s.meta.IsTask()
}

// SetPointerHeld says whether the pointer has been held inside the board for all of a game in play.
func (s *Session) SetPointerHeld(held bool) {
	if s.game.Status() == minesweeper.Playing {
		s.meta.PointerHeld = held
	}
}
