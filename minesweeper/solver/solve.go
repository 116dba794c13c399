// Package solver tells what a visible Minesweeper position proves: the safe
// cells and why, the exact odds of the rest, and the best guess. It also makes
// boards of every kind.
//
// It sees what the player sees, and does not trust flags. It never samples and
// never approximates a chance: a function that takes a position fails with an
// [*ImpossibleError] if no layout fits it, and with [ErrTooHard] if the count
// outlasts its context or would take more than a few hundred megabytes.
package solver

import (
	"context"
	"errors"
	"fmt"

	"minemill/minesweeper"
	"minemill/minesweeper/solver/count"
	"minemill/minesweeper/solver/grid"
	"minemill/minesweeper/solver/guess"
)

// Guess is a cell to open when none is proved safe.
type Guess struct {
	Cell   minesweeper.Cell
	Chance float64 // of a mine
	// Unavoidable is set for a 50/50 that nothing elsewhere on the board can
	// settle, and which is therefore best taken now.
	Unavoidable bool
}

// Advice is what to open next. With neither field set, the game is won.
type Advice struct {
	Safe  []minesweeper.Cell // in reading order, flagged or not
	Guess *Guess             // set only if no cell is safe
}

// Solve returns the cells that are proved safe, or else the guess most likely
// to win the game. In a position that is slow to count, Safe may hold only the
// cells that follow from one number or two at a time.
func Solve(ctx context.Context, p minesweeper.Position) (Advice, error) {
	b, _, err := settle(ctx, p)
	if err != nil {
		return Advice{}, err
	}
	if len(b.Found) > 0 || b.Unknowns == 0 {
		return Advice{Safe: b.Cells(b.Found)}, nil
	}
	best, err := bestGuess(ctx, b)
	if err != nil {
		return Advice{}, err
	}
	return Advice{Guess: &best}, nil
}

// settle returns the board of p with all that it proves settled. If some cell
// is safe by a simple proof, it spends little on counting, and may settle less.
func settle(ctx context.Context, p minesweeper.Position) (b *grid.Board, complete bool, err error) {
	b = grid.From(p)
	b.Deduce()
	var counter count.Counter
	if len(b.Found) > 0 {
		counter.Limit = count.QuickLimit
	}
	_, err = counter.Weigh(ctx, b)
	switch {
	case errors.Is(err, ErrTooHard) && len(b.Found) > 0:
		return b, false, nil
	case err != nil:
		return nil, false, publicError(b, err)
	}
	counter.SettleProved()
	return b, true, nil
}

func bestGuess(ctx context.Context, settled *grid.Board) (Guess, error) {
	choice, err := guess.Best(ctx, settled)
	if err != nil {
		return Guess{}, publicError(settled, err)
	}
	return Guess{settled.Cell(choice.Spot), choice.Chance, choice.Unavoidable}, nil
}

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
