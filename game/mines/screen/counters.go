package screen

import (
	"fmt"
	"strconv"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// countersWidth is the width of the mines left, the face and the clock together.
const countersWidth = 280

// counters returns the line above the board, with the face in its middle.
func (s *Scene) counters(width float64) *ui.Widget {
	half := (min(width, countersWidth) - ui.ControlHeight - 2*ui.Gap) / 2
	return ui.Row(ui.Gap, s.minesLeft().Width(half), s.faceButton(), s.clock().Width(half)).Hug(paint.Center)
}

// faceButton returns the classic button above the board, which restarts at once.
func (s *Scene) faceButton() *ui.Widget {
	return ui.Button("restart", s.restartName("mines.restart"), func() {
		// A finger aimed at the top row can land here.
		if s.env.Device == input.Touch {
			s.restartAsking()
		} else {
			s.restart()
		}
	}).Face(s.face())
}

func (s *Scene) face() art.Picture {
	switch {
	case s.lost():
		return art.FaceLost
	case s.play.Game().Status() == minesweeper.Won:
		return art.FaceWon
	case s.play.Paused():
		return art.FaceAsleep
	case s.board.Pressing():
		return art.FaceTense
	}
	return art.FaceCalm
}

func (s *Scene) classic() bool { return s.env.Prefs().Skin == prefs.ClassicSkin }

// IsSober is part of shell.Sober: the classic skin has no confetti.
func (s *Scene) IsSober() bool { return s.classic() }

func (s *Scene) minesLeft() *ui.Widget {
	left := s.play.Game().MinesLeft()
	w := pictured(ui.Picture(art.Flag, 32), strconv.Itoa(left))
	if s.classic() {
		w = redCounter(fmt.Sprintf("%03d", left))
	}
	return w.As(access.RoleLabel, s.env.T("mines.minesLeft")+": "+strconv.Itoa(left))
}

// clock shows whole seconds, or with all the figures hundredths. A screen reader is
// told of a change once a second.
func (s *Scene) clock() *ui.Widget {
	const dialSize = 26
	e, elapsed := s.env, s.play.Elapsed()
	seconds := int(elapsed.Seconds())
	dial := ui.Custom(geom.Size{W: dialSize, H: dialSize}, func(p *ui.Painter, w *ui.Widget) {
		p.Tinted(geom.Around(w.Rect.Center(), dialSize, dialSize), art.Clock, p.Theme.Ink)
	})
	var w *ui.Widget
	switch precise := e.Prefs().AllFigures; {
	case s.classic() && precise:
		w = redCounter(fmt.Sprintf("%03d.%02d", seconds, elapsed.Milliseconds()%1000/10))
	case s.classic():
		w = redCounter(fmt.Sprintf("%03d", seconds))
	case precise:
		w = pictured(dial, e.Seconds(elapsed))
	default:
		w = pictured(dial, strconv.Itoa(seconds))
	}
	return w.As(access.RoleLabel, e.T("mines.time")+": "+strconv.Itoa(seconds))
}

// pictured returns a figure beside the picture of what it counts.
func pictured(picture *ui.Widget, value string) *ui.Widget {
	style, margin := ui.Style{Size: 27, Bold: true}, 12.0
	if len(value) > 3 {
		style.Size, margin = 19, 0
	}
	return ui.Row(6, picture, ui.Line(value, style).Decoration().Grow()).Pad(margin, 0).MinHeight(ui.ControlHeight)
}

// segments has the bars of each sign on a red counter: the top one in the lowest bit,
// then clockwise, and the middle one last.
var segments = map[rune]uint8{
	'0': 0x3f, '1': 0x06, '2': 0x5b, '3': 0x4f, '4': 0x66, '5': 0x6d, '6': 0x7d, '7': 0x07, '8': 0x7f, '9': 0x6f, '-': 0x40,
}

// redCounter returns digits of red bars on black, as the classic skin counts.
func redCounter(digits string) *ui.Widget {
	return ui.Custom(geom.Size{H: ui.ControlHeight}, func(p *ui.Painter, w *ui.Widget) {
		const margin = 4
		step := min(22, (w.Rect.W-2*margin)/float64(len(digits)))
		plate := geom.Around(w.Rect.Center(), step*float64(len(digits))+2*margin, ui.ControlHeight)
		p.Box(plate, 2, paint.Hex(0), paint.Hex(0x7b7b7b))
		for i, sign := range digits {
			paintSign(p, geom.R(plate.X+margin+float64(i)*step, plate.Y+margin, step, plate.H-2*margin).Inset(2), sign)
		}
	})
}

func paintSign(p *ui.Painter, r geom.Rect, sign rune) {
	const bar = 4
	lit, unlit := paint.Hex(0xff2a1a), paint.Hex(0x330806)
	if sign == '.' {
		p.Fill(geom.R(r.Center().X-bar/2, r.Bottom()-bar, bar, bar), lit)
		return
	}
	across := func(y float64) geom.Rect { return geom.R(r.X+bar-1, y, r.W-2*bar+2, bar) }
	down := func(x, y float64) geom.Rect { return geom.R(x, y, bar, r.H/2-3) }
	right, upper, lower := r.Right()-bar, r.Y+2, r.Center().Y+1
	bars := []geom.Rect{
		across(r.Y), down(right, upper), down(right, lower), across(r.Bottom() - bar),
		down(r.X, lower), down(r.X, upper), across(r.Center().Y - bar/2),
	}
	for i, place := range bars {
		color := unlit
		if segments[sign]>>i&1 == 1 {
			color = lit
		}
		p.Round(place, bar/2, color)
	}
}

// bestTime returns the time to beat, or nil while there is none.
func (s *Scene) bestTime() *ui.Widget {
	e := s.env
	best, ok := e.History.Tally(s.play.Board()).Best()
	return ui.If(ok && !s.onTask(), ui.Stat(e.T("mines.bestTime"), e.WithUnit(e.Seconds(best)), 17))
}
