package solver

import (
	"context"

	"minemill/minesweeper"
	"minemill/minesweeper/solver/count"
	"minemill/minesweeper/solver/grid"
)

// Chances holds each cell's chance of a mine, over all the layouts that fit a
// position.
type Chances struct {
	position minesweeper.Position
	chances  []float64
}

// Odds returns the exact chance of a mine in every cell.
func Odds(ctx context.Context, p minesweeper.Position) (Chances, error) {
	b := grid.From(p)
	b.Deduce()
	var counter count.Counter
	if _, err := counter.Weigh(ctx, b); err != nil {
		return Chances{}, publicError(b, err)
	}
	chances := make([]float64, 0, p.Size().Area())
	for c := range p.Size().Cells() {
		chances = append(chances, counter.Chance(b.Spot(c)))
	}
	return Chances{p, chances}, nil
}

// At returns the chance of a mine at c. It is exactly 0 or 1 only where that is
// proved, and 0 for an open cell.
func (o Chances) At(c minesweeper.Cell) float64 { return o.chances[o.position.Size().Index(c)] }

// Safe returns the covered cells that are proved safe, in reading order.
func (o Chances) Safe() []minesweeper.Cell { return o.covered(0) }

// Mines returns the cells that are proved mines, in reading order.
func (o Chances) Mines() []minesweeper.Cell { return o.covered(1) }

func (o Chances) covered(chance float64) []minesweeper.Cell {
	var cells []minesweeper.Cell
	for c := range o.position.Size().Cells() {
		if o.At(c) == chance && !o.position.Face(c).IsOpen() {
			cells = append(cells, c)
		}
	}
	return cells
}
