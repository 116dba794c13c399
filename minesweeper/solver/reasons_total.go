package solver

import (
	"slices"

	"minemill/minesweeper/solver/grid"
)

const (
	// A count over more numbers than this is no longer a simple one.
	maxCountedNumbers = 8
	// countingTries bounds the search for numbers that add up.
	countingTries = 20_000
)

// totalProofs returns the proofs from the count of mines left.
func totalProofs(b *grid.Board) []Proof {
	switch unknown := b.All(grid.Unknown); {
	case b.Unknowns == 0:
		return nil
	case b.MinesLeft == 0:
		return []Proof{newProof(b, NoMinesLeft, nil, slices.Collect(unknown), nil)}
	case b.MinesLeft == b.Unknowns:
		return []Proof{newProof(b, OnlyMinesLeft, nil, nil, slices.Collect(unknown))}
	}
	var proofs []Proof
	if numbers, rest := accountFor(b, b.MinesLeft, b.Need); rest != nil {
		proofs = append(proofs, newProof(b, NoneToSpare, numbers, rest, nil))
	}
	safeCells := func(s grid.Spot) int { return b.UnknownAround(s).Len() - b.Need(s) }
	if numbers, rest := accountFor(b, b.Unknowns-b.MinesLeft, safeCells); rest != nil {
		proofs = append(proofs, newProof(b, RestAreMines, numbers, nil, rest))
	}
	return proofs
}

// accountFor looks for numbers that share no cell, whose shares add up to a
// total, and that leave some unknown cells untouched. It returns both.
func accountFor(b *grid.Board, total int, share func(grid.Spot) int) (numbers, rest []grid.Spot) {
	clues := slices.DeleteFunc(slices.Collect(b.Clues()), func(s grid.Spot) bool { return share(s) == 0 })
	slices.SortStableFunc(clues, func(s, t grid.Spot) int { return share(t) - share(s) })
	cells := make([][]grid.Spot, len(clues))
	for i, s := range clues {
		cells[i] = cellsOf(b, s)
	}
	var taken []grid.Spot
	isTaken := func(s grid.Spot) bool { return slices.Contains(taken, s) }
	tries := 0
	var search func(from, lacking int) bool
	search = func(from, lacking int) bool {
		if lacking <= 0 {
			return lacking == 0 && len(taken) < b.Unknowns
		}
		for i := from; i < len(clues) && share(clues[i])*(maxCountedNumbers-len(numbers)) >= lacking; i++ {
			tries++
			if tries > countingTries {
				break
			}
			if slices.ContainsFunc(cells[i], isTaken) {
				continue
			}
			numbers = append(numbers, clues[i])
			taken = append(taken, cells[i]...)
			if search(i+1, lacking-share(clues[i])) {
				return true
			}
			numbers = numbers[:len(numbers)-1]
			taken = taken[:len(taken)-len(cells[i])]
		}
		return false
	}
	if !search(0, total) {
		return nil, nil
	}
	slices.Sort(numbers)
	return numbers, slices.DeleteFunc(slices.Collect(b.All(grid.Unknown)), isTaken)
}
