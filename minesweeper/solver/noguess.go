package solver

import (
	"context"
	"errors"
	"fmt"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/seeded"
	"minemill/minesweeper/solver/fair"
)

// ErrNoFairBoard reports that [NoGuess] found no board before its context ended.
var ErrNoFairBoard = errors.New("found no board that needs no guess")

// NoGuess returns a layout that starts with an opening at first, and can be
// cleared from there by logic alone. Within a release, the same arguments give
// the same layout on every system. Some sizes have no such layout, so ctx needs
// a deadline.
func NoGuess(ctx context.Context, size minesweeper.Size, first minesweeper.Cell, seed uint64) (*minesweeper.Layout, error) {
	if err := size.CheckNew(); err != nil {
		return nil, err
	}
	if !size.Contains(first) {
		return nil, fmt.Errorf("the first cell %v is off the board", first)
	}
	layout := fair.Make(ctx, size, first, seed)
	if layout == nil {
		return nil, fmt.Errorf("%w: %w", ErrNoFairBoard, ctx.Err())
	}
	return layout, nil
}

// Daily returns the board of a date, and the cell to start on. It is of
// Intermediate size, needs no guess, and is the same in every release: the
// first of the date's random boards that can be cleared by proofs from one
// number, from two, and from no mines being left.
func Daily(year int, month time.Month, day int) (*minesweeper.Layout, minesweeper.Cell) {
	size := minesweeper.Intermediate()
	source := seeded.Source(year*10000 + int(month)*100 + day)
	for {
		start := minesweeper.Cell{Row: 1 + source.Below(size.Height-2), Col: 1 + source.Below(size.Width-2)}
		if layout, err := minesweeper.Generate(size, start, source.Uint64()); err == nil && fair.IsFair(layout, start) {
			return layout, start
		}
	}
}
