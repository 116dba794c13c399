package solver

import (
	"errors"
	"fmt"

	"minemill/minesweeper"
	"minemill/minesweeper/solver/count"
	"minemill/minesweeper/solver/grid"
)

// ErrTooHard reports a position that could not be counted in the time or the
// memory allowed. If the context ended, the error wraps its error too.
var ErrTooHard = count.ErrTooHard

// ImpossibleError reports a position that no layout fits.
type ImpossibleError struct {
	// Cell is a number that cannot be met along with those around it, unless
	// Total is set.
	Cell minesweeper.Cell
	// Total is set if the numbers agree with each other, but not with the
	// board's total of mines.
	Total bool
}

func (e *ImpossibleError) Error() string {
	if e.Total {
		return "impossible position: no layout with that total of mines fits the numbers"
	}
	return fmt.Sprintf("impossible position: no layout fits the number at %v (row %d, column %d)", e.Cell, e.Cell.Row+1, e.Cell.Col+1)
}

// publicError turns an error from counting b into one that this package promises.
func publicError(b *grid.Board, err error) error {
	conflict, ok := errors.AsType[count.Conflict](err)
	switch {
	case !ok:
		return err
	case conflict.At == 0:
		return &ImpossibleError{Total: true}
	}
	return &ImpossibleError{Cell: b.Cell(conflict.At)}
}
