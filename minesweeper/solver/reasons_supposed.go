package solver

import (
	"slices"

	"minemill/minesweeper/solver/grid"
	"minemill/minesweeper/solver/suppose"
)

// MaxFollowedNumbers is the most numbers that a [Supposition] uses.
const MaxFollowedNumbers = suppose.MaxNumbers

// supposedProof returns the shortest proof with a [Supposition] that one of some unknown
// cells is in a state.
func supposedProof(b *grid.Board, spots []grid.Spot, state grid.State) (Proof, bool) {
	supposed := grid.Mine
	if state == grid.Mine {
		supposed = grid.Safe
	}
	chain, ok := suppose.Shortest(b, spots, supposed)
	if !ok {
		return Proof{}, false
	}
	trial := b.Clone()
	trial.Settle(chain.Spot, supposed)
	supposition := &Supposition{Cell: b.Cell(chain.Spot), Mine: supposed == grid.Mine}
	var numbers []grid.Spot
	for _, step := range chain.Steps {
		numbers = append(numbers, step.More, step.Less)
		if step.Impossible {
			supposition.Then = contradiction(trial, step.Pair)
		} else {
			supposition.Steps = append(supposition.Steps, stepProof(trial, step.Pair))
			step.Apply(trial)
		}
	}
	slices.Sort(numbers)
	proof := newProof(b, EveryLayout, slices.Compact(numbers), []grid.Spot{chain.Spot}, nil)
	if state == grid.Mine {
		proof.Safe, proof.Mines = proof.Mines, proof.Safe
	}
	proof.Supposition = supposition
	return proof, true
}

func stepProof(b *grid.Board, p grid.Pair) Proof {
	switch {
	case p.More != p.Less:
		return pairProof(b, p)
	case p.Mines != 0:
		return filled(b, p.More)
	}
	return satisfied(b, p.More)
}

func contradiction(b *grid.Board, p grid.Pair) Contradiction {
	c := Contradiction{Fault: TooFewCells, Room: b.UnknownAround(p.More).Len()}
	numbers := []grid.Spot{p.More}
	switch {
	case p.More != p.Less:
		c.Fault = Clash
		c.Room = p.Mines.Len() + b.Need(p.Less)
		numbers = append(numbers, p.Less)
	case b.Need(p.More) < 0:
		c.Fault = TooManyMines
		c.Room = 0
	}
	for _, n := range numbers {
		c.Numbers = append(c.Numbers, b.Cell(n))
		c.Needs = append(c.Needs, b.Need(n))
	}
	return c
}
