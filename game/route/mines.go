package route

import (
	"minemill/game/internal/records"
	"minemill/minesweeper"
)

// OfMines is a route to one of the Minesweeper screens.
type OfMines interface {
	Route
	ofMines()
}

type minesBoard struct{ overHome }

func (minesBoard) ofMines() {}

type minesPage struct{ onTop }

func (minesPage) ofMines() {}

// Mines is the board, with the unfinished game or else a new one.
type Mines struct{ minesBoard }

// MinesDaily is the board of a day.
type MinesDaily struct {
	minesBoard
	Date records.Date // empty for today
}

// MinesCalendar is a month of daily boards.
type MinesCalendar struct {
	minesPage
	Date records.Date // the day to choose first; empty for today
}

// MinesPractice is the board with a game to go on from, outside the records.
type MinesPractice struct {
	minesBoard
	From minesweeper.Replay
}
