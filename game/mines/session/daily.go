package session

import (
	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Daily goes to the board of a date: its unfinished game, or else a new try. The
// game on the board stays saved.
func (s *Session) Daily(date play.Date) {
	s.saveIfTouched()
	saved, ok := s.history.SavedDaily(date)
	if !ok {
		s.begin(s.freshDaily(date))
		return
	}
	saved.Late = s.isPast(date)
	s.resume(saved)
}

// freshDaily returns a try at the board of a date. Every try counts until one is won.
func (s *Session) freshDaily(date play.Date) history.Game {
	layout, start := solver.Daily(date.Time().Date())
	return history.Game{
		Facts:  history.Facts{ID: store.NewID(), NoGuess: true, Daily: date, Late: s.isPast(date)},
		Replay: minesweeper.NewGameOn(layout).Replay(), Practice: s.history.Day(date).Won,
		Marked: true, Start: start, Focus: start,
	}
}

// isPast is asked as a game is begun or taken up, so that one which is played
// through midnight still counts for its day.
func (s *Session) isPast(date play.Date) bool { return date < play.DateOf(s.now()) }

// besideDailyStart reports whether opening c would begin a daily board on another
// cell than the one from which it needs no guess.
func (s *Session) besideDailyStart(c minesweeper.Cell) bool {
	return s.meta.Daily != "" && s.game.Status() == minesweeper.Ready && c != s.meta.Start
}
