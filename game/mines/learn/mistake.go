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
	OneOneOrTwo  lesson.Mistake = "one-one-or-two"
	OneTwoOne    lesson.Mistake = "one-two-one"
	OneTwoTwoOne lesson.Mistake = "one-two-two-one"
	TwoNumbers   lesson.Mistake = "two-numbers"
	MinesLeft    lesson.Mistake = "mines-left"
	ManyNumbers  lesson.Mistake = "many-numbers"
	Guessing     lesson.Mistake = "guess"
)

// Overlooking returns the mistake of not seeing a pattern.
func Overlooking(pattern solver.Pattern) lesson.Mistake {
	switch pattern {
	case solver.PatternOneNumber:
		return OneNumber
	case solver.PatternOneOne, solver.PatternOneTwo:
		return OneOneOrTwo
	case solver.PatternOneTwoOne:
		return OneTwoOne
	case solver.PatternOneTwoTwoOne:
		return OneTwoTwoOne
	case solver.PatternSubtraction:
		return TwoNumbers
	case solver.PatternManyNumbers:
		return ManyNumbers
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
	return Overlooking(verdict.Steps.Hardest().Pattern())
}
