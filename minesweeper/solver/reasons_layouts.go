package solver

import (
	"context"
	"errors"
	"slices"

	"minemill/minesweeper/solver/count"
	"minemill/minesweeper/solver/grid"
)

// trimmingWork bounds the counting spent on making one proof smaller.
const trimmingWork = 2_000_000

// refuter shows that a cell is what it is by supposing the opposite, and finds
// few numbers that rule that out.
type refuter struct {
	supposed *grid.Board
	counter  count.Counter
	useTotal bool
}

// layoutsProof returns the proof by all layouts that the unknown cell s is in
// the state that counting has shown: one that a person can follow, if there is one.
// Otherwise, unless it runs out of time, none of its numbers can be left out.
func layoutsProof(ctx context.Context, b *grid.Board, s grid.Spot, state grid.State) Proof {
	if p, ok := supposedProof(b, []grid.Spot{s}, state); ok {
		return p
	}
	r := refuter{supposed: b.Clone()}
	var safe, mines []grid.Spot
	if state == grid.Mine {
		mines = []grid.Spot{s}
		r.supposed.Settle(s, grid.Safe)
	} else {
		safe = []grid.Spot{s}
		r.supposed.Settle(s, grid.Mine)
	}
	numbers := slices.Collect(b.Clues())
	slices.SortStableFunc(numbers, func(m, n grid.Spot) int {
		return squaredDistance(b.Cell(n), b.Cell(s)) - squaredDistance(b.Cell(m), b.Cell(s))
	})
	reason := EveryLayout
	if !r.refutes(ctx, numbers) {
		reason = EveryLayoutWithTotal
		r.useTotal = true
	}
	numbers = r.trim(ctx, numbers)
	slices.Sort(numbers)
	return newProof(b, reason, numbers, safe, mines)
}

// trim drops the numbers that are not needed, from the first on: many at a time
// while that works, and one at a time in the end.
func (r *refuter) trim(ctx context.Context, numbers []grid.Spot) []grid.Spot {
	for run := (len(numbers) + 1) / 2; run > 0; run /= 2 {
		for i := 0; i+run <= len(numbers) && r.counter.Work < trimmingWork && ctx.Err() == nil; {
			rest := slices.Concat(numbers[:i], numbers[i+run:])
			r.ignore(numbers[i:i+run], true)
			if r.refutes(ctx, rest) {
				numbers = rest
			} else {
				r.ignore(numbers[i:i+run], false)
				i += run
			}
		}
	}
	return numbers
}

func (r *refuter) ignore(numbers []grid.Spot, ignored bool) {
	for _, s := range numbers {
		r.supposed.Ignore(s, ignored)
	}
}

// refutes reports whether the numbers not ignored rule the supposition out.
func (r *refuter) refutes(ctx context.Context, numbers []grid.Spot) bool {
	b := r.supposed
	// The counter does not see a number whose last cell was the supposed one.
	if slices.ContainsFunc(numbers, func(s grid.Spot) bool { return !b.IsClue(s) && b.Need(s) != 0 }) {
		return true
	}
	var err error
	if r.useTotal {
		_, err = r.counter.Count(ctx, b)
	} else {
		err = r.counter.Fits(ctx, b)
	}
	return errors.As(err, new(count.Conflict))
}
