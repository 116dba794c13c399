// Package learn is what there is to learn of Minesweeper: its lessons, pages and
// puzzles, and the attempt at one of their tasks, which the solver judges.
package learn

import (
	"embed"

	"minemill/game/shell/lesson"
)

// Lesson is a lesson in Minesweeper.
type Lesson = lesson.Lesson[Task]

// Step is one of its steps.
type Step = lesson.Step[Task]

//go:embed data
var files embed.FS

// Library returns the lessons and the pages.
var Library = lesson.Embedded[Task, Section]("mines", files)

// Section is a part of a page.
type Section struct {
	lesson.Section
	Diagram *Diagram
}
