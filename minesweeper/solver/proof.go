package solver

import (
	"slices"

	"minemill/minesweeper"
)

// Grade is how hard a proof is to see.
type Grade uint8

// The grades, from the simplest up.
const (
	OneNumber Grade = iota + 1
	TwoNumbers
	MinesLeft  // the count of mines left
	AllLayouts // every way to lay the mines around some numbers
)

// Reason is the argument of a proof. Below, a number's need is its value less
// the known mines that it touches, and its cells are its covered neighbours
// that are not yet known.
type Reason uint8

// The reasons.
const (
	// Satisfied: the number needs no more mines, so its cells are safe.
	Satisfied Reason = iota + 1
	// Filled: the number needs as many mines as it has cells, so all are mines.
	Filled

	// Subset: all cells of Numbers[0] touch Numbers[1], which needs just as
	// many mines, so its other cells are safe.
	Subset
	// Difference: Numbers[0] needs Needs[0] mines, and at most Needs[1] can lie
	// in the cells that it shares with Numbers[1], so its other cells are
	// mines. Any other cells of Numbers[1] are then safe.
	Difference
	// OneTwoOne: three numbers in a line need 1, 2 and 1 from a straight edge.
	// The cells facing the ones are mines, and the rest are safe.
	OneTwoOne
	// OneTwoTwoOne: four numbers in a line need 1, 2, 2 and 1 from a straight
	// edge. The cells facing the twos are mines, and the rest are safe.
	OneTwoTwoOne

	// NoMinesLeft: every mine is known, so all other cells are safe.
	NoMinesLeft
	// OnlyMinesLeft: as many mines are left as cells, so all are mines.
	OnlyMinesLeft
	// NoneToSpare: the numbers share no cell, and between them need all the
	// mines left, so every cell that they do not touch is safe.
	NoneToSpare
	// RestAreMines: the numbers share no cell, and after their needs as many
	// mines are left as there are cells they do not touch, so those are mines.
	RestAreMines

	// EveryLayout: every way to meet the numbers agrees on the cells.
	EveryLayout
	// EveryLayoutWithTotal: every way to meet the numbers with exactly the
	// mines left agrees on the cells.
	EveryLayoutWithTotal
)

// Grade returns how hard the reason is to see, or 0 for no reason.
func (r Reason) Grade() Grade {
	switch {
	case r >= EveryLayout:
		return AllLayouts
	case r >= NoMinesLeft:
		return MinesLeft
	case r >= Subset:
		return TwoNumbers
	case r >= Satisfied:
		return OneNumber
	}
	return 0
}

func (r Reason) countsMinesLeft() bool { return r.Grade() == MinesLeft || r == EveryLayoutWithTotal }

// Proof is one step of logic, with the facts that a sentence about it needs.
type Proof struct {
	Reason Reason
	// Numbers are the open cells to look at, and Needs what each still lacks. A
	// need is less than the number shown if that touches known mines.
	Numbers []minesweeper.Cell
	Needs   []int
	// Left is the board's mines less the known ones, if the reason uses that.
	Left int
	// Safe and Mines are the cells that it proves, in reading order.
	Safe, Mines []minesweeper.Cell
	// Shared is the cells that both numbers have, for a Subset or a Difference.
	Shared []minesweeper.Cell
	// Supposition spells an EveryLayout out, if a person can follow it. Otherwise it is nil.
	Supposition *Supposition
}

// Supposition is a proof by contradiction, from at most [MaxFollowedNumbers] numbers.
type Supposition struct {
	// Cell is supposed to be what it is not: a mine if Mine is set, and else safe.
	Cell minesweeper.Cell
	Mine bool
	// Steps are what would follow, each by one number or two. Their safe cells and
	// mines are only supposed, and each step's needs allow for those before it.
	Steps Steps
	// Then is what cannot be.
	Then Contradiction
}

// Contradiction is a number that a supposition leaves no way to meet.
type Contradiction struct {
	Fault Fault
	// Numbers and Needs are as in a Proof, after the supposition's steps.
	Numbers []minesweeper.Cell
	Needs   []int
	// Room is the most mines that Numbers[0] could still get.
	Room int
}

// Fault is why a number cannot be met.
type Fault uint8

// The faults.
const (
	// TooManyMines: the number touches more mines than it says.
	TooManyMines Fault = iota + 1
	// TooFewCells: the number needs Needs[0] mines, and has only Room cells left.
	TooFewCells
	// Clash: Numbers[0] needs Needs[0] mines, but Numbers[1] allows only Needs[1] in
	// the cells that they share, so it can get only Room.
	Clash
)

// Settles reports whether the proof shows c to be safe or a mine.
func (p Proof) Settles(c minesweeper.Cell) bool {
	return slices.Contains(p.Safe, c) || slices.Contains(p.Mines, c)
}

// Steps is a chain of proofs, each of which takes the cells that those before
// it proved as known.
type Steps []Proof

// Hardest returns the last of the steps with the highest grade, or the zero
// Proof if there are none.
func (s Steps) Hardest() Proof {
	var hardest Proof
	for _, p := range s {
		if p.Reason.Grade() >= hardest.Reason.Grade() {
			hardest = p
		}
	}
	return hardest
}

// Grade returns the grade of the hardest step.
func (s Steps) Grade() Grade { return s.Hardest().Reason.Grade() }
