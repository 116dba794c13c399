package fair

import (
	"context"

	"minemill/minesweeper"
	"minemill/minesweeper/solver/grid"
)

// Demand is what a board must have.
type Demand struct {
	// Steps is the least number of hard steps: times that the simple proofs are stuck.
	Steps int
	// Follow returns one of the safe cells of a stuck board whose proof a person can
	// follow, or zero. A demand with no hard steps needs none.
	Follow func(b *grid.Board, safe []grid.Spot) grid.Spot
	// Accepts, if it is set, has the last word on each layout.
	Accepts func(Draft) bool
}

// Draft is a layout that a demand can play through before it accepts it.
type Draft struct{ g *generator }

// Start returns a new board on which the first cell is settled as safe.
func (d Draft) Start() *grid.Board {
	b := d.g.blank.Clone()
	b.Settle(d.g.first, grid.Safe)
	return b
}

// Reveal gives their numbers to the cells that have been found safe.
func (d Draft) Reveal(b *grid.Board) { d.g.reveal(b) }

// MakeOnDemand returns a layout that meets a demand, or nil if ctx ends or a search for
// hard steps finds none. The size must pass CheckNew and hold the first cell.
//
// Unless it needs hard steps, it draws layouts until one is accepted, so that all
// which meet the demand are as likely.
func MakeOnDemand(ctx context.Context, size minesweeper.Size, first minesweeper.Cell, seed uint64, demand Demand) *minesweeper.Layout {
	if demand.Steps > 0 {
		return makeHard(ctx, size, first, seed, demand)
	}
	g := newGenerator(size, first, seed)
	for ctx.Err() == nil {
		g.draw()
		if demand.accepts(g) {
			return g.layout()
		}
	}
	return nil
}

func (d Demand) accepts(g *generator) bool { return d.Accepts == nil || d.Accepts(Draft{g}) }
