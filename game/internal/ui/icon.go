package ui

import (
	"minemill/game/internal/geom"
	"minemill/game/internal/ui/paint"
)

// Icon is a small symbol, drawn white to be tinted.
type Icon int

// The icons.
const (
	IconBack Icon = iota + 1
	IconForward
	IconFirst
	IconLast
	IconPlay
	IconPause
	IconPlus
	IconMinus
	IconTick
	IconCross
	IconHelp
	IconMore
)

// Draw makes an Icon a paint.Art.
func (icon Icon) Draw(s *paint.Sheet) {
	fill := func(shape paint.Shape) { s.Fill(shape, paint.White()) }
	line := func(width float64, xy ...float64) {
		var points []geom.Point
		for ; len(xy) > 0; xy = xy[2:] {
			points = append(points, geom.Pt(xy[0], xy[1]))
		}
		fill(paint.Stroke(width, points...))
	}
	const pen = 11
	switch icon {
	case IconBack:
		line(pen, 64, 14, 28, 50, 64, 86)
	case IconForward:
		line(pen, 36, 14, 72, 50, 36, 86)
	case IconFirst:
		line(pen, 78, 16, 44, 50, 78, 84)
		line(pen, 22, 16, 22, 84)
	case IconLast:
		line(pen, 22, 16, 56, 50, 22, 84)
		line(pen, 78, 16, 78, 84)
	case IconPlay:
		fill(paint.Polygon(geom.Pt(28, 16), geom.Pt(84, 50), geom.Pt(28, 84)).Grown(5))
	case IconPause:
		line(20, 31, 20, 31, 80)
		line(20, 69, 20, 69, 80)
	case IconPlus:
		line(pen, 50, 18, 50, 82)
		line(pen, 18, 50, 82, 50)
	case IconMinus:
		line(pen, 18, 50, 82, 50)
	case IconTick:
		line(14, 16, 54, 40, 78, 84, 26)
	case IconCross:
		line(13, 22, 22, 78, 78)
		line(13, 78, 22, 22, 78)
	case IconHelp:
		line(10, 30, 28, 34, 17, 43, 11, 55, 10, 65, 15, 70, 25, 68, 36, 60, 44, 52, 51, 50, 62)
		fill(paint.Disc(geom.Pt(50, 85), 7.5))
	case IconMore:
		for _, x := range []float64{16, 50, 84} {
			fill(paint.Disc(geom.Pt(x, 50), 10))
		}
	}
}
