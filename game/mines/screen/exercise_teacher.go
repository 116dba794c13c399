package screen

import (
	"minemill/game/geom"
	"minemill/game/mines/board"
	"minemill/game/mines/learn"
	"minemill/game/shell/lesson"
	"minemill/game/ui"
	"minemill/minesweeper"
)

// teacher is Minesweeper's part in its course.
type teacher struct{ env *Env }

func (teacher) Lessons() []*learn.Lesson { return learn.Library().Lessons }

func (t teacher) Pages(*learn.Lesson) []lesson.Page[lesson.Section] {
	return lesson.Illustrate(learn.Library().Pages, func(s learn.Section) lesson.Section {
		s.Picture = func(side float64) *ui.Widget {
			game := s.Diagram.Board.Game()
			height := board.SizeIn(game.Size(), geom.Size{W: side, H: side}).H
			return board.Picture(t.env.Env, game, diagramMarks(*s.Diagram)).MinHeight(height)
		}
		return s.Section
	})
}

func (t teacher) Exercise(solved func()) lesson.Exercise[learn.Task] {
	return newExerciseBoard(t.env, solved)
}

// Cover returns a lesson's first board, with its first cell opened if it is bare.
func (t teacher) Cover(l *learn.Lesson) *ui.Widget {
	task := l.Steps[0].Task
	game := task.Board.Game()
	if task.Do == learn.Start {
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: task.Cells[0]})
	}
	return board.Picture(t.env.Env, game, diagramMarks(task.Diagram))
}

// PlayAfter keeps to the journey, if the lesson was opened from there.
func (t teacher) PlayAfter(*learn.Lesson) {
	if scene, ok := t.env.Top().(*Scene); ok && scene.onStage() {
		return
	}
	if from, ok := t.env.Top().(*journeyMap); ok {
		from.play()
		return
	}
	t.env.OpenBoard()
}

func (t teacher) OpenOwnPuzzles() { t.env.OpenCoach() }
