package session

import (
	"minemill/game/internal/records"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Daily goes to the board of a date: its unfinished game, or else a new try. The
// game on the board stays saved.
func (m *Session) Daily(date records.Date) {
	m.saveIfTouched()
	saved, ok := m.store.SavedDaily(date)
	if !ok {
		m.begin(m.freshDaily(date))
		return
	}
	saved.Late = m.isPast(date)
	m.resume(saved)
}

// freshDaily returns a try at the board of a date. Every try counts until one is won.
func (m *Session) freshDaily(date records.Date) records.MinesGame {
	layout, start := solver.Daily(date.Time().Date())
	return records.MinesGame{
		ID: records.NewID(), Replay: minesweeper.NewGameOn(layout).Replay(), NoGuess: true,
		Daily: date, Late: m.isPast(date), Practice: m.store.DailyDone(date),
		Marked: true, Start: start, Focus: start,
	}
}

// isPast is asked as a game is begun or taken up, so that one which is played
// through midnight still counts for its day.
func (m *Session) isPast(date records.Date) bool { return date < records.DateOf(m.now()) }

// besideDailyStart reports whether opening c would begin a daily board on another
// cell than the one from which it needs no guess.
func (m *Session) besideDailyStart(c minesweeper.Cell) bool {
	return m.meta.Daily != "" && m.game.Status() == minesweeper.Ready && c != m.meta.Start
}
