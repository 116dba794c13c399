package screen

import (
	"slices"

	"minemill/game/morris/board"
	"minemill/game/morris/learn"
	"minemill/game/morris/session"
	"minemill/game/shell/lesson"
	"minemill/game/ui"
	"minemill/morris"
)

// teacher is Morris's part in its course.
type teacher struct{ env *Env }

func (teacher) Lessons() []*learn.Lesson { return learn.Library().Lessons }

func (t teacher) Pages(of *learn.Lesson) []lesson.Page[lesson.Section] {
	if of == nil {
		return t.env.pagesUnder(morris.Standard)
	}
	return t.env.pagesUnder(of.Steps[0].Task.Rules)
}

func (e *Env) pagesUnder(rules morris.Rules) []lesson.Page[lesson.Section] {
	return lesson.Illustrate(learn.Library().Pages, func(s learn.Section) lesson.Section {
		s = s.Under(rules)
		s.Picture = func(side float64) *ui.Widget {
			return board.Style{Board: e.Prefs().Board, Coordinates: true}.Picture(diagramView(*s.Diagram)).MinHeight(side)
		}
		return s.Section
	})
}

func (t teacher) Exercise(solved func()) lesson.Exercise[learn.Task] {
	return newExerciseBoard(t.env, nil, solved)
}

// Cover returns a lesson's first board that is not bare.
func (t teacher) Cover(l *learn.Lesson) *ui.Widget {
	shown := slices.IndexFunc(l.Steps, func(s learn.Step) bool { return s.Task.White.Points != 0 })
	return t.env.picture(diagramView(l.Steps[max(shown, 0)].Task.Diagram))
}

func (t teacher) PlayAfter(l *learn.Lesson) { t.env.OpenAfterLesson(l.Steps[0].Task.Rules) }

func (t teacher) Invitation() string { return t.env.afterLessonName() }

func (t teacher) OpenOwnPuzzles() { t.env.OpenMissed() }

func diagramView(d learn.Diagram) session.View {
	return session.View{
		Pieces:   [2]morris.Points{d.White.Points, d.Black.Points},
		Marked:   d.Mark.Points,
		Mill:     d.Rules.InMills(d.White.Points),
		Position: d.Rules.Start(),
	}
}
