package fair

import (
	"slices"

	"minemill/minesweeper/solver/grid"
)

// patience is how many moves in a row may settle nothing before a repair ends.
const patience = 60

// repair moves mines among the undecided cells until solve can finish the pass, and
// reports whether it did.
//
// Taking mines away from the frontier always opens the way, but herds them
// into the last corner. So while the undecided cells are denser than the board,
// mines are as often brought in. That can wall the player in, and is done less
// with each round that fails.
func (g *generator) repair(round int, solve func() bool) bool {
	b := g.board
	g.unknown = slices.AppendSeq(g.unknown[:0], b.All(grid.Unknown))
	for idle := 0; idle < patience; idle++ {
		clue := g.drawFrom(&g.clues, b.IsClue)
		if clue == 0 {
			return false
		}
		crowded := b.MinesLeft*len(g.free) > b.Size.Mines*b.Unknowns
		bringIn := g.source.Below(2+round/8) == 0 && (crowded || idle > patience/4)
		near := g.randomNeighbour(clue, !bringIn)
		far := g.undecided(bringIn)
		g.flip(near)
		g.flip(far)
		before := b.Unknowns
		if solve() {
			return true
		}
		if b.Unknowns < before {
			idle = 0
		}
	}
	return false
}

// drawFrom returns a random entry that is still good, or zero if none is.
func (g *generator) drawFrom(list *[]grid.Spot, good func(grid.Spot) bool) grid.Spot {
	for len(*list) > 0 {
		i := g.source.Below(len(*list))
		last := len(*list) - 1
		if s := (*list)[i]; good(s) {
			return s
		}
		(*list)[i] = (*list)[last]
		*list = (*list)[:last]
	}
	return 0
}

// randomNeighbour returns a random undecided neighbour of a clue that is mined, or that
// is not. A clue that the solver is stuck on has both.
func (g *generator) randomNeighbour(clue grid.Spot, mined bool) grid.Spot {
	cells := make([]grid.Spot, 0, 8)
	for s := range g.board.Spots(clue, g.board.UnknownAround(clue)) {
		if g.mined[s] == mined {
			cells = append(cells, s)
		}
	}
	return cells[g.source.Below(len(cells))]
}

// undecided returns a random undecided cell that is mined, or that is not. A
// board that the solver is stuck on has both.
func (g *generator) undecided(mined bool) grid.Spot {
	for {
		s := g.drawFrom(&g.unknown, func(s grid.Spot) bool { return g.board.State(s) == grid.Unknown })
		if g.mined[s] == mined {
			return s
		}
	}
}

// flip lays or lifts the mine of an undecided cell, and corrects the numbers.
func (g *generator) flip(s grid.Spot) {
	change := 1
	if g.mined[s] {
		change = -1
	}
	g.mined[s] = !g.mined[s]
	for _, step := range g.board.Around() {
		if g.board.State(s+step) == grid.Open {
			g.board.Renumber(s+step, change)
		}
	}
}

// moveSettledMine moves a settled mine from the wall around the undecided cells in
// among them. The pass is void after it.
func (g *generator) moveSettledMine() {
	var wall []grid.Spot
	for s := range g.board.All(grid.Mine) {
		if g.board.UnknownAround(s) != 0 {
			wall = append(wall, s)
		}
	}
	if len(wall) == 0 {
		g.draw()
		return
	}
	g.mined[g.undecided(false)] = true
	g.mined[wall[g.source.Below(len(wall))]] = false
}
