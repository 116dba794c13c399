package solver

import (
	"context"
	"fmt"
	"slices"

	"minemill/minesweeper"
	"minemill/minesweeper/solver/fair"
	"minemill/minesweeper/solver/grid"
)

// Needing is as [NoGuess], but the layout needs a pattern and none that is harder. One who
// follows the hints, from whichever cell they are asked, comes to a step at which one number
// settles nothing and the hint names that pattern. With [PatternOneNumber] there is no such
// step, and with [PatternManyNumbers] the layout is one of [HardLogic] too.
func Needing(
	ctx context.Context, pattern Pattern, size minesweeper.Size, first minesweeper.Cell, seed uint64,
) (*minesweeper.Layout, error) {
	if err := size.CheckStart(first); err != nil {
		return nil, err
	}
	var demand fair.Demand
	if pattern == PatternManyNumbers {
		demand = hardDemand(size)
	}
	demand.Accepts = func(draft fair.Draft) bool { return trial{draft}.needs(pattern) }
	if layout := fair.MakeOnDemand(ctx, size, first, seed, demand); layout != nil {
		return layout, nil
	}
	if ctx.Err() != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoFairBoard, ctx.Err())
	}
	return nil, fmt.Errorf("size %v: %w", size, ErrNoHardBoard)
}

// trial plays a layout through, to see what it needs.
type trial struct{ fair.Draft }

// needs reports whether a pattern is the hardest that the hints name.
//
// From subtraction up, a pattern proves cells that no easier one can, so it is enough
// that the easier ones get stuck. Below that, the hint has a choice of names.
func (t trial) needs(pattern Pattern) bool {
	b := t.Start()
	if !t.leavesWork(b) {
		return false
	}
	switch pattern {
	case PatternOneNumber:
		return t.clears(b, pattern)
	case PatternSubtraction, PatternMinesLeft:
		return t.clears(b.Clone(), pattern) && !t.clears(b, pattern-1)
	case PatternManyNumbers:
		return !t.clears(b, pattern-1)
	}
	walk := hintWalk{trial: t, pattern: pattern, seen: map[walkState]bool{}}
	return t.clears(b.Clone(), PatternSubtraction) && walk.alwaysNames(b, false)
}

// leavesWork spreads the first opening, and reports whether a third of the safe cells stay covered.
func (t trial) leavesWork(b *grid.Board) bool {
	for len(b.Found) > 0 {
		found := slices.Clone(b.Found)
		t.Reveal(b)
		for _, s := range found {
			if b.Need(s) == 0 {
				settleAll(b, cellsOf(b, s), grid.Safe)
			}
		}
	}
	return 3*(b.Unknowns-b.MinesLeft) >= b.Size.Area()-b.Size.Mines
}

// clears goes on with the patterns up to the hardest, and reports whether that opens every safe cell.
func (t trial) clears(b *grid.Board, hardest Pattern) bool {
	for stuck := false; !stuck; {
		if t.clearsByOneNumber(b) {
			return true
		}
		stuck = !advance(b, hardest)
	}
	return false
}

func (t trial) clearsByOneNumber(b *grid.Board) bool {
	for more := true; more; more = len(b.Found) > 0 {
		t.Reveal(b)
		b.DeduceByOneNumber()
	}
	return b.Unknowns == b.MinesLeft
}

// advance settles some cells of a board on which one number settles none, and reports whether there were any.
func advance(b *grid.Board, hardest Pattern) bool {
	var proofs []Proof
	switch {
	case hardest == PatternOneNumber:
	case hardest < PatternSubtraction:
		proofs = slices.DeleteFunc(pairProofs(b), func(p Proof) bool { return p.Pattern() > hardest })
	case b.Advance():
		return true
	case hardest >= PatternMinesLeft:
		proofs = totalProofs(b)
	}
	for _, p := range proofs {
		settleAll(b, spotsOf(b, p.Safe), grid.Safe)
		settleAll(b, spotsOf(b, p.Mines), grid.Mine)
	}
	return len(proofs) > 0
}

func spotsOf(b *grid.Board, cells []minesweeper.Cell) []grid.Spot {
	spots := make([]grid.Spot, len(cells))
	for i, c := range cells {
		spots[i] = b.Spot(c)
	}
	return spots
}

func settleAll(b *grid.Board, spots []grid.Spot, state grid.State) {
	for _, s := range spots {
		if b.State(s) == grid.Unknown {
			b.Settle(s, state)
		}
	}
}

// mostWalkStates bounds a hintWalk. A layout with more is passed over.
const mostWalkStates = 100

// hintWalk follows every hint that could be given, wherever on the board it is asked for.
type hintWalk struct {
	trial
	pattern Pattern
	seen    map[walkState]bool
}

type walkState struct {
	cells string // a grid.State for each
	named bool
}

// alwaysNames reports whether every way on from b clears it, with the pattern named and none harder.
func (w hintWalk) alwaysNames(b *grid.Board, named bool) bool {
	if w.clearsByOneNumber(b) {
		return named
	}
	state := stateOf(b, named)
	if w.seen[state] {
		return true
	}
	w.seen[state] = true
	hints := possibleHints(b)
	if len(w.seen) > mostWalkStates || slices.ContainsFunc(hints, func(p Proof) bool { return p.Pattern() > w.pattern }) {
		return false
	}
	for _, hint := range hints {
		cells, state := hint.Safe, grid.Safe
		if len(cells) == 0 {
			cells, state = hint.Mines, grid.Mine
		}
		for _, c := range cells {
			next := b.Clone()
			next.Settle(b.Spot(c), state)
			if !w.alwaysNames(next, named || hint.Pattern() == w.pattern) {
				return false
			}
		}
	}
	return len(hints) > 0
}

func stateOf(b *grid.Board, named bool) walkState {
	cells := make([]byte, b.Len())
	for s := range cells {
		cells[s] = byte(b.State(grid.Spot(s)))
	}
	return walkState{string(cells), named}
}

// possibleHints returns the proofs from two numbers among which [NextHint] chooses: those of a
// safe cell, if there are any, but not a pair whose safe cells a pattern along an edge has too.
func possibleHints(b *grid.Board) []Proof {
	proofs := pairProofs(b)
	var ofSafeCells []Proof
	for _, p := range proofs {
		outdoes := func(other Proof) bool { return other.alongEdge() && !p.alongEdge() && containsAll(other.Safe, p.Safe) }
		if len(p.Safe) > 0 && !slices.ContainsFunc(proofs, outdoes) {
			ofSafeCells = append(ofSafeCells, p)
		}
	}
	if len(ofSafeCells) > 0 {
		return ofSafeCells
	}
	return proofs
}

func containsAll(cells, wanted []minesweeper.Cell) bool {
	return !slices.ContainsFunc(wanted, func(c minesweeper.Cell) bool { return !slices.Contains(cells, c) })
}
