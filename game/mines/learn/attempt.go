package learn

import (
	"context"
	"slices"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Objection is why a move on a minefield was not made.
type Objection int

// The objections.
const (
	NoObjection  Objection = iota
	OpensMine              // the cell is proved a mine
	OpensDoubt             // it is not proved safe
	FlagsSafe              // it is proved safe
	FlagsDoubt             // it is not proved a mine
	UnflagsMine            // its flag is right
	RiskierGuess           // another guess is safer
	FlagsBarred            // the task is to do without
	NotAsked               // the move is sound, but beside the point
)

// Answer is what came of a try.
type Answer struct {
	Objection Objection
	Outcome   minesweeper.Outcome // if there is no objection
	Cell      minesweeper.Cell    // the one objected to, which a chord would have opened
	Chance    float64             // of a mine there
	Least     float64             // for RiskierGuess: the chance at the best guess
	Proof     solver.Steps        // where the cell is proved safe or a mine
}

// Attempt is a task being tried. A wrong move is never made, so no game is
// lost on it. Its boards are small enough for the solver to answer within a frame.
type Attempt struct {
	task Task
	game *minesweeper.Game
	odds solver.Chances
	done bool
}

// Begin sets the next task.
func (f *Attempt) Begin(task Task) {
	if f.task, f.done = task, false; task.Board != nil {
		f.game = task.Board.Game()
	}
	f.count()
}

func (f *Attempt) count() {
	// The position comes from a layout, so one fits it.
	f.odds, _ = solver.Odds(context.Background(), f.game.Position())
}

// Task returns the task in hand.
func (f *Attempt) Task() Task { return f.task }

// Game returns the game as it stands, to look at.
func (f *Attempt) Game() *minesweeper.Game { return f.game }

// Odds returns each cell's chance of a mine.
func (f *Attempt) Odds() solver.Chances { return f.odds }

// Done reports whether the task is done.
func (f *Attempt) Done() bool { return f.done }

// SetFlagMode tells the task how the player has set Flag mode.
func (f *Attempt) SetFlagMode(on bool) { f.done = f.done || on && f.task.Do == FlagMode }

// Try makes a move, unless there is an objection to it.
func (f *Attempt) Try(action minesweeper.Action, c minesweeper.Cell) Answer {
	if f.done {
		return Answer{Outcome: minesweeper.Outcome{Refusal: minesweeper.GameOver}}
	}
	if refusal := f.game.Check(action, c); refusal != minesweeper.Accepted {
		return Answer{Outcome: minesweeper.Outcome{Refusal: refusal}}
	}
	answer := Answer{Cell: f.riskiest(action, c)}
	answer.Chance = f.odds.At(answer.Cell)
	_, answer.Proof = Easiest(context.Background(), f.game.Position(), Cells{answer.Cell})
	if f.task.Do == Guess {
		answer.Least = f.odds.At(f.task.Cells[0])
	}
	if answer.Objection = f.object(action, c, answer); answer.Objection != NoObjection {
		return answer
	}
	if f.task.Do == Guess && action == minesweeper.Open {
		f.spare(c)
	}
	answer.Outcome = f.game.Play(minesweeper.Move{Action: action, Cell: c})
	f.count()
	if f.task.Do == Guess || f.task.Do == FindSafe {
		f.done = len(answer.Outcome.Opened) > 0
	} else {
		f.done = len(f.Left()) == 0
	}
	return answer
}

// riskiest returns the cell that a move is to be judged by.
func (f *Attempt) riskiest(action minesweeper.Action, c minesweeper.Cell) minesweeper.Cell {
	if action != minesweeper.Chord {
		return c
	}
	opened, _ := f.game.ChordCells(c)
	worst := opened[0]
	for _, n := range opened {
		if f.odds.At(n) > f.odds.At(worst) {
			worst = n
		}
	}
	return worst
}

// object finds fault first with the logic of a move, and only then with its aim.
func (f *Attempt) object(action minesweeper.Action, c minesweeper.Cell, a Answer) Objection {
	goal, listed := f.task.Do, slices.Contains(f.task.Cells, c)
	flags, flagged := action == minesweeper.Flag, f.game.Face(c) == minesweeper.Flagged
	switch {
	case goal == Start && (flags || !listed), goal == FlagMode:
		return NotAsked
	case goal == Start, goal == FindSafe && flags, goal == Guess && !flags && listed:
		return NoObjection
	case flags && f.task.NoFlags:
		return FlagsBarred
	case flags && flagged && a.Chance == 1:
		return UnflagsMine
	case flags && !flagged && a.Chance == 0:
		return FlagsSafe
	case flags && !flagged && a.Chance < 1:
		return FlagsDoubt
	case !flags && a.Chance == 1:
		return OpensMine
	case !flags && goal == Guess && a.Chance > a.Least+1e-9:
		return RiskierGuess
	case !flags && goal != Guess && a.Chance > 0:
		return OpensDoubt
	case goal == Clear, goal == FindSafe, f.serves(action, c), flags && slices.Contains(f.task.Mines, c):
		return NoObjection
	}
	return NotAsked
}

// serves reports whether a sound move is a part of the task.
func (f *Attempt) serves(action minesweeper.Action, c minesweeper.Cell) bool {
	left := f.Left()
	if action == minesweeper.Chord && f.task.Do == Open {
		opened, _ := f.game.ChordCells(c)
		return !slices.ContainsFunc(opened, func(n minesweeper.Cell) bool { return !slices.Contains(left, n) })
	}
	return action == f.task.Do.Action() && slices.Contains(left, c)
}

// Left returns the cells on which the task's next move may be made.
func (f *Attempt) Left() Cells {
	if f.task.Do == Clear || f.task.Do == FindSafe {
		return f.odds.Safe()
	}
	return slices.DeleteFunc(slices.Clone(f.task.Cells), func(c minesweeper.Cell) bool {
		switch f.task.Do {
		case Flag:
			return f.game.Face(c) == minesweeper.Flagged
		case Unflag:
			return f.game.Face(c) != minesweeper.Flagged
		case Chord:
			return f.game.Check(minesweeper.Chord, c) == minesweeper.NothingToOpen
		}
		return f.game.Face(c).IsOpen()
	})
}

// Hint returns the easiest cell to go on with, and its proof if it has one.
func (f *Attempt) Hint() (cell minesweeper.Cell, proof solver.Steps, ok bool) {
	left := f.Left()
	if f.done || len(left) == 0 {
		return cell, nil, false
	}
	if f.task.Do != Chord {
		cell, proof = Easiest(context.Background(), f.game.Position(), left)
	}
	if len(proof) == 0 {
		cell = left[0]
	}
	return cell, proof, true
}

// spare lays the mines anew, as the numbers allow, so that a good guess comes off.
func (f *Attempt) spare(c minesweeper.Cell) {
	for seed := uint64(0); f.game.Layout().IsMine(c); seed++ {
		game, err := solver.Resume(context.Background(), f.game.Position(), nil, seed)
		if err != nil {
			return
		}
		f.game = game
	}
}
