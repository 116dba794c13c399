package minesweeper_test

import (
	"strings"
	"testing"
	"time"

	"minemill/minesweeper"
)

// at returns a cell, counted from 1.
func at(row, col int) minesweeper.Cell { return minesweeper.Cell{Row: row - 1, Col: col - 1} }

// layoutOf reads rows of '*' and '.', parted by spaces.
func layoutOf(t testing.TB, text string) *minesweeper.Layout {
	t.Helper()
	rows := strings.Fields(text)
	var mines []minesweeper.Cell
	for row, letters := range rows {
		for col, letter := range letters {
			if letter == '*' {
				mines = append(mines, minesweeper.Cell{Row: row, Col: col})
			}
		}
	}
	layout, err := minesweeper.NewLayout(len(rows[0]), len(rows), mines)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// play makes moves such as "o1,2 f3,3", a second apart: open, chord, flag or
// mark. It returns the last outcome.
func play(t testing.TB, game *minesweeper.Game, moves string) (last minesweeper.Outcome) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		c, err := minesweeper.ParseCell(move[1:])
		if err != nil {
			t.Fatal(err)
		}
		action := minesweeper.Action(strings.IndexByte("ocfm", move[0]))
		last = game.Play(minesweeper.Move{Action: action, Cell: c, At: game.Elapsed() + time.Second})
	}
	return last
}
