package learn

import (
	"slices"

	"minemill/game/internal/geom"
	"minemill/game/internal/learn/lesson"
	minesboard "minemill/game/internal/mines/board"
	millboard "minemill/game/internal/morris/board"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/minesweeper"
	"minemill/morris"
)

// cover returns the picture of a lesson: its first board that is not bare.
func cover(env *scene.Env, l *lesson.Lesson) *ui.Widget {
	if task := l.Steps[0].Mines; task != nil {
		game := task.Board.Game()
		if task.Do == lesson.Start {
			game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: task.Cells[0]})
		}
		return minesboard.Picture(env, game, diagramMarks(task.MinesDiagram))
	}
	shown := slices.IndexFunc(l.Steps, func(s lesson.Step) bool { return s.Mill.White.Points != 0 })
	return millboard.Picture(diagramView(l.Steps[max(shown, 0)].Mill.MillDiagram))
}

func diagramView(d lesson.MillDiagram) millboard.View {
	return millboard.View{Pieces: [2]morris.Points{d.White.Points, d.Black.Points}, Marked: d.Mark.Points, Mill: d.White.InMills()}
}

// diagram returns the picture of a section, at most so wide and so high.
func diagram(env *scene.Env, section lesson.Section, side float64) *ui.Widget {
	if d := section.Mill; d != nil {
		return millboard.Diagram(diagramView(*d)).MinHeight(side)
	}
	game := section.Mines.Board.Game()
	height := minesboard.SizeIn(game.Size(), geom.Size{W: side, H: side}).H
	return minesboard.Picture(env, game, diagramMarks(*section.Mines)).MinHeight(height)
}
