package learn

import (
	"context"
	"slices"

	"minemill/game/play"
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
	Proof     solver.Steps        // of the cell objected to or found, if it is proved
	solves    bool
}

// Next returns the stage that the try leads to.
func (a Answer) Next() play.Stage {
	switch {
	case a.Objection != NoObjection:
		return play.Refuted
	case a.solves:
		return play.Solved
	}
	return play.Trying
}

// Attempt is a task being tried. A wrong move is never made, so no game is
// lost on it. Its boards are small enough for the solver to answer within a frame.
type Attempt struct {
	play.Attempt[Answer]
	task Task
	game *minesweeper.Game
	odds solver.Chances
}

// Begin sets the next task.
func (a *Attempt) Begin(task Task) {
	a.Reset()
	a.task = task
	if task.Board != nil {
		a.game = task.Board.Game()
	}
	a.updateOdds()
}

func (a *Attempt) updateOdds() {
	// The position comes from a layout, so one fits it.
	a.odds, _ = solver.Odds(context.Background(), a.game.Position())
}

// Task returns the task in hand.
func (a *Attempt) Task() Task { return a.task }

// Game returns the game as it stands, to look at.
func (a *Attempt) Game() *minesweeper.Game { return a.game }

// Odds returns each cell's chance of a mine.
func (a *Attempt) Odds() solver.Chances { return a.odds }

// SetFlagMode tells the task how the player has set Flag mode.
func (a *Attempt) SetFlagMode(on bool) {
	if on && a.task.Do == FlagMode {
		a.Solve()
	}
}

// Try makes a move, unless there is an objection to it.
func (a *Attempt) Try(action minesweeper.Action, c minesweeper.Cell) Answer {
	if refusal := a.check(action, c); refusal != minesweeper.Accepted {
		return Answer{Outcome: minesweeper.Outcome{Refusal: refusal}}
	}
	answer := a.judge(action, c)
	if answer.Objection == NoObjection {
		if a.task.Do == Guess && action == minesweeper.Open {
			a.spare(c)
		}
		answer.Outcome = a.game.Play(minesweeper.Move{Action: action, Cell: c})
		a.updateOdds()
		answer.solves = a.solvedBy(answer.Outcome)
	}
	a.Rule(answer)
	return answer
}

// check refuses what is no try at all. Where cells are to be settled every flag
// is right, so none comes off.
func (a *Attempt) check(action minesweeper.Action, c minesweeper.Cell) minesweeper.Refusal {
	refusal := a.game.Check(action, c)
	switch {
	case a.Done():
		return minesweeper.GameOver
	case refusal == minesweeper.Accepted && a.task.Do == Settle && a.game.Face(c) == minesweeper.Flagged:
		return minesweeper.NoSuchMove
	}
	return refusal
}

func (a *Attempt) judge(action minesweeper.Action, c minesweeper.Cell) Answer {
	answer := Answer{Cell: a.riskiest(action, c)}
	answer.Chance = a.odds.At(answer.Cell)
	if a.task.Do == Guess {
		answer.Least = a.odds.At(a.task.Cells[0])
	}
	answer.Objection = a.object(action, c, answer)
	if answer.Objection != NoObjection || a.task.Do == FindSafe {
		_, answer.Proof = Easiest(context.Background(), a.game.Position(), Cells{answer.Cell})
	}
	return answer
}

func (a *Attempt) solvedBy(outcome minesweeper.Outcome) bool {
	switch a.task.Do {
	case Guess, FindSafe:
		return len(outcome.Opened) > 0
	case Settle:
		return slices.ContainsFunc(a.task.Cells, func(c minesweeper.Cell) bool { return a.game.Face(c) != minesweeper.Covered })
	}
	return len(a.Left()) == 0
}

// riskiest returns the cell that a move is to be judged by.
func (a *Attempt) riskiest(action minesweeper.Action, c minesweeper.Cell) minesweeper.Cell {
	if action != minesweeper.Chord {
		return c
	}
	opened, _ := a.game.ChordCells(c)
	worst := opened[0]
	for _, n := range opened {
		if a.odds.At(n) > a.odds.At(worst) {
			worst = n
		}
	}
	return worst
}

