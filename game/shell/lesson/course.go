package lesson

import (
	"slices"

	"minemill/game/play"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
)

// Course is all that there is to learn of a game, and the way to its screens.
type Course[T any] struct {
	Env      *shell.Env
	Progress *play.Progress
	Teacher  Teacher[T]
	Puzzles  []PuzzleKind[T]
	// The ids of the messages that name the game and the course, and that say what
	// the puzzles from the player's own games are.
	GameName, Name, AboutOwnPuzzles string
}

// Teacher is a game's part in its course.
type Teacher[T any] interface {
	Lessons() []*Lesson[T]
	// Pages returns the pages under the rules of a lesson, or for nil under the usual ones.
	// The first is the primer, which has three sections with a picture each.
	Pages(of *Lesson[T]) []Page[Section]
	// Exercise returns the game's board, which calls solved as each task is done.
	Exercise(solved func()) Exercise[T]
	// Cover returns the picture of a lesson.
	Cover(*Lesson[T]) *ui.Widget
	// PlayAfter opens a real game after a lesson.
	PlayAfter(*Lesson[T])
	// OpenOwnPuzzles opens the puzzles that are cut from the player's own games.
	OpenOwnPuzzles()
}

// Inviter is a Teacher whose first lesson is enough to play by, and so leads to a game.
type Inviter interface {
	// Invitation returns the name of the button for PlayAfter.
	Invitation() string
}

// Title names the course.
func (c *Course[T]) Title() string { return c.Env.T(c.Name) }

// OpenFirstLesson opens the first lesson, from which Back leads to the rest of the course.
func (c *Course[T]) OpenFirstLesson() {
	c.Open()
	c.OpenLesson(c.Teacher.Lessons()[0])
}

// Begun reports whether any lesson is done.
func (c *Course[T]) Begun() bool {
	return slices.ContainsFunc(c.Teacher.Lessons(), func(l *Lesson[T]) bool { return c.Progress.LessonDone(l.ID) })
}

// Rules returns the command that opens the primer over this screen, and leads to the usual rules.
func (c *Course[T]) Rules() ui.Command {
	return c.RulesIn(func() []Page[Section] { return c.Teacher.Pages(nil) })
}

// RulesIn is Rules for pages that depend on the rules in force.
func (c *Course[T]) RulesIn(pages func() []Page[Section]) ui.Command {
	return ui.Command{Name: c.Env.T("learn.rules"), Do: func() { c.showPrimer(pages()) }}
}

// Teach returns the command that opens the lesson on a mistake over this screen.
func (c *Course[T]) Teach(mistake Mistake) ui.Command {
	l := Covering(c.Teacher.Lessons(), mistake)
	name := c.Env.T("learn.covering", i18n.Args{"title": l.Title.In(c.Env.Text.Language())})
	return ui.Command{Name: name, Do: func() { c.OpenLesson(l) }}
}
