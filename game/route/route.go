// Package route names the screens. A route is plain data: a screen, and what to
// show on it. So any screen can lead to any other without importing it.
package route

import (
	"minemill/game/learn/lesson"
	"minemill/game/learn/puzzle"
	"minemill/morris"
)

// Route is a screen, and what to show on it.
type Route interface{ Placement() Placement }

// Placement is where a screen opens, and so where Back leads from it.
type Placement int

// The placements.
const (
	OnTop    Placement = iota // over the present screen, which waits
	OverHome                  // after all but Home have closed, so that a game never has two boards
)

type onTop struct{}

func (onTop) Placement() Placement { return OnTop }

type overHome struct{}

func (overHome) Placement() Placement { return OverHome }

// Home is the first screen.
type Home struct{ overHome }

// Records is the games played, opened on the game that was played last.
type Records struct{ onTop }

// Settings is the player's preferences.
type Settings struct{ onTop }

// Course is all that there is to learn of a game.
type Course struct {
	onTop
	Game lesson.Game
}

// Pages is a game's pages to read, of which the rules are page 0.
type Pages struct {
	Rules morris.Rules // those in force, for Morris
	onTop
	Game lesson.Game
	Page int
}

// Lesson is a lesson at its first step.
type Lesson struct {
	onTop
	Lesson *lesson.Lesson
}

// Puzzles is one puzzle after another.
type Puzzles struct {
	onTop
	Kind  puzzle.Kind
	Grade puzzle.Grade
}
