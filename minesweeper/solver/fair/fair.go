// Package fair makes boards that need no guess: from the first cell on, the
// next safe cell always follows from one number, from two, or from there being
// no mines left.
//
// Where a random board is often fair, it draws boards until one is, which
// leaves no trace in how they look. On denser boards it repairs one. When the
// solver is stuck, a mine moves into or out of the undecided cells beside a
// number, and the solver goes on. A move among undecided cells spoils no proof
// made so far: no lone number beside them has been used, and two numbers that
// were used share them, so their difference stays. Only when that fails does a
// settled mine move. Either way, a board is accepted only after a clean pass
// from the start.
//
// [MakeOnDemand] makes boards that need a certain proof, or on which those are not enough.
package fair

import (
	"context"

	"minemill/minesweeper"
	"minemill/minesweeper/seeded"
	"minemill/minesweeper/solver/grid"
)

// drawnCells bounds the cells of all boards drawn before one is repaired. It
// allows 200 Expert boards, of which about one in ten is fair.
const drawnCells = 200 * 30 * 16

// generator holds a layout and a pass of the solver over it.
type generator struct {
	first  grid.Spot
	free   []grid.Spot // where mines may lie
	mined  []bool      // by Spot
	source seeded.Source

	blank, board *grid.Board
	// The cells that may still be unknown, and the numbers that may touch one.
	// Entries that no longer are go when they are next drawn.
	unknown, clues []grid.Spot
}

func newGenerator(size minesweeper.Size, first minesweeper.Cell, seed uint64) *generator {
	blank := grid.New(size)
	g := &generator{
		first: blank.Spot(first), free: make([]grid.Spot, 0, size.Area()), mined: make([]bool, blank.Len()),
		source: seeded.Source(seed), blank: blank, board: new(grid.Board),
	}
	for c := range size.Cells() {
		if c.Distance(first) > 1 {
			g.free = append(g.free, blank.Spot(c))
		}
	}
	return g
}

// Make returns a fair layout, or nil if ctx ends first. The size must pass
// CheckNew and hold the first cell.
func Make(ctx context.Context, size minesweeper.Size, first minesweeper.Cell, seed uint64) *minesweeper.Layout {
	g := newGenerator(size, first, seed)
	for range drawnCells / size.Area() {
		g.draw()
		if g.pass() {
			return g.layout()
		}
	}
	for round := 0; ctx.Err() == nil; round++ {
		if g.pass() {
			return g.layout()
		}
		if !g.repair(round, g.solve) {
			g.moveSettledMine()
		}
	}
	return nil
}

// IsFair reports whether a layout can be cleared from the first cell with the
// proofs that this package allows.
func IsFair(layout *minesweeper.Layout, first minesweeper.Cell) bool {
	g := newGenerator(layout.Size(), first, 0)
	g.take(layout)
	return !layout.IsMine(first) && g.pass()
}

func (g *generator) take(layout *minesweeper.Layout) {
	for _, c := range layout.Mines() {
		g.mined[g.blank.Spot(c)] = true
	}
}

func (g *generator) draw() {
	clear(g.mined)
	for _, s := range seeded.Pick(&g.source, g.free, g.blank.Size.Mines) {
		g.mined[s] = true
	}
}

// pass solves from the start, and reports whether that cleared the board.
func (g *generator) pass() bool {
	g.board.Set(g.blank)
	g.clues = g.clues[:0]
	g.board.Settle(g.first, grid.Safe)
	return g.solve()
}

// solve goes on until it is stuck, and reports whether the board is clear.
func (g *generator) solve() bool {
	b := g.board
	for {
		g.clues = append(g.clues, b.Found...)
		g.reveal(b)
		progress := b.Advance()
		if !progress {
			progress = b.SettleByTotal()
		}
		if !progress {
			return b.Unknowns == 0
		}
	}
}

// reveal gives their numbers to the cells that have been found safe.
func (g *generator) reveal(b *grid.Board) {
	for _, s := range b.Found {
		number := 0
		for _, step := range b.Around() {
			if g.mined[s+step] {
				number++
			}
		}
		b.Reveal(s, number)
	}
	b.Found = b.Found[:0]
}

func (g *generator) layout() *minesweeper.Layout {
	size := g.blank.Size
	mines := make([]minesweeper.Cell, 0, size.Mines)
	for _, s := range g.free {
		if g.mined[s] {
			mines = append(mines, g.blank.Cell(s))
		}
	}
	layout, err := minesweeper.NewLayout(size.Width, size.Height, mines)
	if err != nil {
		panic(err) // the mines are distinct cells of a checked size
	}
	return layout
}
