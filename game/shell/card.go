package shell

import (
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
	// Offer is a newcomer's first step, which stands in for Path. If it has no name, the first lesson is offered.
	Offer  ui.Command
	Course Course // nil for a game with no lessons
}

// Course is all that there is to learn of a game.
type Course interface {
	Title() string
	Open()
	OpenFirstLesson()
	// Begun reports whether any lesson is done.
	Begun() bool
}
