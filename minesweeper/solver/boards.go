package solver

import (
	"context"
	"errors"
	"fmt"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/seeded"
	"minemill/minesweeper/solver/fair"
	"minemill/minesweeper/solver/grid"
	"minemill/minesweeper/solver/suppose"
)

// The errors of a search that found no board.
var (
	ErrNoFairBoard = errors.New("found no board that needs no guess")
	ErrNoHardBoard = errors.New("found no hard-logic board")
)

// Lay returns a new layout of any kind, to be opened at first. The kinds that need
// no guess take a search, which may fail: see [NoGuess] and [HardLogic].
func Lay(
	ctx context.Context, kind minesweeper.BoardKind, size minesweeper.Size, first minesweeper.Cell, seed uint64,
) (*minesweeper.Layout, error) {
	switch kind {
	case minesweeper.Ordinary:
		return minesweeper.Generate(size, first, seed)
	case minesweeper.NoGuess:
		return NoGuess(ctx, size, first, seed)
	case minesweeper.HardLogic:
		return HardLogic(ctx, size, first, seed)
	case minesweeper.Tournament:
		return minesweeper.GenerateTournament(size, first, seed)
	}
	return nil, fmt.Errorf("%v is not a kind of board", kind)
}

// NoGuess returns a layout that starts with an opening at first, and can be
// cleared from there by logic alone. Within a release, the same arguments give
// the same layout on every system. Some sizes have no such layout, so ctx needs
// a deadline.
func NoGuess(ctx context.Context, size minesweeper.Size, first minesweeper.Cell, seed uint64) (*minesweeper.Layout, error) {
	if err := size.CheckStart(first); err != nil {
		return nil, err
	}
	layout := fair.Make(ctx, size, first, seed)
	if layout == nil {
		return nil, fmt.Errorf("%w: %w", ErrNoFairBoard, ctx.Err())
	}
	return layout, nil
}

// HardLogic is as [NoGuess], but the layout has at least [LeastHardSteps] hard steps:
// points at which one number, two numbers and no mines being left prove nothing,
// counted as though all that can be proved safe were opened at each. Hints that a person can
// follow clear it. On a size with no such layout, the search gives up within some seconds.
func HardLogic(ctx context.Context, size minesweeper.Size, first minesweeper.Cell, seed uint64) (*minesweeper.Layout, error) {
	if err := size.CheckStart(first); err != nil {
		return nil, err
	}
	layout := fair.MakeOnDemand(ctx, size, first, seed, hardDemand(size))
	switch {
	case layout != nil:
		return layout, nil
	case ctx.Err() != nil:
		return nil, fmt.Errorf("%w: %w", ErrNoHardBoard, ctx.Err())
	}
	return nil, fmt.Errorf("size %v: %w: it has too little room, or too few or too many mines", size, ErrNoHardBoard)
}

// IsHardLogic reports whether a layout, opened at first, is one that [HardLogic] may give.
func IsHardLogic(ctx context.Context, layout *minesweeper.Layout, first minesweeper.Cell) bool {
	return fair.IsHard(ctx, layout, first, hardDemand(layout.Size()))
}

// LeastHardSteps returns how many hard steps a hard-logic board has at least.
func LeastHardSteps(size minesweeper.Size) int { return 1 + size.Mines/40 }

func hardDemand(size minesweeper.Size) fair.Demand {
	return fair.Demand{Steps: LeastHardSteps(size), Follow: followedCell}
}

// followedCell returns one of the safe cells whose proof a person can follow, or zero.
func followedCell(b *grid.Board, safe []grid.Spot) grid.Spot {
	if found, ok := suppose.Shortest(b, safe, grid.Mine); ok {
		return found.Spot
	}
	if _, rest := accountFor(b, b.MinesLeft, b.Need); rest != nil {
		return rest[0]
	}
	return 0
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
