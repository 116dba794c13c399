package paint

import (
	"image"

	"minemill/game/geom"
)

// Art is a picture that can draw itself at any size. Its value is the key of
// its sprite, so it must be comparable and hold all that its look depends on.
type Art interface {
	Draw(*Sheet)
}

// Sheet is what an Art draws on. It is 100 units wide, whatever its size in
// pixels.
type Sheet struct {
	pixels *image.RGBA
	scale  float64
}

// Pixel returns the size of one screen pixel, for lines that must not vanish.
func (s *Sheet) Pixel() float64 { return 1 / s.scale }

// Bounds returns the whole sheet.
func (s *Sheet) Bounds() geom.Rect {
	return geom.R(0, 0, 100, float64(s.pixels.Rect.Dy())/s.scale)
}

// Fill paints a shape in one colour.
func (s *Sheet) Fill(shape Shape, c Color) {
	s.Shade(shape, func(geom.Point) Color { return c })
}

// Gradient paints a shape in colours that run from a at one point to b at another.
func (s *Sheet) Gradient(shape Shape, from, to geom.Point, a, b Color) {
	way := to.Sub(from)
	way = way.Mul(1 / way.Dot(way))
	s.Shade(shape, func(p geom.Point) Color { return Mix(a, b, p.Sub(from).Dot(way)) })
}

// Shade paints a shape in a colour that depends on the place.
func (s *Sheet) Shade(shape Shape, shade func(geom.Point) Color) {
	area := shape.bounds.Pixels(s.scale).Inset(-1).Intersect(s.pixels.Rect)
	unit := s.Pixel()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		inside := 0 // pixels ahead that are known to lie wholly in the shape
		for x := area.Min.X; x < area.Max.X; x++ {
			p := geom.Pt((float64(x)+0.5)*unit, (float64(y)+0.5)*unit)
			pixel := s.pixels.Pix[s.pixels.PixOffset(x, y):]
			if inside > 0 {
				inside--
				blend(pixel, shade(p))
			} else if cover := 0.5 - shape.distance(p)*s.scale; cover > 0 {
				inside = int(cover) - 1
				blend(pixel, Fade(shade(p), cover))
			}
		}
	}
}
