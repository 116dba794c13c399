package lesson

import (
	"slices"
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
