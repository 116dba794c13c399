package paint

import (
	"image"
	"math"

	"minemill/game/geom"
)

// Canvas collects a frame. It takes interface pixels, and puts every straight
// edge on a whole screen pixel. The zero value is ready for Begin.
type Canvas struct {
	frame Frame
	scale float64
	clip  image.Rectangle

	sprites cache[spriteKey, Sprite]
	texts   cache[textKey, Text]

	batch, batches int
}

// Begin starts a frame of a size in screen pixels, with scale of them to an
// interface pixel.
func (c *Canvas) Begin(size image.Point, scale float64) {
	c.frame = Frame{Size: size, Quads: make([]Quad, 0, len(c.frame.Quads)+32)}
	c.scale, c.clip = scale, image.Rectangle{Max: size}
	c.batches = 0
}

// End returns the frame, which the caller may keep.
func (c *Canvas) End() Frame {
	c.sprites.endFrame()
	c.texts.endFrame()
	return c.frame
}

// Scale returns the number of screen pixels to an interface pixel.
func (c *Canvas) Scale() float64 { return c.scale }

// Clip runs draw with all that falls outside r cut off.
func (c *Canvas) Clip(r geom.Rect, draw func()) {
	outer := c.clip
	c.clip = outer.Intersect(r.Pixels(c.scale))
	draw()
	c.clip = outer
}

// Batch runs draw, which must paint nothing over anything else that it paints.
// The graphics card can then take all uses of each sprite at once.
func (c *Canvas) Batch(draw func()) {
	c.batches++
	c.batch = c.batches
	draw()
	c.batch = 0
}

// Mark runs draw, and has the audit hold what it paints to a contrast of 3:1
// with what lies under it, also for a player who is red-green blind.
func (c *Canvas) Mark(name string, draw func()) {
	first := len(c.frame.Quads)
	draw()
	// A mark that is cut off may have lost the very edge that makes it stand out.
	if area := extent(c.frame.Quads[first:]); !area.Empty() && area.In(c.clip.Inset(1)) {
		c.frame.Marks = append(c.frame.Marks, Mark{name, first, len(c.frame.Quads)})
	}
}

func extent(quads []Quad) (area image.Rectangle) {
	for _, quad := range quads {
		area = area.Union(quad.To)
	}
	return area
}

// View returns the rectangle outside which nothing is drawn.
func (c *Canvas) View() geom.Rect { return c.rectOf(c.clip) }

func (c *Canvas) rectOf(r image.Rectangle) geom.Rect {
	return geom.R(float64(r.Min.X)/c.scale, float64(r.Min.Y)/c.scale, float64(r.Dx())/c.scale, float64(r.Dy())/c.scale)
}

// Visible reports whether any of r would be drawn.
func (c *Canvas) Visible(r geom.Rect) bool { return r.Pixels(c.scale).Overlaps(c.clip) }

// Fill paints a rectangle.
func (c *Canvas) Fill(r geom.Rect, color Color) { c.add(Quad{To: r.Pixels(c.scale), Tint: color}) }

// Gradient paints a rectangle in bands that run from one colour to another.
func (c *Canvas) Gradient(r geom.Rect, top, bottom Color) {
	const bands = 48
	to := r.Pixels(c.scale)
	for i := range bands {
		c.fill(to.Min.X, to.Min.Y+to.Dy()*i/bands, to.Max.X, to.Min.Y+to.Dy()*(i+1)/bands, Mix(top, bottom, float64(i)/(bands-1)))
	}
}

// Strip fills r with copies of a picture, each of some width, side by side with
// no seam. They are moved left by the share shift of that width.
func (c *Canvas) Strip(r geom.Rect, art Art, width, shift float64, tint Color) {
	to, step, outer := r.Pixels(c.scale), c.whole(width), c.clip
	c.clip = outer.Intersect(to)
	for x := to.Min.X - int(shift*float64(step)); x < to.Max.X; x += step {
		c.art(image.Rect(x, to.Min.Y, x+step, to.Max.Y), art, tint)
	}
	c.clip = outer
}

// Whole returns a length rounded to whole screen pixels, one at the least.
func (c *Canvas) Whole(length float64) float64 { return float64(c.whole(length)) / c.scale }

// Veil paints a translucent rectangle that puts all so far in the background.
func (c *Canvas) Veil(r geom.Rect, color Color) {
	c.Fill(r, color)
	c.frame.Veiled = len(c.frame.Quads)
}

// Round paints a rectangle with rounded corners.
func (c *Canvas) Round(r geom.Rect, radius float64, color Color) {
	to := r.Pixels(c.scale)
	k := c.corners(to, radius, 0, color)
	c.fill(to.Min.X+k, to.Min.Y, to.Max.X-k, to.Min.Y+k, color)
	c.fill(to.Min.X, to.Min.Y+k, to.Max.X, to.Max.Y-k, color)
	c.fill(to.Min.X+k, to.Max.Y-k, to.Max.X-k, to.Max.Y, color)
}

// Outline paints a line along the inside of a rectangle with rounded corners.
func (c *Canvas) Outline(r geom.Rect, radius, width float64, color Color) {
	to, w := r.Pixels(c.scale), c.whole(width)
	k := c.corners(to, max(radius, float64(w)/c.scale), w, color)
	c.fill(to.Min.X+k, to.Min.Y, to.Max.X-k, to.Min.Y+w, color)
	c.fill(to.Min.X+k, to.Max.Y-w, to.Max.X-k, to.Max.Y, color)
	c.fill(to.Min.X, to.Min.Y+k, to.Min.X+w, to.Max.Y-k, color)
	c.fill(to.Max.X-w, to.Min.Y+k, to.Max.X, to.Max.Y-k, color)
}

