package board

import (
	"math"
	"strconv"

	"minemill/game/geom"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// onFrontier reports whether a cell touches an open one. All covered cells that do
// not have the same chance of a mine.
func onFrontier(game *minesweeper.Game, c minesweeper.Cell) bool {
	for neighbour := range game.Size().Neighbours(c) {
		if game.Face(neighbour).IsOpen() {
			return true
		}
	}
	return false
}

// interior returns the plain covered cells off the frontier, within two corners.
func interior(game *minesweeper.Game, first, last minesweeper.Cell) (cells []minesweeper.Cell) {
	for row := max(0, first.Row); row <= min(last.Row, game.Size().Height-1); row++ {
		for col := max(0, first.Col); col <= min(last.Col, game.Size().Width-1); col++ {
			if c := (minesweeper.Cell{Row: row, Col: col}); game.Face(c) == minesweeper.Covered && !onFrontier(game, c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// middleOf returns the cell nearest the middle of some cells, or one off the board.
func middleOf(cells []minesweeper.Cell) minesweeper.Cell {
	var row, col float64
	for _, c := range cells {
		row += float64(c.Row) / float64(len(cells))
		col += float64(c.Col) / float64(len(cells))
	}
	middle, least := minesweeper.Cell{Row: -1}, math.Inf(1)
	for _, c := range cells {
		if off := math.Hypot(float64(c.Row)-row, float64(c.Col)-col); off < least-1e-6 {
			middle, least = c, off
		}
	}
	return middle
}

// InteriorChance returns the chance of a mine in each covered cell that touches no
// number, if there is such a cell.
func InteriorChance(game *minesweeper.Game, odds *solver.Chances) (chance float64, ok bool) {
	for c := range game.Size().Cells() {
		if !game.Face(c).IsOpen() && !onFrontier(game, c) {
			return odds.At(c), true
		}
	}
	return 0, false
}

// percent returns a chance in whole per cent. Only what is proved gets 0 or 100.
func percent(chance float64) string {
	if chance > 0 && chance < 1 {
		chance = geom.Clamp(chance, 0.01, 0.99)
	}
	return strconv.Itoa(int(math.Round(100 * chance)))
}
