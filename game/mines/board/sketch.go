package board

import (
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// leastDrawnCell is the least size at which a glimpse draws its cells one by one.
const leastDrawnCell = 5

// sketch paints a board whose cells are too small to make out, as strips of plain colour.
func (d *painter) sketch() {
	size := d.board.state.Game.Size()
	d.Fill(d.cellRect(minesweeper.Cell{}).Union(d.cellRect(size.Cell(size.Area()-1))), d.open)
	for row := range size.Height {
		for first := (minesweeper.Cell{Row: row}); first.Col < size.Width; {
			color, next := d.sketchColor(first), first
			for next.Col < size.Width && d.sketchColor(next) == color {
				next.Col++
			}
			if color != d.open {
				d.Fill(d.cellRect(first).Union(d.cellRect(minesweeper.Cell{Row: row, Col: next.Col - 1})), color)
			}
			first = next
		}
	}
}

func (d *painter) sketchColor(c minesweeper.Cell) paint.Color {
	switch face := d.board.state.Game.Face(c); {
	case face.IsOpen():
		return d.open
	case face == minesweeper.Flagged:
		return d.cloth
	}
	return d.sketchedCover()
}

// sketchedCover returns the colour of a covered cell that has no room for an edge, which
// in the classic skin is all that tells it from an open one.
func (p palette) sketchedCover() paint.Color {
	if p.square {
		return paint.Hex(classicShadow)
	}
	return p.covered
}
