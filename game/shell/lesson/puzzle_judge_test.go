package lesson_test

import (
	"slices"

	"minemill/minesweeper"
	"minemill/morris"
)

// The judges in this file share nothing with the solver and the engine but the
// rules. They try everything, and are slow.

// canHoldMine reports whether some layout that fits a position has a mine at c.
func canHoldMine(p minesweeper.Position, c minesweeper.Cell) bool {
	size := p.Size()
	mine, border, inland := map[minesweeper.Cell]bool{c: true}, []minesweeper.Cell{}, 0
	for cell := range size.Cells() {
		switch {
		case cell == c || p.Face(cell).IsOpen():
		case slices.ContainsFunc(slices.Collect(size.Neighbours(cell)), func(n minesweeper.Cell) bool { return p.Face(n).IsOpen() }):
			border = append(border, cell)
		default:
			inland++
		}
	}
	slices.SortStableFunc(border, func(a, b minesweeper.Cell) int { return a.Distance(c) - b.Distance(c) })
	var lay func(last minesweeper.Cell, rest []minesweeper.Cell, left int) bool
	lay = func(last minesweeper.Cell, rest []minesweeper.Cell, left int) bool {
		if left < 0 || left > len(rest)+inland || !numbersCanBeMet(p, last, mine) {
			return false
		}
		if len(rest) == 0 {
			return true
		}
		defer delete(mine, rest[0])
		mine[rest[0]] = true
		if lay(rest[0], rest[1:], left-1) {
			return true
		}
		mine[rest[0]] = false
		return lay(rest[0], rest[1:], left)
	}
	return lay(c, border, size.Mines-1)
}

// numbersCanBeMet looks at the numbers round a cell, given what is decided so far.
func numbersCanBeMet(p minesweeper.Position, around minesweeper.Cell, mine map[minesweeper.Cell]bool) bool {
	for number := range p.Size().Neighbours(around) {
		if !p.Face(number).IsOpen() {
			continue
		}
		least, most := 0, 0
		for n := range p.Size().Neighbours(number) {
			if is, decided := mine[n]; is {
				least, most = least+1, most+1
			} else if !decided && !p.Face(n).IsOpen() {
				most++
			}
		}
		if shown := int(p.Face(number)); shown < least || shown > most {
			return false
		}
	}
	return true
}

// minimax remembers whether the side to move wins a position within some moves.
type minimax map[question]bool

type question struct {
	position morris.Position
	within   int
}

func (known minimax) wins(p morris.Position, within int) bool {
	if within == 0 {
		return false
	}
	wins, ok := known[question{p, within}]
	if !ok {
		wins = slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool { return known.loses(p.After(m), within-1) })
		known[question{p, within}] = wins
	}
	return wins
}

// loses holds too for a side with no move, which is one that has lost.
func (known minimax) loses(p morris.Position, within int) bool {
	if within == 0 {
		return p.Outcome().Over()
	}
	return !slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool { return !known.wins(p.After(m), within) })
}
