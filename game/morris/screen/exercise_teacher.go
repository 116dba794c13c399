package screen

import (
	"slices"

	"minemill/game/learn"
	"minemill/game/learn/lesson"
	"minemill/game/morris/board"
	"minemill/game/morris/session"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/morris"
)

// Teacher gives the Learn screens the Morris board.
type Teacher struct{}

// Exercise returns a board for tasks.
func (Teacher) Exercise(env *scene.Env, solved func()) learn.Exercise {
	return newExerciseBoard(base{env}, solved)
}

// Cover returns a lesson's first board that is not bare.
func (Teacher) Cover(_ *scene.Env, l *lesson.Lesson) *ui.Widget {
	shown := slices.IndexFunc(l.Steps, func(s lesson.Step) bool { return s.Morris.White.Points != 0 })
	return board.Picture(diagramView(l.Steps[max(shown, 0)].Morris.MorrisDiagram))
}

// Diagram returns the picture of a section.
func (Teacher) Diagram(_ *scene.Env, section lesson.Section, side float64) *ui.Widget {
	return board.Diagram(diagramView(*section.Morris)).MinHeight(side)
}

// FirstGame returns the way to a gentle game.
func (Teacher) FirstGame(after *lesson.Lesson) route.Route {
	return route.Morris{From: route.FromLesson, Rules: after.Rules()}
}

func diagramView(d lesson.MorrisDiagram) session.View {
	return session.View{Pieces: [2]morris.Points{d.White.Points, d.Black.Points}, Marked: d.Mark.Points, Mill: d.Rules.InMills(d.White.Points), Position: d.Rules.Start()}
}
