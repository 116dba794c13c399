package lesson

import "minemill/minesweeper"

// MinesGoal is what a Minesweeper task asks for.
type MinesGoal string

// The goals. Those down to Guess are about the task's Cells.
const (
	Start    MinesGoal = "start"     // open the first cell of a game
	Open     MinesGoal = "open"      // open them all
	Flag     MinesGoal = "flag"      // flag them all
	Unflag   MinesGoal = "unflag"    // take their flags off
	Chord    MinesGoal = "chord"     // chord on them
	Guess    MinesGoal = "guess"     // open one of them, though none is safe
	FindSafe MinesGoal = "find"      // open any safe cell, with flags free to use as notes
	Clear    MinesGoal = "clear"     // win with no guess
	FlagMode MinesGoal = "flag-mode" // switch Flag mode on
)

// MinesTask is one thing to do on a minefield. With no Board it goes on where
// the last task ended.
type MinesTask struct {
	MinesDiagram
	Do      MinesGoal
	Cells   Cells
	NoFlags bool `toml:"no-flags"`
	Odds    bool // are shown
	// Because is a claim for the tests: the argument that settles the cells.
	Because Mistake
}

// Action returns the kind of move that reaches a goal.
func (g MinesGoal) Action() minesweeper.Action {
	switch g {
	case Flag, Unflag:
		return minesweeper.Flag
	case Chord:
		return minesweeper.Chord
	}
	return minesweeper.Open
}
