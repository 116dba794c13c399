package screen

import (
	"minemill/game/geom"
	"minemill/game/learn"
	"minemill/game/learn/lesson"
	"minemill/game/mines/board"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/minesweeper"
)

// Teacher gives the Learn screens the Minesweeper board.
type Teacher struct{}

// Exercise returns a board for tasks.
func (Teacher) Exercise(env *scene.Env, solved func()) learn.Exercise {
	return newExerciseBoard(env, solved)
}

// Cover returns a lesson's first board, with its first cell opened if it is bare.
func (Teacher) Cover(env *scene.Env, l *lesson.Lesson) *ui.Widget {
	task := l.Steps[0].Mines
	game := task.Board.Game()
	if task.Do == lesson.Start {
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: task.Cells[0]})
	}
	return board.Picture(env, game, diagramMarks(task.MinesDiagram))
}

// Diagram returns the picture of a section.
func (Teacher) Diagram(env *scene.Env, section lesson.Section, side float64) *ui.Widget {
	game := section.Mines.Board.Game()
	height := board.SizeIn(game.Size(), geom.Size{W: side, H: side}).H
	return board.Picture(env, game, diagramMarks(*section.Mines)).MinHeight(height)
}

// FirstGame returns the way to the board.
func (Teacher) FirstGame(*lesson.Lesson) route.Route { return route.Mines{} }
