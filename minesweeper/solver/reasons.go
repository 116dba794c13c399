package solver

import (
	"slices"

	"minemill/minesweeper/solver/grid"
)

// proofsOf returns the proofs of one grade, below AllLayouts, that b allows as
// it stands.
func proofsOf(b *grid.Board, grade Grade) []Proof {
	switch grade {
	case OneNumber:
		return singleProofs(b)
	case TwoNumbers:
		return pairProofs(b)
	}
	return totalProofs(b)
}

func newProof(b *grid.Board, reason Reason, numbers, safe, mines []grid.Spot) Proof {
	p := Proof{Reason: reason, Safe: b.Cells(safe), Mines: b.Cells(mines)}
	if reason.countsMinesLeft() {
		p.Left = b.MinesLeft
	}
	for _, s := range numbers {
		p.Numbers = append(p.Numbers, b.Cell(s))
		p.Needs = append(p.Needs, b.Need(s))
	}
	return p
}

// cellsOf returns the unknown cells that some numbers touch, each once.
func cellsOf(b *grid.Board, numbers ...grid.Spot) []grid.Spot {
	var cells []grid.Spot
	for _, n := range numbers {
		cells = slices.AppendSeq(cells, b.Spots(n, b.UnknownAround(n)))
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func singleProofs(b *grid.Board) []Proof {
	var proofs []Proof
	for s := range b.Clues() {
		switch b.Need(s) {
		case 0:
			proofs = append(proofs, satisfied(b, s))
		case b.UnknownAround(s).Len():
			proofs = append(proofs, filled(b, s))
		}
	}
	return proofs
}

func satisfied(b *grid.Board, s grid.Spot) Proof {
	return newProof(b, Satisfied, []grid.Spot{s}, cellsOf(b, s), nil)
}

func filled(b *grid.Board, s grid.Spot) Proof {
	return newProof(b, Filled, []grid.Spot{s}, nil, cellsOf(b, s))
}

// pairProofs puts the named patterns first, so that they win ties.
func pairProofs(b *grid.Board) []Proof {
	var patterns, pairs []Proof
	for s := range b.Clues() {
		for _, along := range []grid.Spot{b.Step(0, 1), b.Step(1, 0)} {
			if p, ok := patternAt(b, s, along); ok {
				patterns = append(patterns, p)
			}
		}
		b.Pairs(s, func(p grid.Pair) bool {
			if p.More == s {
				pairs = append(pairs, pairProof(b, p))
			}
			return true
		})
	}
	return append(patterns, pairs...)
}

func pairProof(b *grid.Board, p grid.Pair) Proof {
	reason := Difference
	if p.Mines == 0 {
		reason = Subset
	}
	safe, mines := slices.Collect(b.Spots(p.Less, p.Safe)), slices.Collect(b.Spots(p.More, p.Mines))
	proof := newProof(b, reason, []grid.Spot{p.More, p.Less}, safe, mines)
	proof.Shared = b.Cells(slices.Collect(b.Spots(p.More, b.UnknownAround(p.More)&^p.Mines)))
	return proof
}

// patternAt returns the 1-2-1 or 1-2-2-1 that starts at a number and runs one
// way. Each 2 must have just the three cells on one side of the line.
func patternAt(b *grid.Board, start, along grid.Spot) (Proof, bool) {
	needs := func(s grid.Spot, need int) bool { return b.IsClue(s) && b.Need(s) == need }
	if !needs(start, 1) || !needs(start+along, 2) {
		return Proof{}, false
	}
	across := b.Step(1, 1) - along
	for _, side := range []grid.Spot{across, -across} {
		faces := func(two grid.Spot) bool {
			return needs(two, 2) && slices.Equal(cellsOf(b, two), []grid.Spot{two + side - along, two + side, two + side + along})
		}
		reason := OneTwoOne
		line := []grid.Spot{start, start + along, start + 2*along}
		mines := []grid.Spot{line[0] + side, line[2] + side}
		if faces(line[2]) {
			reason = OneTwoTwoOne
			line = append(line, start+3*along)
			mines = []grid.Spot{line[1] + side, line[2] + side}
		}
		if faces(line[1]) && needs(line[len(line)-1], 1) {
			safe := slices.DeleteFunc(cellsOf(b, line...), func(s grid.Spot) bool { return slices.Contains(mines, s) })
			return newProof(b, reason, line, safe, mines), true
		}
	}
	return Proof{}, false
}
