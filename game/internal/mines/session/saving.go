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
	m.ending = m.store.EndMines(m.Saved())
	m.meta.Helped = m.meta.Helped || m.ending.Record.Helped
	m.endedElsewhere = m.endedElsewhere || m.ending.Repeat
	m.report(Ended)
}

// Ending returns how a finished game stands in the records.
func (m *Session) Ending() records.Ending { return m.ending }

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
	newer, ok := m.store.NewerMines(m.Saved())
	switch {
	case !ok:
	case newer.Replay.Len() > m.game.Clicks():
		newer.Helped = newer.Helped || m.meta.Helped
		m.load(newer)
		// The player is at the other window, so this clock must not run on.
		m.paused = m.game.Status() == minesweeper.Playing
		m.runClock()
		m.report(PlayedElsewhere)
	case newer.Helped:
		m.markHelped()
	}
	return ok
}
