package screen

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// faceButton returns the classic button above the board, which restarts at once.
func (s *Scene) faceButton() *ui.Widget {
	return ui.Button("restart", s.restartName("mines.restart"), func() {
		// A finger aimed at the top row can land here.
		if s.env.Device == input.Touch {
			s.restartAsking()
		} else {
			s.restart()
		}
	}).Face(face(s.play.Game().Status()))
}

// face smiles during a game, wears sunglasses after a win, and has crosses for
// eyes after a loss.
type face minesweeper.Status

func (f face) Draw(s *paint.Sheet) {
	skin, ink := paint.Hex(0xf7c948), paint.Hex(0x2b2410)
	head := paint.Disc(geom.Pt(50, 50), 46)
	s.Fill(head, skin)
	s.Fill(head.Outline(4), paint.Hex(0x8a6410))
	mouth := func(y, bend float64) {
		var points []geom.Point
		for x := -1.0; x <= 1; x += 0.25 {
			points = append(points, geom.Pt(50+21*x, y+bend*(1-x*x)))
		}
		s.Fill(paint.Stroke(6.5, points...), ink)
	}
	eyes := []geom.Point{{X: 34, Y: 39}, {X: 66, Y: 39}}
	switch minesweeper.Status(f) {
	case minesweeper.Won:
		s.Fill(paint.Stroke(5, geom.Pt(12, 34), geom.Pt(88, 34)), ink)
		for _, eye := range eyes {
			s.Fill(paint.Box(geom.Around(eye.Add(geom.Pt(0, 3)), 27, 20), 8), ink)
		}
		mouth(64, 12)
	case minesweeper.Lost:
		for _, eye := range eyes {
			for _, arm := range []geom.Point{{X: 7, Y: 7}, {X: 7, Y: -7}} {
				s.Fill(paint.Stroke(6, eye.Sub(arm), eye.Add(arm)), ink)
			}
		}
		mouth(74, -10)
	default:
		for _, eye := range eyes {
			s.Fill(paint.Disc(eye, 6.5), ink)
		}
		mouth(62, 11)
	}
}
