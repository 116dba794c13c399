package learn

import (
	"minemill/game/shell/lesson"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// The mistakes of Minesweeper.
const (
	OneNumber    lesson.Mistake = "one-number"
	WrongChord   lesson.Mistake = "chord"
	OneTwoOne    lesson.Mistake = "one-two-one"
	OneTwoTwoOne lesson.Mistake = "one-two-two-one"
	TwoNumbers   lesson.Mistake = "two-numbers"
	MinesLeft    lesson.Mistake = "mines-left"
	Guessing     lesson.Mistake = "guess"
)

// Overlooking returns the mistake of not seeing an argument.
func Overlooking(reason solver.Reason) lesson.Mistake {
	switch {
	case reason == solver.OneTwoOne:
		return OneTwoOne
	case reason == solver.OneTwoTwoOne:
		return OneTwoTwoOne
	case reason.Grade() == solver.OneNumber:
		return OneNumber
	case reason.Grade() == solver.TwoNumbers, reason == solver.EveryLayout:
		return TwoNumbers
	}
	return MinesLeft
}

// MistakeOf names what lost a game, given the verdict on it.
func MistakeOf(lost minesweeper.Replay, verdict solver.Verdict) lesson.Mistake {
	switch {
	case lost.Move(lost.Len()-1).Action == minesweeper.Chord:
		return WrongChord
	case verdict.Loss == solver.ForcedGuess:
		return Guessing
	}
	return Overlooking(verdict.Steps.Hardest().Reason)
}
