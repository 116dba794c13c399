// Package grid is the solver's working board: what is known of each cell, kept
// so that the proofs from one number and from two cost a few instructions.
package grid

import (
	"iter"
	"slices"

	"minemill/minesweeper"
)

// Spot is a cell's place in a [Board]. Two rings of wall surround the board,
// so no step to a near cell needs a bounds test. The zero Spot is wall.
type Spot int32

// State is what is known of a cell.
type State uint8

// The states.
const (
	Wall    State = iota
	Unknown       // covered, and not settled
	Mine          // covered, and taken to be a mine
	Safe          // taken to be safe, with its number not seen
	Open          // its number counts
)

const wall = 2

type cell struct {
	unknown Patch // its unknown neighbours
	need    int8  // its number, if open, less the settled mines around it
	state   State
	queued  queues
}

// Board is a position and what has been settled in it.
type Board struct {
	Size      minesweeper.Size
	MinesLeft int // the mines not yet settled
	Unknowns  int // the cells not yet settled
	// Found lists the cells settled as safe, in order. A caller may empty it.
	Found []Spot
	// Broken is a number that can no longer be met, or zero.
	Broken Spot

	cells          []cell
	stride         Spot
	around         [8]Spot
	singles, pairs []Spot // the numbers that have changed since each rule saw them
}

// New returns a board with every cell unknown.
func New(size minesweeper.Size) *Board {
	w := Spot(size.Width + wall)
	b := &Board{
		Size: size, MinesLeft: size.Mines, Unknowns: size.Area(),
		cells:  make([]cell, int(w)*(size.Height+2*wall)+2*wall),
		stride: w, around: [8]Spot{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1},
	}
	for c := range size.Cells() {
		patch := ring
		if c.Row == 0 {
			patch &^= topRow
		}
		if c.Row == size.Height-1 {
			patch &^= bottomRow
		}
		if c.Col == 0 {
			patch &^= leftColumn
		}
		if c.Col == size.Width-1 {
			patch &^= rightColumn
		}
		b.cells[b.Spot(c)] = cell{unknown: patch, state: Unknown}
	}
	return b
}

// From returns the board of a position. Flags count as covered cells.
func From(p minesweeper.Position) *Board {
	b := New(p.Size())
	for c := range b.Size.Cells() {
		if face := p.Face(c); face.IsOpen() {
			s := b.Spot(c)
			b.cells[s].state = Open
			b.cells[s].need = int8(face)
			b.Unknowns--
			for i, step := range b.around {
				b.cells[s+step].unknown &^= bitInNeighbour[i]
			}
		}
	}
	b.singles = make([]Spot, 0, b.Size.Area()-b.Unknowns)
	for s, c := range b.cells {
		if c.state == Open {
			b.changed(Spot(s))
		}
	}
	return b
}

// Clone returns a copy.
func (b *Board) Clone() *Board {
	clone := new(Board)
	clone.Set(b)
	return clone
}

// Set makes b a copy of other, in its own memory.
func (b *Board) Set(other *Board) {
	cells, found, singles, pairs := b.cells, b.Found, b.singles, b.pairs
	*b = *other
	b.cells = copied(cells, other.cells)
	b.Found = copied(found, other.Found)
	b.singles = copied(singles, other.singles)
	b.pairs = copied(pairs, other.pairs)
}

func copied[T any](into, from []T) []T { return append(into[:0], from...) }

// Len returns a number above every Spot.
func (b *Board) Len() int { return len(b.cells) }

// Spot returns the place of a cell.
func (b *Board) Spot(c minesweeper.Cell) Spot { return b.Step(c.Row+wall, c.Col+wall) }

// Step returns what to add to a Spot to go down and right.
func (b *Board) Step(down, right int) Spot { return Spot(down)*b.stride + Spot(right) }

// Cell returns the cell at a place.
func (b *Board) Cell(s Spot) minesweeper.Cell {
	s -= b.Step(wall, wall)
	return minesweeper.Cell{Row: int(s / b.stride), Col: int(s % b.stride)}
}

// Cells returns the cells at some places, in reading order.
func (b *Board) Cells(spots []Spot) []minesweeper.Cell {
	var cells []minesweeper.Cell
	for _, s := range slices.Sorted(slices.Values(spots)) {
		cells = append(cells, b.Cell(s))
	}
	return cells
}

// Around returns the steps to a cell's eight neighbours.
func (b *Board) Around() *[8]Spot { return &b.around }

// State returns what is known of s.
func (b *Board) State(s Spot) State { return b.cells[s].state }

// Need returns how many mines the number at s still lacks. For a cell that is
// not open, it is minus the settled mines around it.
func (b *Board) Need(s Spot) int { return int(b.cells[s].need) }

// UnknownAround returns the unknown neighbours of s.
func (b *Board) UnknownAround(s Spot) Patch { return b.cells[s].unknown }

// IsClue reports whether s is a number that touches an unknown cell.
func (b *Board) IsClue(s Spot) bool { return b.cells[s].state == Open && b.cells[s].unknown != 0 }

// Clues yields the numbers that touch an unknown cell, in reading order.
func (b *Board) Clues() iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for s, c := range b.cells {
			if c.state == Open && c.unknown != 0 && !yield(Spot(s)) {
				return
			}
		}
	}
}

// All yields the cells in a state, in reading order.
func (b *Board) All(state State) iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for s, c := range b.cells {
			if c.state == state && !yield(Spot(s)) {
				return
			}
		}
	}
}

// Settle takes the unknown cell s to be a [Mine] or [Safe].
func (b *Board) Settle(s Spot, state State) {
	b.cells[s].state = state
	b.Unknowns--
	var mine int8
	if state == Mine {
		mine = 1
		b.MinesLeft--
	} else {
		b.Found = append(b.Found, s)
	}
	for i, step := range &b.around {
		n := &b.cells[s+step]
		n.unknown &^= bitInNeighbour[i]
		n.need -= mine
		if n.state == Open {
			b.changed(s + step)
		}
	}
}

// Reveal gives the safe cell s its number.
func (b *Board) Reveal(s Spot, number int) {
	b.cells[s].state = Open
	b.Renumber(s, number)
}

// Renumber adds to the number at s.
func (b *Board) Renumber(s Spot, change int) {
	b.cells[s].need += int8(change)
	b.changed(s)
}

// Ignore switches the number at s off, or on again, to see what the others prove.
func (b *Board) Ignore(s Spot, ignored bool) {
	b.cells[s].state = Open
	if ignored {
		b.cells[s].state = Safe
	}
}
