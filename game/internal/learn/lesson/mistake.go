package lesson

import (
	"slices"

	"minemill/ai"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
	"minemill/morris"
)

// Mistake is a way to lose, named for what was overlooked. Each is covered by a lesson.
type Mistake string

// The mistakes of Minesweeper.
const (
	OneNumber    Mistake = "one-number"
	WrongChord   Mistake = "chord"
	OneTwoOne    Mistake = "one-two-one"
	OneTwoTwoOne Mistake = "one-two-two-one"
	TwoNumbers   Mistake = "two-numbers"
	MinesLeft    Mistake = "mines-left"
	Guessing     Mistake = "guess"
)

// The mistakes of Morris.
const (
	MissedMill  Mistake = "mill"
	GreedyMill  Mistake = "greed"
	LostRoom    Mistake = "room"
	WrongFlight Mistake = "flying"
	RunningMill Mistake = "running-mill"
	ShutIn      Mistake = "shut-in"
)

// Covering returns the lesson that covers a mistake.
func Covering(mistake Mistake) *Lesson {
	return first(slices.Concat(Course(Mines), Course(Morris)), func(l *Lesson) bool { return slices.Contains(l.Covers, mistake) })
}

// Overlooking returns the mistake of not seeing an argument.
func Overlooking(reason solver.Reason) Mistake {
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

// MinesMistake names what lost a game, given the verdict on it.
func MinesMistake(lost minesweeper.Replay, verdict solver.Verdict) Mistake {
	switch {
	case lost.Move(lost.Len()-1).Action == minesweeper.Chord:
		return WrongChord
	case verdict.Loss == solver.ForcedGuess:
		return Guessing
	}
	return Overlooking(verdict.Proof.Reason)
}

// MorrisMistake names what was wrong with a move that the review finds fault with.
func MorrisMistake(record morris.Record, verdict ai.Verdict) Mistake {
	p := record.Positions()[verdict.Index]
	played, better := ai.Explain(p, verdict.Move).Motive, ai.Explain(p, verdict.Better).Motive
	placing := p.Phase(p.Turn()) == morris.Placing
	switch {
	case p.Phase(morris.White) == morris.Flying || p.Phase(morris.Black) == morris.Flying:
		return WrongFlight
	case placing && played == ai.ClosesMill && better != ai.ClosesMill:
		return GreedyMill
	case better == ai.ClosesMill, placing && slices.Contains([]ai.Motive{ai.BlocksMill, ai.SetsUpTwo, ai.StopsTwo}, better):
		return MissedMill
	case placing:
		return LostRoom
	case record.Outcome().Reason == morris.Blocked, slices.Contains([]ai.Motive{ai.ShutsAllIn, ai.ShutsIn, ai.Cramps, ai.GainsRoom}, better):
		return ShutIn
	}
	return RunningMill
}
