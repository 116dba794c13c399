package solver

import (
	"context"
	"maps"
	"slices"

	"minemill/minesweeper"
	"minemill/minesweeper/solver/count"
	"minemill/minesweeper/solver/grid"
)

// Prove returns the simplest way to show that the covered cell c is safe or a
// mine, or no steps if it is neither. The last step settles c. Flags that can
// be proved right count as known mines, but for one on c itself. No cell is
// opened on the way.
func Prove(ctx context.Context, p minesweeper.Position, c minesweeper.Cell) (Steps, error) {
	if !p.Size().Contains(c) || p.Face(c).IsOpen() {
		return nil, nil
	}
	truth, complete, err := settle(ctx, p)
	if err != nil {
		return nil, err
	}
	s := truth.Spot(c)
	if !complete && truth.State(s) == grid.Unknown {
		var counter count.Counter
		if _, err := counter.Weigh(ctx, truth); err != nil {
			return nil, publicError(truth, err)
		}
		counter.SettleProved()
	}
	if truth.State(s) == grid.Unknown {
		return nil, nil
	}
	d := newDerivation(p, truth, s)
	for proofs := d.simplest(); proofs != nil; proofs = d.simplest() {
		if i := slices.IndexFunc(proofs, func(p Proof) bool { return p.Settles(c) }); i >= 0 {
			return d.leadingTo(proofs[i]), nil
		}
		d.accept(proofs)
	}
	return d.leadingTo(layoutsProof(ctx, d.board, s, truth.State(s))), nil
}

// derivation reasons in rounds from what the player has been shown, and
// remembers which proof settled each cell.
type derivation struct {
	board *grid.Board
	steps Steps
	by    []int // by Spot: the step that settled it, counted from 1
}

// newDerivation starts from the numbers of p, and those of its flags that truth
// proves right, leaving out any on one spot.
func newDerivation(p minesweeper.Position, truth *grid.Board, except grid.Spot) *derivation {
	b := grid.From(p)
	for s := range truth.All(grid.Mine) {
		if s != except && p.Face(b.Cell(s)) == minesweeper.Flagged {
			b.Settle(s, grid.Mine)
		}
	}
	return &derivation{board: b, by: make([]int, b.Len())}
}

// simplest returns the proofs of the lowest grade that has any, below AllLayouts.
func (d *derivation) simplest() []Proof {
	for grade := OneNumber; grade < AllLayouts; grade++ {
		if proofs := proofsOf(d.board, grade); proofs != nil {
			return proofs
		}
	}
	return nil
}

// accept settles what a round of proofs shows. A proof that an earlier one has
// put out of date waits for the next round, unless it is quickly renewed.
func (d *derivation) accept(round []Proof) {
	before := len(d.steps)
	for _, p := range round {
		if slices.ContainsFunc(d.premises(p), func(by int) bool { return by > before }) {
			if p.Reason != Filled || !d.board.IsClue(d.board.Spot(p.Numbers[0])) {
				continue
			}
			p = filled(d.board, d.board.Spot(p.Numbers[0]))
		}
		d.steps = append(d.steps, p)
		d.settle(p.Safe, grid.Safe)
		d.settle(p.Mines, grid.Mine)
	}
}

func (d *derivation) settle(cells []minesweeper.Cell, state grid.State) {
	for _, c := range cells {
		s := d.board.Spot(c)
		d.board.Settle(s, state)
		d.by[s] = len(d.steps)
	}
}

// premises returns the steps that settled the cells around a proof's numbers, or
// if it counts the mines left, any cells. It may give zeros and repeats too.
func (d *derivation) premises(p Proof) []int {
	if p.Reason.countsMinesLeft() {
		return d.by
	}
	grounds := make([]int, 0, 8*len(p.Numbers))
	for _, n := range p.Numbers {
		for _, step := range d.board.Around() {
			grounds = append(grounds, d.by[d.board.Spot(n)+step])
		}
	}
	return grounds
}

// leadingTo returns the accepted steps that a new proof rests on, and then it.
func (d *derivation) leadingTo(last Proof) Steps {
	needed := map[int]bool{}
	var visit func(p Proof, number int)
	visit = func(p Proof, number int) {
		for _, by := range d.premises(p) {
			if by != 0 && by < number && !needed[by] {
				needed[by] = true
				visit(d.steps[by-1], by)
			}
		}
	}
	visit(last, len(d.steps)+1)
	steps := make(Steps, 0, len(needed)+1)
	for _, by := range slices.Sorted(maps.Keys(needed)) {
		steps = append(steps, d.steps[by-1])
	}
	return append(steps, last)
}
