package ui

import (
	"math"

	"minemill/game/geom"
	"minemill/game/ui/paint"
)

// Icon is a small symbol, drawn white to be tinted.
type Icon int

// The icons.
const (
	IconBack Icon = iota + 1
	IconForward
	IconUp
	IconDown
	IconFirst
	IconLast
	IconPlay
	IconPause
	IconPlus
	IconMinus
	IconTick
	IconCross
	IconEquals
	IconHelp
	IconMore
	IconInfo
	IconWarning
	IconStar
	IconFlame
	IconFolder
	IconFile
	IconCalendar
	IconKeyboard
	IconBackspace
	IconShift
)

// Symbol returns an icon that stands by itself, in a square of some size.
func Symbol(icon Icon, size float64, ink Ink) *Widget {
	return Custom(geom.Size{W: size, H: size}, func(p *Painter, w *Widget) {
		p.Tinted(geom.Around(w.Rect.Center(), size, size), icon, p.Theme.Color(ink))
	})
}

// Draw makes an Icon a paint.Art.
func (icon Icon) Draw(s *paint.Sheet) {
	for _, shape := range icon.shapes() {
		s.Fill(shape, paint.White())
	}
}

type shapes = []paint.Shape

func (icon Icon) shapes() shapes {
	const pen, fine = 11, 8
	switch icon {
	case IconBack:
		return shapes{line(pen, 64, 14, 28, 50, 64, 86)}
	case IconForward:
		return shapes{line(pen, 36, 14, 72, 50, 36, 86)}
	case IconUp:
		return shapes{line(pen, 14, 66, 50, 30, 86, 66)}
	case IconDown:
		return shapes{line(pen, 14, 34, 50, 70, 86, 34)}
	case IconFirst:
		return shapes{line(pen, 78, 16, 44, 50, 78, 84), line(pen, 22, 16, 22, 84)}
	case IconLast:
		return shapes{line(pen, 22, 16, 56, 50, 22, 84), line(pen, 78, 16, 78, 84)}
	case IconPlay:
		return shapes{polygon(28, 16, 84, 50, 28, 84).Grown(5)}
	case IconPause:
		return shapes{line(20, 31, 20, 31, 80), line(20, 69, 20, 69, 80)}
	case IconPlus:
		return shapes{line(pen, 50, 18, 50, 82), line(pen, 18, 50, 82, 50)}
	case IconMinus:
		return shapes{line(pen, 18, 50, 82, 50)}
	case IconTick:
		return shapes{line(14, 16, 54, 40, 78, 84, 26)}
	case IconCross:
		return shapes{line(13, 22, 22, 78, 78), line(13, 78, 22, 22, 78)}
	case IconEquals:
		return shapes{line(14, 20, 34, 80, 34), line(14, 20, 66, 80, 66)}
	case IconHelp:
		return shapes{line(10, 30, 28, 34, 17, 43, 11, 55, 10, 65, 15, 70, 25, 68, 36, 60, 44, 52, 51, 50, 62), dot(50, 85, 7.5)}
	case IconMore:
		return shapes{dot(16, 50, 10), dot(50, 50, 10), dot(84, 50, 10)}
	case IconInfo:
		return shapes{dot(50, 50, 45).Outline(fine), dot(50, 30, 7), line(pen, 50, 48, 50, 72)}
	case IconWarning:
		return shapes{line(9, 50, 8, 95, 88, 5, 88, 50, 8), line(10, 50, 39, 50, 58), dot(50, 74, 6)}
	case IconStar:
		return shapes{star(geom.Pt(50, 54), 45, 20).Grown(4)}
	case IconFlame:
		return shapes{dot(50, 64, 31), polygon(50, 6, 77, 50, 50, 70, 36, 42).Grown(2), polygon(26, 30, 50, 60, 21, 60).Grown(2)}
	case IconFolder:
		return shapes{polygon(9, 20, 36, 20, 46, 31, 91, 31, 91, 80, 9, 80).Grown(5)}
	case IconFile:
		return shapes{line(fine, 20, 8, 58, 8, 80, 30, 80, 92, 20, 92, 20, 8), line(fine, 56, 10, 56, 33, 78, 33)}
	case IconCalendar:
		return shapes{
			frame(10, 18, 80, 72), line(fine, 10, 40, 90, 40), line(fine, 31, 7, 31, 24), line(fine, 69, 7, 69, 24), dot(34, 64, 8),
		}
	case IconKeyboard:
		return shapes{frame(5, 20, 90, 60), dot(27, 40, 6), dot(50, 40, 6), dot(73, 40, 6), line(fine, 31, 62, 69, 62)}
	case IconBackspace:
		return shapes{line(fine, 5, 50, 32, 19, 94, 19, 94, 81, 32, 81, 5, 50), line(fine, 48, 38, 72, 62), line(fine, 72, 38, 48, 62)}
	case IconShift:
		return shapes{line(fine, 50, 10, 90, 54, 68, 54, 68, 88, 32, 88, 32, 54, 10, 54, 50, 10)}
	}
	return nil
}

func points(xy []float64) (all []geom.Point) {
	for ; len(xy) > 0; xy = xy[2:] {
		all = append(all, geom.Pt(xy[0], xy[1]))
	}
	return all
}

func line(width float64, xy ...float64) paint.Shape { return paint.Stroke(width, points(xy)...) }

func polygon(xy ...float64) paint.Shape { return paint.Polygon(points(xy)...) }

func dot(x, y, radius float64) paint.Shape { return paint.Disc(geom.Pt(x, y), radius) }

func frame(x, y, w, h float64) paint.Shape { return paint.Box(geom.R(x, y, w, h), 9).Outline(8) }

// star returns a star of five tips, with one at the top.
func star(center geom.Point, tipRadius, notchRadius float64) paint.Shape {
	corner := func(i int, radius float64) geom.Point {
		sin, cos := math.Sincos(math.Pi * float64(i) / 5)
		return center.Add(geom.Pt(sin, -cos).Mul(radius))
	}
	var corners []geom.Point
	for i := 0; i < 10; i += 2 {
		corners = append(corners, corner(i, tipRadius), corner(i+1, notchRadius))
	}
	return paint.Polygon(corners...)
}
