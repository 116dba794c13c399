package shell

import (
	"minemill/game/play"
	"minemill/game/ui"
)

// Card is what Home shows of a game.
type Card struct {
	Picture    *ui.Widget
	Summary    string
	Unfinished bool // a game waits to be continued
	Play       func()
	// Path is the game's way from easy to hard, if it has one.
	Path ui.Command
	// Offer is a newcomer's first step. If it has no name, the first lesson is offered.
	Offer   ui.Command
	Dailies []Daily // for the row for today
	Course  Course  // nil for a game with no lessons
}

// Daily is a task that is new each day.
type Daily struct {
	ID, Name string // of its button
	Diary    play.Diary
	// DoneOn reports whether a day's task was done on that day.
	DoneOn func(play.Date) bool
	Open   func()
}

// Course is all that there is to learn of a game.
type Course interface {
	Title() string
	Open()
	OpenFirstLesson()
	// Begun reports whether any lesson is done.
	Begun() bool
}