// object finds fault first with the logic of a move, and only then with its aim.
func (a *Attempt) object(action minesweeper.Action, c minesweeper.Cell, answer Answer) Objection {
	goal := a.task.Do
	listed := slices.Contains(a.task.Cells, c)
	flags, flagged := action == minesweeper.Flag, a.game.Face(c) == minesweeper.Flagged
	switch {
	case goal == Start && (flags || !listed), goal == FlagMode:
		return NotAsked
	case goal == Start, goal == FindSafe && flags, goal == Guess && !flags && listed:
		return NoObjection
	case flags && a.task.NoFlags:
		return FlagsBarred
	case flags && flagged && answer.Chance == 1:
		return UnflagsMine
	case flags && !flagged && answer.Chance == 0:
		return FlagsSafe
	case flags && !flagged && answer.Chance < 1:
		return FlagsDoubt
	case !flags && answer.Chance == 1:
		return OpensMine
	case !flags && goal == Guess && answer.Chance > answer.Least+1e-9:
		return RiskierGuess
	case !flags && goal != Guess && answer.Chance > 0:
		return OpensDoubt
	case goal == Clear, goal == FindSafe, goal == Settle, a.serves(action, c), flags && slices.Contains(a.task.Mines, c):
		return NoObjection
	}
	return NotAsked
}

// serves reports whether a sound move is a part of the task.
func (a *Attempt) serves(action minesweeper.Action, c minesweeper.Cell) bool {
	left := a.Left()
	if action == minesweeper.Chord && a.task.Do == Open {
		opened, _ := a.game.ChordCells(c)
		return !slices.ContainsFunc(opened, func(n minesweeper.Cell) bool { return !slices.Contains(left, n) })
	}
	return action == a.task.Do.Action() && slices.Contains(left, c)
}

// Left returns the cells on which the task's next move may be made.
func (a *Attempt) Left() Cells {
	if a.task.Do == Clear || a.task.Do == FindSafe {
		return a.odds.Safe()
	}
	return slices.DeleteFunc(slices.Clone(a.task.Cells), func(c minesweeper.Cell) bool {
		switch a.task.Do {
		case Flag:
			return a.game.Face(c) == minesweeper.Flagged
		case Unflag:
			return a.game.Face(c) != minesweeper.Flagged
		case Chord:
			return a.game.Check(minesweeper.Chord, c) == minesweeper.NothingToOpen
		}
		return a.game.Face(c).IsOpen()
	})
}

// Hint returns the easiest cell to go on with, and its proof if it has one.
func (a *Attempt) Hint() (cell minesweeper.Cell, proof solver.Steps, ok bool) {
	left := a.Left()
	if a.Done() || len(left) == 0 {
		return cell, nil, false
	}
	for _, number := range a.task.Look {
		if own := a.proofFrom(number); own.Settles(left[0]) {
			return left[0], solver.Steps{own}, true
		}
	}
	if a.task.Do != Chord {
		cell, proof = Easiest(context.Background(), a.game.Position(), left)
	}
	if len(proof) == 0 {
		cell = left[0]
	}
	// What comes before the ringed numbers, the task has already shown.
	if first := slices.IndexFunc(proof, a.usesRinged); first > 0 {
		proof = proof[first:]
	}
	return cell, proof, true
}

func (a *Attempt) usesRinged(proof solver.Proof) bool {
	return slices.ContainsFunc(proof.Numbers, func(c minesweeper.Cell) bool { return slices.Contains(a.task.Look, c) })
}

// proofFrom returns the argument from a ringed number, if it settles all of its
// cells. The solver might argue from another number.
func (a *Attempt) proofFrom(number minesweeper.Cell) solver.Proof {
	if !a.game.Face(number).IsOpen() {
		return solver.Proof{}
	}
	var shown, others Cells // the number's mines that are marked, and its other covered cells
	for c := range a.game.Size().Neighbours(number) {
		switch face := a.game.Face(c); {
		case face.IsOpen():
		case a.odds.At(c) == 1 && (face == minesweeper.Flagged || slices.Contains(a.task.Mines, c)):
			shown = append(shown, c)
		default:
			others = append(others, c)
		}
	}
	switch needs := int(a.game.Face(number)) - len(shown); needs {
	case 0:
		return solver.Proof{Reason: solver.Satisfied, Numbers: Cells{number}, Needs: []int{0}, Safe: others, Mines: shown}
	case len(others):
		return solver.Proof{Reason: solver.Filled, Numbers: Cells{number}, Needs: []int{needs}, Mines: others}
	}
	return solver.Proof{}
}

// spare lays the mines anew, as the numbers allow, so that a good guess comes off.
func (a *Attempt) spare(c minesweeper.Cell) {
	for seed := uint64(0); a.game.Layout().IsMine(c); seed++ {
		game, err := solver.Resume(context.Background(), a.game.Position(), nil, seed)
		if err != nil {
			return
		}
		a.game = game
	}
}
