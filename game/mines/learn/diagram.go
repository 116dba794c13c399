package learn

import (
	"errors"
	"fmt"
	"strings"

	"minemill/game/shell/lesson"
	"minemill/minesweeper"
)

// Diagram is a minefield with some cells pointed out.
type Diagram struct {
	Board *Field
	Look  Cells // ringed
	Mines Cells // marked as mines, which the solver must prove
	Safe  Cells // ticked, which it must prove too
}

// Field is a game of Minesweeper under way.
type Field struct{ game *minesweeper.Game }

// FieldOf returns a field that shows a game.
func FieldOf(game *minesweeper.Game) *Field { return &Field{game} }

// Game returns a game of the caller's own.
func (f *Field) Game() *minesweeper.Game { return f.game.Clone() }

// UnmarshalText reads rows of cells: a full stop or a digit for an open one, #
// for a covered one, * for a mine, F for a flagged mine and f for a wrong flag.
func (f *Field) UnmarshalText(text []byte) error {
	rows := strings.Fields(string(text))
	if len(rows) == 0 {
		return errors.New("the board is empty")
	}
	where := func(letters string) (cells []minesweeper.Cell) {
		for row, line := range rows {
			for col := range len(line) {
				if strings.IndexByte(letters, line[col]) >= 0 {
					cells = append(cells, minesweeper.Cell{Row: row, Col: col})
				}
			}
		}
		return cells
	}
	layout, err := minesweeper.NewLayout(len(rows[0]), len(rows), where("*F"))
	if err != nil {
		return err
	}
	f.game = minesweeper.NewGameOn(layout)
	for _, c := range where("Ff") {
		f.game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
	}
	for _, c := range where(".12345678") {
		f.game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
	}
	for row, line := range rows {
		if want := f.row(row); line != want {
			return fmt.Errorf("row %d of the board is %s, but its mines make it %s", row+1, line, want)
		}
	}
	return nil
}

// row writes one row as UnmarshalText reads it.
func (f *Field) row(row int) string {
	letters := make([]byte, f.game.Size().Width)
	for col := range letters {
		c := minesweeper.Cell{Row: row, Col: col}
		covers := "#f"
		if f.game.Layout().IsMine(c) {
			covers = "*F"
		}
		switch face := f.game.Face(c); {
		case face.IsOpen():
			letters[col] = ".12345678"[face]
		case face == minesweeper.Flagged:
			letters[col] = covers[1]
		default:
			letters[col] = covers[0]
		}
	}
	return string(letters)
}

// Cells is a list of cells, written as "2,3 2,4": row, then column, from 1.
type Cells []minesweeper.Cell

// UnmarshalText reads the list.
func (c *Cells) UnmarshalText(text []byte) (err error) {
	*c, err = lesson.ParseEach(text, minesweeper.ParseCell)
	return err
}
