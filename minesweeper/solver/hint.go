package solver

import (
	"context"
	"math"
	"slices"

	"minemill/minesweeper"
	"minemill/minesweeper/solver/grid"
)

// HintKind is what a hint tells the player to do.
type HintKind uint8

// The kinds of hint.
const (
	NothingLeft HintKind = iota // every safe cell is open
	OpenSafe                    // open Cell, which Proof shows to be safe
	FlagMine                    // flag Cell, which Proof shows to be a mine
	WrongFlag                   // take the flag off Cell, which Proof shows to be safe
	TakeGuess                   // no cell is safe; Guess is the best, and may be under a flag
)

// Hint is the next thing to do, and why.
type Hint struct {
	Kind HintKind
	Cell minesweeper.Cell
	// Proof may settle more cells than Cell. The only mines that it takes as
	// known are flagged ones that can be proved right.
	Proof Proof
	Guess Guess
}

// NextHint returns a flag that is provably wrong, if there is one. Otherwise it
// finds the simplest way to a safe cell, close to near, and returns its first
// step, which may be a mine to flag. With no safe cell it gives the best guess.
// Following hints alone wins any game that needs no guess. Where one number or two
// are not enough, it prefers the count of mines, then the shortest [Supposition].
func NextHint(ctx context.Context, p minesweeper.Position, near minesweeper.Cell) (Hint, error) {
	truth, _, err := settle(ctx, p)
	switch {
	case err != nil:
		return Hint{}, err
	case len(truth.Found) == 0 && truth.Unknowns == 0:
		return Hint{}, nil
	case len(truth.Found) == 0:
		best, err := bestGuess(ctx, truth)
		return Hint{Kind: TakeGuess, Cell: best.Cell, Guess: best}, err
	}
	d := newDerivation(p, truth, 0)
	safe := truth.Cells(truth.Found)
	wrong := slices.DeleteFunc(slices.Clone(safe), func(c minesweeper.Cell) bool { return p.Face(c) != minesweeper.Flagged })
	if len(wrong) > 0 {
		c := nearest(wrong, near)
		return Hint{Kind: WrongFlag, Cell: c, Proof: d.directProof(ctx, c)}, nil
	}
	first := d.wayToSafety(ctx, safe, near)[0]
	if len(first.Safe) > 0 {
		return Hint{Kind: OpenSafe, Cell: nearest(first.Safe, near), Proof: first}, nil
	}
	return Hint{Kind: FlagMine, Cell: nearest(first.Mines, near), Proof: first}, nil
}

func nearest(cells []minesweeper.Cell, to minesweeper.Cell) minesweeper.Cell {
	return slices.MinFunc(cells, func(c, d minesweeper.Cell) int { return squaredDistance(c, to) - squaredDistance(d, to) })
}

// directProof shows in a single step that c is safe.
func (d *derivation) directProof(ctx context.Context, c minesweeper.Cell) Proof {
	for grade := OneNumber; grade < AllLayouts; grade++ {
		for _, p := range proofsOf(d.board, grade) {
			if p.Settles(c) {
				return p
			}
		}
	}
	return layoutsProof(ctx, d.board, d.board.Spot(c), grid.Safe)
}

// What a way to a safe cell costs the player, in cells of distance.
const (
	stepCost    = 3  // each mine to flag first
	patternCost = -2 // a pattern is easier to see than the pair inside it
)

// hardProofsTried is how many of the nearest safe cells compete for the proof
// by all layouts with the fewest numbers.
const hardProofsTried = 8

// wayToSafety returns the simplest steps to one of the safe cells.
func (d *derivation) wayToSafety(ctx context.Context, safe []minesweeper.Cell, near minesweeper.Cell) Steps {
	for proofs := d.simplest(); proofs != nil; proofs = d.simplest() {
		if way := d.cheapest(proofs, near); way != nil {
			return way
		}
		d.accept(proofs)
	}
	slices.SortStableFunc(safe, func(c, e minesweeper.Cell) int { return squaredDistance(c, near) - squaredDistance(e, near) })
	if p, ok := supposedProof(d.board, spotsOf(d.board, safe), grid.Safe); ok {
		return d.leadingTo(p)
	}
	var best Proof
	for i, c := range safe[:min(len(safe), hardProofsTried)] {
		if i > 0 && ctx.Err() != nil {
			break
		}
		p := layoutsProof(ctx, d.board, d.board.Spot(c), grid.Safe)
		if i == 0 || p.Reason < best.Reason || p.Reason == best.Reason && len(p.Numbers) < len(best.Numbers) {
			best = p
		}
	}
	return d.leadingTo(best)
}

// cheapest returns the steps to the proof of a safe cell that asks least of the
// player, or nil if the proofs show only mines.
func (d *derivation) cheapest(proofs []Proof, near minesweeper.Cell) Steps {
	var best Steps
	least := math.Inf(1)
	for _, p := range proofs {
		if len(p.Safe) == 0 {
			continue
		}
		way := d.leadingTo(p)
		cost := math.Sqrt(float64(squaredDistance(nearest(p.Safe, near), near))) + stepCost*float64(len(way))
		if p.alongEdge() {
			cost += patternCost
		}
		if cost < least {
			best, least = way, cost
		}
	}
	return best
}
