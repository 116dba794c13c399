package session

import (
	"minemill/game/mines/history"
	"minemill/game/play"
)

// save stores the unfinished game. Practice is kept only in the place of the
// player's own game, and only while that is free.
func (s *Session) save() {
	s.savedAt = s.Elapsed()
	if s.game.Status().Over() || s.onlooker {
		return
	}
	if _, waits := s.Waiting(); s.meta.Practice && (waits || s.meta.IsTask()) {
		return
	}
	s.keeper.Save(s.Saved())
}

func (s *Session) saveIfTouched() {
	s.followStore()
	if s.game.Clicks() > 0 {
		s.save()
	}
}

// Waiting returns the player's own unfinished game, if it has begun and is not
// the game on the board.
func (s *Session) Waiting() (history.Game, bool) {
	own, ok := s.history.Unfinished()
	return own, ok && own.ID != s.meta.ID && !own.Practice && own.Begun()
}

// finish enters a game that has just been won or lost in the records.
func (s *Session) finish() {
	s.meta.Late = s.meta.Late || s.meta.Daily != "" && s.meta.Daily.Lapsed(s.now())
	s.ending = s.history.End(s.Saved())
	s.meta.Helped = s.meta.Helped || s.ending.Record.Helped
	s.meta.Ended = s.ending.Record.Ended
	s.report(Ended)
}

// placeWin ranks a win that came before the records had been read, and reports whether it did.
func (s *Session) placeWin() bool {
	if !s.ending.Unplaced {
		return false
	}
	s.ending = s.history.Place(s.ending)
	return !s.ending.Unplaced
}

// Ending returns how a finished game stands in the records.
func (s *Session) Ending() history.Ending { return s.ending }

// EndedElsewhere reports whether another window ended the game first, so that
// its result here cannot count.
func (s *Session) EndedElsewhere() bool { return s.keeper.EndedElsewhere() || s.ending.Repeat }

// takeUp goes on with another window's game, paused if it can be, as the player is over there.
func (s *Session) takeUp(game history.Game) {
	s.load(game)
	s.paused = s.CanPause()
	s.runClock()
	s.report(PlayedElsewhere)
}

// followStore takes up what other windows have done to the game, and reports
// whether there was anything.
func (s *Session) followStore() bool {
	if s.game.Status().Over() || s.meta.Practice {
		return false
	}
	game, news := s.keeper.Follow(s.Saved())
	switch news {
	case play.NoNews:
		return false
	case play.EndedElsewhere:
		s.report(EndedElsewhere)
	case play.PlayedElsewhere:
		s.takeUp(game)
	case play.SeenElsewhere:
		return s.takeInHelpAndTime(game)
	}
	return true
}

func (s *Session) takeInHelpAndTime(game history.Game) (changed bool) {
	// The board has been in sight in the other window, so that time counts here too.
	if stored, _ := s.keeper.Stored(game); s.Hidden() && stored.Elapsed > s.Elapsed() {
		s.setClock(stored.Elapsed)
		changed = true
	}
	// Marking the help saves the game, so the time must have been taken first.
	if game.Helped && !s.meta.Helped {
		s.markHelped()
		changed = true
	}
	return changed
}
