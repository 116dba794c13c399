package session

import (
	"minemill/game/internal/records"
	"minemill/minesweeper"
)

// save stores the unfinished game. Practice is kept only in the place of the
// player's own game, and only while that is free.
func (m *Session) save() {
	m.savedAt = m.Elapsed()
	if m.game.Status().Over() || m.endedElsewhere {
		return
	}
	if _, waits := m.Waiting(); m.meta.Practice && (waits || m.meta.Daily != "") {
		return
	}
	m.store.SaveMines(m.Saved())
}

func (m *Session) saveIfTouched() {
	m.followStore()
	if m.game.Clicks() > 0 {
		m.save()
	}
}

// Waiting returns the player's own unfinished game, if it has begun and is not
// the game on the board.
func (m *Session) Waiting() (records.MinesGame, bool) {
	own, ok := m.store.Mines()
	return own, ok && own.ID != m.meta.ID && !own.Practice && Begun(own)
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
func (m *Session) finish() {
	m.oldBest = m.store.Tally(m.Board()).BestGame
	m.ending = m.store.EndMines(m.Saved())
	m.meta.Helped = m.meta.Helped || m.ending.Record.Helped
	m.endedElsewhere = m.endedElsewhere || m.ending.Repeat
	m.report(Ended)
}

// Ending returns how a finished game stands in the records.
func (m *Session) Ending() records.Ending { return m.ending }

// OldBest returns the game that held the best time as this one ended, if any did.
func (m *Session) OldBest() records.ID { return m.oldBest }

// EndedElsewhere reports whether another window ended the game first, so that
// its result here cannot count.
func (m *Session) EndedElsewhere() bool { return m.endedElsewhere }

// followStore takes up what other windows have done to the game, and reports
// whether there was anything.
func (m *Session) followStore() bool {
	revision := m.store.Revision()
	if revision == m.revision || m.game.Status().Over() || m.endedElsewhere {
		return false
	}
	m.revision = revision
	if m.store.Counted(m.meta.ID) {
		m.endedElsewhere = true
		m.report(EndedElsewhere)
		return true
	}
	stored, ok := m.stored()
	if !ok || m.meta.Practice {
		return false
	}
	if stored.ID != m.meta.ID {
		// Another window has begun a game while this one showed an untouched board.
		if ok = m.game.Status() == minesweeper.Ready && !stored.Practice && Begun(stored); ok {
			m.takeUp(stored)
		}
		return ok
	}
	switch newer, isNewer := m.store.NewerMines(m.Saved()); {
	case isNewer && newer.Replay.Len() > m.game.Clicks():
		newer.Helped = newer.Helped || m.meta.Helped
		m.takeUp(newer)
	case isNewer:
		m.markHelped()
	case m.Hidden() && stored.Elapsed > m.Elapsed():
		// The board has been in sight there, so that time counts here too.
		m.clock, m.savedAt = clock{elapsed: stored.Elapsed}, stored.Elapsed
	default:
		return false
	}
	return true
}

// stored returns what the store has in the place of the game on the board.
func (m *Session) stored() (records.MinesGame, bool) {
	if m.meta.Daily != "" {
		return m.store.SavedDaily(m.meta.Daily)
	}
	return m.store.Mines()
}

// takeUp goes on with another window's game, paused, as the player is over there.
func (m *Session) takeUp(game records.MinesGame) {
	m.load(game)
	m.paused = m.game.Status() == minesweeper.Playing
	m.runClock()
	m.report(PlayedElsewhere)
}
