package learn

import (
	"slices"

	"minemill/game/mines/coach"
	"minemill/game/shell/lesson"
	"minemill/minesweeper"
)

// Goal is what a Minesweeper task asks for.
type Goal string

// The goals. Those down to Settle are about the task's Cells.
const (
	Start    Goal = "start"     // open the first cell of a game
	Open     Goal = "open"      // open them all
	Flag     Goal = "flag"      // flag them all
	Unflag   Goal = "unflag"    // take their flags off
	Chord    Goal = "chord"     // chord on them
	Guess    Goal = "guess"     // open one of them, though none is safe
	Settle   Goal = "settle"    // open or flag one of them, with any other sound move allowed
	FindSafe Goal = "find"      // open any safe cell, with flags free to use as notes
	Clear    Goal = "clear"     // win with no guess
	FlagMode Goal = "flag-mode" // switch Flag mode on
)

// Task is one thing to do on a minefield. With no Board it goes on where
// the last task ended.
type Task struct {
	Diagram
	Do      Goal
	Cells   Cells
	NoFlags bool `toml:"no-flags"`
	Odds    bool // are shown
	// Because is a claim for the tests: the argument that settles the cells.
	Because lesson.Mistake
}

// DrillTask returns the task of a drill: to act on what its pattern proves.
func DrillTask(drill coach.Drill) Task {
	cells := slices.Concat(drill.Proof.Safe, drill.Proof.Mines)
	return Task{Diagram: Diagram{Board: FieldOf(drill.Start.Game())}, Do: Settle, Cells: cells}
}

// Action returns the kind of move that reaches a goal.
func (g Goal) Action() minesweeper.Action {
	switch g {
	case Flag, Unflag:
		return minesweeper.Flag
	case Chord:
		return minesweeper.Chord
	}
	return minesweeper.Open
}
