package exercise

import (
	"minemill/game/learn/lesson"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Overlooking returns the mistake of not seeing an argument.
func Overlooking(reason solver.Reason) lesson.Mistake {
	switch {
	case reason == solver.OneTwoOne:
		return lesson.OneTwoOne
	case reason == solver.OneTwoTwoOne:
		return lesson.OneTwoTwoOne
	case reason.Grade() == solver.OneNumber:
		return lesson.OneNumber
	case reason.Grade() == solver.TwoNumbers, reason == solver.EveryLayout:
		return lesson.TwoNumbers
	}
	return lesson.MinesLeft
}

// MistakeOf names what lost a game, given the verdict on it.
func MistakeOf(lost minesweeper.Replay, verdict solver.Verdict) lesson.Mistake {
	switch {
	case lost.Move(lost.Len()-1).Action == minesweeper.Chord:
		return lesson.WrongChord
	case verdict.Loss == solver.ForcedGuess:
		return lesson.Guessing
	}
	return Overlooking(verdict.Proof.Reason)
}