// Circle paints a filled circle.
func (c *Canvas) Circle(center geom.Point, radius float64, color Color) {
	c.Tinted(geom.Around(center, 2*radius, 2*radius), ring{}, color)
}

// Ring paints a line along the inside of a circle.
func (c *Canvas) Ring(center geom.Point, radius, width float64, color Color) {
	c.Tinted(geom.Around(center, 2*radius, 2*radius), ring{width: c.whole(width)}, color)
}

// DashedRing paints a dashed line along the inside of a circle.
func (c *Canvas) DashedRing(center geom.Point, radius, width float64, dashes int, color Color) {
	c.Tinted(geom.Around(center, 2*radius, 2*radius), ring{c.whole(width), dashes}, color)
}

// Line paints a straight line with round ends.
func (c *Canvas) Line(a, b geom.Point, width float64, color Color) {
	w := c.whole(width)
	// Each end is the square of pixels that its cap lies in.
	corner := geom.Pt(1, 1).Mul(float64(w) / c.scale / 2)
	from, to := c.pixel(a.Sub(corner)), c.pixel(b.Sub(corner))
	area := image.Rectangle{Min: from, Max: to}.Canon()
	area.Max = area.Max.Add(image.Pt(w, w))
	if from.X == to.X || from.Y == to.Y {
		c.Round(c.rectOf(area), width, color)
		return
	}
	c.art(area, segment{from.Sub(area.Min), to.Sub(area.Min), w}, color)
}

// Art paints a picture in r.
func (c *Canvas) Art(r geom.Rect, art Art) { c.Tinted(r, art, White()) }

// Tinted paints a picture in r with its colours multiplied by tint: a white
// picture takes that colour, and a faded white fades any picture.
func (c *Canvas) Tinted(r geom.Rect, art Art, tint Color) {
	// The size is rounded by itself, so that a moving picture keeps its sprite.
	size, at := c.pixel(geom.Pt(r.W, r.H)), c.pixel(r.Min())
	c.art(image.Rectangle{Min: at, Max: at.Add(size)}, art, tint)
}

func (c *Canvas) art(to image.Rectangle, art Art, tint Color) {
	if tint.A > 0 && to.Overlaps(c.clip) {
		c.add(Quad{Sprite: c.sprite(art, to.Size()), To: to, Tint: tint})
	}
}

type spriteKey struct {
	art  Art
	size image.Point
}

func (c *Canvas) sprite(art Art, size image.Point) *Sprite {
	return c.sprites.get(spriteKey{art, size}, func() (*Sprite, int) {
		sheet := Sheet{image.NewRGBA(image.Rectangle{Max: size}), float64(size.X) / 100}
		art.Draw(&sheet)
		return &Sprite{sheet.pixels}, len(sheet.pixels.Pix)
	})
}

// corners paints the four quarters of a circle or a ring in the corners of to,
// and returns their size.
func (c *Canvas) corners(to image.Rectangle, radius float64, width int, color Color) int {
	k := min(c.whole(radius), to.Dx()/2, to.Dy()/2)
	if k <= 0 || color.A == 0 {
		return 0
	}
	sprite := c.sprite(ring{width: width}, image.Pt(2*k, 2*k))
	for _, q := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		at := to.Min.Add(image.Pt(q.X*(to.Dx()-k), q.Y*(to.Dy()-k)))
		c.add(Quad{Sprite: sprite, From: q.Mul(k), To: image.Rectangle{Min: at, Max: at.Add(image.Pt(k, k))}, Tint: color})
	}
	return k
}

func (c *Canvas) fill(x0, y0, x1, y1 int, color Color) {
	c.add(Quad{To: image.Rectangle{Min: image.Pt(x0, y0), Max: image.Pt(x1, y1)}, Tint: color})
}

func (c *Canvas) add(quad Quad) {
	quad.Batch = c.batch
	quad = quad.Within(c.clip)
	if quad.Tint.A > 0 && !quad.To.Empty() {
		c.frame.Quads = append(c.frame.Quads, quad)
	}
}

func (c *Canvas) pixel(p geom.Point) image.Point { return geom.Around(p, 0, 0).Pixels(c.scale).Min }

// whole returns a length in screen pixels, one at the least.
func (c *Canvas) whole(length float64) int { return max(1, int(math.Round(length*c.scale))) }

// ring is a circle that fills its sheet: a line of some pixels, or solid with
// no width.
type ring struct{ width, dashes int }

func (r ring) Draw(s *Sheet) {
	center, width := geom.Pt(50, 50), float64(r.width)*s.Pixel()
	switch {
	case r.dashes > 0:
		s.Fill(DashedRing(center, 50-width/2, width, r.dashes), White())
	case r.width > 0:
		s.Fill(Disc(center, 50-width/2).Outline(width), White())
	default:
		s.Fill(Disc(center, 50), White())
	}
}

// segment is a slanting line, in pixels.
type segment struct {
	from, to image.Point
	width    int
}

func (l segment) Draw(s *Sheet) {
	half := float64(l.width) / 2
	at := func(p image.Point) geom.Point { return geom.Pt(float64(p.X)+half, float64(p.Y)+half).Mul(s.Pixel()) }
	s.Fill(Stroke(2*half*s.Pixel(), at(l.from), at(l.to)), White())
}
