package minesweeper

import (
	"fmt"

	"minemill/minesweeper/seeded"
)

// Layout is where the mines of a board lie. It never changes once made.
type Layout struct {
	size  Size
	faces []Face // what each cell shows when opened: its number, or Mine
}

// NewLayout returns the layout with exactly these mines. At least one cell
// must be safe.
func NewLayout(width, height int, mines []Cell) (*Layout, error) {
	size := Size{width, height, len(mines)}
	if err := size.check(size.Area() - 1); err != nil {
		return nil, err
	}
	l := &Layout{size, make([]Face, size.Area())}
	for _, c := range mines {
		if !size.Contains(c) {
			return nil, fmt.Errorf("the mine at %v is off the board", c)
		}
		if l.IsMine(c) {
			return nil, fmt.Errorf("the mine at %v is given twice", c)
		}
		l.lay(c)
	}
	return l, nil
}

// Generate lays mines uniformly over every cell but first and its neighbours.
// The same arguments give the same layout on every system and in every release.
func Generate(size Size, first Cell, seed uint64) (*Layout, error) {
	return scatter(size, first, 1, seed)
}

// GenerateTournament is as [Generate], but keeps only first itself free of mines.
func GenerateTournament(size Size, first Cell, seed uint64) (*Layout, error) {
	return scatter(size, first, 0, seed)
}

// scatter lays mines uniformly over the cells more than margin steps from first.
func scatter(size Size, first Cell, margin int, seed uint64) (*Layout, error) {
	if err := size.CheckStart(first); err != nil {
		return nil, err
	}
	free := make([]uint16, 0, size.Area())
	for c := range size.Cells() {
		if c.Distance(first) > margin {
			free = append(free, uint16(size.Index(c)))
		}
	}
	l := &Layout{size, make([]Face, size.Area())}
	source := seeded.Source(seed)
	for _, i := range seeded.Pick(&source, free, size.Mines) {
		l.lay(size.Cell(int(i)))
	}
	return l, nil
}

func (l *Layout) lay(mine Cell) {
	l.faces[l.size.Index(mine)] = Mine
	for n := range l.size.Neighbours(mine) {
		if face := &l.faces[l.size.Index(n)]; *face != Mine {
			*face++
		}
	}
}

// Size returns the board's size.
func (l *Layout) Size() Size { return l.size }

// Face returns what lies under c: its number, or [Mine].
func (l *Layout) Face(c Cell) Face { return l.faces[l.size.Index(c)] }

// IsMine reports whether c holds a mine.
func (l *Layout) IsMine(c Cell) bool { return l.Face(c) == Mine }

// Mines returns the mines in reading order.
func (l *Layout) Mines() []Cell {
	mines := make([]Cell, 0, l.size.Mines)
	for c := range l.size.Cells() {
		if l.IsMine(c) {
			mines = append(mines, c)
		}
	}
	return mines
}

// ThreeBV returns the fewest clicks that clear the board with no flags: the
// openings, plus the numbers that touch none.
func (l *Layout) ThreeBV() int {
	openings, numbers := l.clicksNeeded(l.faces)
	return openings + numbers
}

// Openings returns the number of connected areas of empty cells.
func (l *Layout) Openings() int {
	openings, _ := l.clicksNeeded(l.faces)
	return openings
}

// clicksNeeded counts the parts of 3BV that are open in shown. An opening
// counts once all its empty cells are open.
func (l *Layout) clicksNeeded(shown []Face) (openings, numbers int) {
	reached := make([]bool, len(l.faces))
	var stack []int
	for start, face := range l.faces {
		if face != 0 || reached[start] {
			continue
		}
		whole := true
		reached[start] = true
		for stack = append(stack, start); len(stack) > 0; {
			i := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			whole = whole && shown[i].IsOpen()
			for n := range l.size.Neighbours(l.size.Cell(i)) {
				j := l.size.Index(n)
				if !reached[j] && l.faces[j] == 0 {
					stack = append(stack, j)
				}
				reached[j] = true
			}
		}
		if whole {
			openings++
		}
	}
	for i, face := range shown {
		if face.IsOpen() && !reached[i] {
			numbers++
		}
	}
	return openings, numbers
}
