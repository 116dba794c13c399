// Package puzzle makes puzzles without end. Each comes from a game played at
// random, stopped where the solver or the engine proves that it has an answer of
// the wanted difficulty.
package puzzle

import (
	"context"
	"math/rand/v2"

	"minemill/minesweeper"
	"minemill/morris"
)

// Kind is what a puzzle asks. The values are stored with the player's progress.
type Kind string

// The kinds.
const (
	SafeCell Kind = "safe-cell" // open a cell that is proved safe
	Win      Kind = "win"       // win within some moves, against any defence
	Hold     Kind = "hold"      // find the only move that does not lose
)

// Grade is how hard a puzzle is. The values are stored too.
type Grade int

// The grades.
const (
	Easy Grade = iota + 1
	Medium
	Hard
)

// Grades returns every grade, easiest first.
func Grades() []Grade { return []Grade{Easy, Medium, Hard} }

// Puzzle is a position and all its right answers.
type Puzzle struct {
	Kind  Kind
	Grade Grade

	Field *minesweeper.Game // for SafeCell
	Safe  []minesweeper.Cell

	Position morris.Position // for Win and Hold, with White to move
	Within   int             // for Win: the fewest moves that it takes
	Moves    []morris.Move
}

// New returns the puzzle of a seed. The only error is that of ctx.
func New(ctx context.Context, kind Kind, grade Grade, seed uint64) (Puzzle, error) {
	seek := map[Kind]func(context.Context, Grade, *rand.Rand) (Puzzle, bool){
		SafeCell: seekSafeCell, Win: seekWin, Hold: seekHold,
	}[kind]
	for random := rand.New(rand.NewPCG(seed, uint64(grade))); ctx.Err() == nil; {
		if p, found := seek(ctx, grade, random); found && ctx.Err() == nil {
			p.Kind, p.Grade = kind, grade
			return p, nil
		}
	}
	return Puzzle{}, ctx.Err()
}
