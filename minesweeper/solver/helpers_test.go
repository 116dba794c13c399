package solver_test

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// position reads a position whose lines are parted by spaces.
func position(t testing.TB, text string) minesweeper.Position {
	t.Helper()
	file, err := format.Read([]byte(strings.ReplaceAll(text, " ", "\n")))
	if err != nil || file.Position == nil {
		t.Fatalf("%s: %v", text, err)
	}
	return *file.Position
}

// at returns a cell, counted from 1.
func at(row, col int) minesweeper.Cell { return minesweeper.Cell{Row: row - 1, Col: col - 1} }

func open(game *minesweeper.Game, cells ...minesweeper.Cell) {
	for _, c := range cells {
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
	}
}

func facesOf(t testing.TB, size minesweeper.Size, face func(minesweeper.Cell) minesweeper.Face) minesweeper.Position {
	t.Helper()
	var faces []minesweeper.Face
	for c := range size.Cells() {
		faces = append(faces, face(c))
	}
	p, err := minesweeper.NewPosition(size, faces)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// smallPosition returns a random layout with random safe cells open, small
// enough to list its layouts. Some of its covered cells are flagged at random.
func smallPosition(t testing.TB, random *rand.Rand) minesweeper.Position {
	t.Helper()
	size := minesweeper.Size{Width: 1 + random.IntN(6), Height: 1 + random.IntN(4)}
	size.Mines = random.IntN(size.Area()/2 + 1)
	var mines []minesweeper.Cell
	for _, i := range random.Perm(size.Area())[:size.Mines] {
		mines = append(mines, size.Cell(i))
	}
	layout, err := minesweeper.NewLayout(size.Width, size.Height, mines)
	if err != nil {
		t.Fatal(err)
	}
	shown := 0.2 + 0.6*random.Float64()
	return facesOf(t, size, func(c minesweeper.Cell) minesweeper.Face {
		switch {
		case !layout.IsMine(c) && random.Float64() < shown:
			return layout.Face(c)
		case random.IntN(8) == 0:
			return minesweeper.Flagged
		}
		return minesweeper.Covered
	})
}

// facts is what a layout must fit. Sets of cells have a bit for each.
type facts struct {
	size        minesweeper.Size
	numbers     map[minesweeper.Cell]minesweeper.Face
	mines, safe uint64
	anyTotal    bool
}

func setOf(size minesweeper.Size, cells ...minesweeper.Cell) (set uint64) {
	for _, c := range cells {
		set |= 1 << size.Index(c)
	}
	return set
}

func factsOf(p minesweeper.Position) facts {
	f := facts{size: p.Size(), numbers: map[minesweeper.Cell]minesweeper.Face{}}
	for c := range f.size.Cells() {
		if p.Face(c).IsOpen() {
			f.numbers[c] = p.Face(c)
			f.safe |= setOf(f.size, c)
		}
	}
	return f
}

// layouts lists the sets of mines that fit, by trying both ways for one cell
// after another.
func (f facts) layouts() []uint64 {
	type rule struct {
		cells uint64
		mines int
	}
	var rules []rule
	if !f.anyTotal {
		rules = append(rules, rule{1<<f.size.Area() - 1, f.size.Mines})
	}
	for c, number := range f.numbers {
		rules = append(rules, rule{setOf(f.size, slices.Collect(f.size.Neighbours(c))...), int(number)})
	}
	var layouts []uint64
	var try func(mines, undecided uint64)
	try = func(mines, undecided uint64) {
		for _, r := range rules {
			if bits.OnesCount64(mines&r.cells) > r.mines || bits.OnesCount64((mines|undecided)&r.cells) < r.mines {
				return
			}
		}
		if undecided == 0 {
			layouts = append(layouts, mines)
			return
		}
		next := undecided & -undecided
		try(mines, undecided^next)
		try(mines|next, undecided^next)
	}
	try(f.mines, (1<<f.size.Area()-1)&^f.mines&^f.safe)
	return layouts
}

func bruteForce(p minesweeper.Position) []uint64 { return factsOf(p).layouts() }

// shareMined returns the share of some layouts that have a mine at c.
func shareMined(size minesweeper.Size, layouts []uint64, c minesweeper.Cell) float64 {
	mined := 0
	for _, mines := range layouts {
		mined += int(mines >> size.Index(c) & 1)
	}
	return float64(mined) / float64(len(layouts))
}
