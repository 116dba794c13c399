package board

import (
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Mark draws the eye to a cell. Each has a shape of its own, and a name for
// screen readers.
type Mark int

// The marks.
const (
	Look      Mark = iota + 1 // a number or a cell to look at
	Safe                      // proved safe
	Danger                    // proved a mine
	Guess                     // the best guess
	Start                     // the cell to open first
	Clicked                   // the last click of a replay
	KnownSafe                 // proved safe by an earlier step
	KnownMine                 // proved a mine by an earlier step
	Other                     // the second number of two, where a proof must tell them apart
	Shared                    // a cell that both of those touch
	Misplaced                 // a wrong flag that let a chord open a mine

	WouldBeSafe // by this step of a supposition
	WouldBeMine
	SupposedSafe // by an earlier step of a supposition
	SupposedMine
)

// Marks are the marked cells of a board.
type Marks map[minesweeper.Cell]Mark

// With marks cells, and returns m, or new Marks if m is nil.
func (m Marks) With(mark Mark, cells ...minesweeper.Cell) Marks {
	if m == nil {
		m = Marks{}
	}
	for _, c := range cells {
		m[c] = mark
	}
	return m
}

// MarksOf returns a proof's numbers, and the cells that it settles.
func MarksOf(proof solver.Proof) Marks {
	marks := Marks{}.With(Look, proof.Numbers...)
	if len(proof.Shared) > 0 {
		marks.With(Other, proof.Numbers[1]).With(Shared, proof.Shared...)
	}
	return marks.With(Safe, proof.Safe...).With(Danger, proof.Mines...)
}
