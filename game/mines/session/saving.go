package session

import (
	"minemill/game/internal/records"
	"minemill/minesweeper"
)

// save stores the unfinished game. Practice is kept only in the place of the
// player's own game, and only while that is free.
func (s *Session) save() {
	s.savedAt = s.Elapsed()
	if s.game.Status().Over() || s.endedElsewhere {
		return
	}
	if _, waits := s.Waiting(); s.meta.Practice && (waits || s.meta.Daily != "") {
		return
	}
	s.store.SaveMines(s.Saved())
}

func (s *Session) saveIfTouched() {
	s.followStore()
	if s.game.Clicks() > 0 {
		s.save()
	}
}

// Waiting returns the player's own unfinished game, if it has begun and is not
// the game on the board.
func (s *Session) Waiting() (records.MinesGame, bool) {
	own, ok := s.store.Mines()
	return own, ok && own.ID != s.meta.ID && !own.Practice && Begun(own)
}

// Begun reports whether a game has had its first opening.
func Begun(game records.MinesGame) bool {
	if game.Replay.Layout() == nil {
		return false
	}
	for i := range game.Replay.Len() {
		if game.Replay.Move(i).At > 0 {
			return true // the clock has run, so there is no need to play the moves through
		}
	}
	return game.Replay.Game().Status() != minesweeper.Ready
}

// finish enters a game that has just been won or lost in the records.
func (s *Session) finish() {
	s.oldBest = s.store.Tally(s.Board()).BestGame
	s.ending = s.store.EndMines(s.Saved())
	s.meta.Helped = s.meta.Helped || s.ending.Record.Helped
	s.endedElsewhere = s.endedElsewhere || s.ending.Repeat
	s.report(Ended)
}

// Ending returns how a finished game stands in the records.
func (s *Session) Ending() records.Ending { return s.ending }

// OldBest returns the game that held the best time as this one ended, if any did.
func (s *Session) OldBest() records.ID { return s.oldBest }

// EndedElsewhere reports whether another window ended the game first, so that
// its result here cannot count.
func (s *Session) EndedElsewhere() bool { return s.endedElsewhere }

// followStore takes up what other windows have done to the game, and reports
// whether there was anything.
func (s *Session) followStore() bool {
	revision := s.store.Revision()
	if revision == s.revision || s.game.Status().Over() || s.endedElsewhere {
		return false
	}
	s.revision = revision
	if s.store.Counted(s.meta.ID) {
		s.endedElsewhere = true
		s.report(EndedElsewhere)
		return true
	}
	stored, ok := s.stored()
	if !ok || s.meta.Practice {
		return false
	}
	if stored.ID != s.meta.ID {
		// Another window has begun a game while this one showed an untouched board.
		if ok = s.game.Status() == minesweeper.Ready && !stored.Practice && Begun(stored); ok {
			s.takeUp(stored)
		}
		return ok
	}
	switch newer, isNewer := s.store.NewerMines(s.Saved()); {
	case isNewer && newer.Replay.Len() > s.game.Clicks():
		newer.Helped = newer.Helped || s.meta.Helped
		s.takeUp(newer)
	case isNewer:
		s.markHelped()
	case s.Hidden() && stored.Elapsed > s.Elapsed():
		// The board has been in sight there, so that time counts here too.
		s.clock, s.savedAt = clock{elapsed: stored.Elapsed}, stored.Elapsed
	default:
		return false
	}
	return true
}

// stored returns what the store has in the place of the game on the board.
func (s *Session) stored() (records.MinesGame, bool) {
	if s.meta.Daily != "" {
		return s.store.SavedDaily(s.meta.Daily)
	}
	return s.store.Mines()
}

// takeUp goes on with another window's game, paused, as the player is over there.
func (s *Session) takeUp(game records.MinesGame) {
	s.load(game)
	s.paused = s.game.Status() == minesweeper.Playing
	s.runClock()
	s.report(PlayedElsewhere)
}
