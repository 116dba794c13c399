package paint

import (
	"image"
	"math"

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

// Image returns the pixels, for an Art that has a rasteriser of its own.
func (s *Sheet) Image() *image.RGBA { return s.pixels }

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

// Shape is an area, given by each point's distance to its edge: below zero
// inside, above zero outside. That makes smooth edges, outlines and rounded
// corners a matter of arithmetic.
type Shape struct {
	bounds   geom.Rect
	distance func(geom.Point) float64
}

// Disc returns a filled circle.
func Disc(center geom.Point, radius float64) Shape {
	return Shape{geom.Around(center, 2*radius, 2*radius), func(p geom.Point) float64 { return p.Sub(center).Len() - radius }}
}

// Box returns a rectangle with rounded corners.
func Box(r geom.Rect, radius float64) Shape {
	center := r.Center()
	return Shape{r, func(p geom.Point) float64 {
		x, y := math.Abs(p.X-center.X)-r.W/2+radius, math.Abs(p.Y-center.Y)-r.H/2+radius
		if x > 0 && y > 0 {
			return geom.Pt(x, y).Len() - radius
		}
		return max(x, y) - radius
	}}
}

// Stroke returns a line through two or more points, with round ends and joins.
func Stroke(width float64, points ...geom.Point) Shape {
	return Shape{hull(points).Inset(-width / 2), func(p geom.Point) float64 {
		nearest := math.Inf(1)
		for i := 1; i < len(points); i++ {
			nearest = min(nearest, toSegment(p, points[i-1], points[i]))
		}
		return nearest - width/2
	}}
}

// Polygon returns the area that the points enclose.
func Polygon(points ...geom.Point) Shape {
	return Shape{hull(points), func(p geom.Point) float64 {
		nearest, sign, a := math.Inf(1), 1.0, points[len(points)-1]
		for _, b := range points {
			nearest = min(nearest, toSegment(p, a, b))
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				sign = -sign
			}
			a = b
		}
		return sign * nearest
	}}
}

// DashedRing returns a circle drawn as a number of dashes.
func DashedRing(center geom.Point, radius, width float64, dashes int) Shape {
	ring := Disc(center, radius).Outline(width)
	period := 2 * math.Pi / float64(dashes)
	return Shape{ring.bounds, func(p geom.Point) float64 {
		along := math.Abs(math.Remainder(math.Atan2(p.Y-center.Y, p.X-center.X), period))
		return max(ring.distance(p), (along-0.31*period)*radius)
	}}
}

// Outline returns a line of some width along the edge of s.
func (s Shape) Outline(width float64) Shape {
	return Shape{s.bounds.Inset(-width / 2), func(p geom.Point) float64 { return math.Abs(s.distance(p)) - width/2 }}
}

// Grown returns s with its edge moved outward, which rounds its corners.
func (s Shape) Grown(by float64) Shape {
	return Shape{s.bounds.Inset(-by), func(p geom.Point) float64 { return s.distance(p) - by }}
}

func toSegment(p, a, b geom.Point) float64 {
	ab, t := b.Sub(a), 0.0
	if ab != (geom.Point{}) {
		t = geom.Clamp(p.Sub(a).Dot(ab)/ab.Dot(ab), 0, 1)
	}
	return p.Sub(a.Toward(b, t)).Len()
}

func hull(points []geom.Point) geom.Rect {
	r := geom.Around(points[0], 0, 0)
	for _, p := range points[1:] {
		r = r.Union(geom.Around(p, 0, 0))
	}
	return r
}
