// Package paint turns shapes and text into frames.
//
// Every shape is rasterised once, at the size it has on the screen, into a
// sprite, and every line of text is laid out once by Ebitengine's text/v2. A
// frame is then only a list of rectangles, which is cheap to compare with the
// frame before, and which a test can read with no display. Package render draws it.
package paint

import (
	"image"
	"image/color"
)

// Quad is one step of a frame: a rectangle of plain colour, or of a sprite or a
// text in that colour.
type Quad struct {
	Sprite *Sprite
	Text   *Text
	From   image.Point // the point of the sprite or the text that lies at To.Min
	To     image.Rectangle
	Tint   Color
	// Batch, if not zero, is shared by a run of quads that may be drawn in any order.
	Batch int
}

// Sprite is a rasterised shape or picture. It never changes.
type Sprite struct {
	Pixels *image.RGBA
}

// Frame is everything on the screen, from the back to the front.
type Frame struct {
	Size  image.Point
	Quads []Quad
	// Veiled is how many of the quads lie behind a dialog, and are not meant to be read.
	Veiled int
	Marks  []Mark
}

// Mark is a run of quads that tells the player something, as a flag or a ring does.
type Mark struct {
	Name       string
	First, End int // in the frame's quads
}

// Damage returns a rectangle outside which f looks as old did.
func (f Frame) Damage(old Frame) image.Rectangle {
	if f.Size != old.Size {
		return image.Rectangle{Max: f.Size}
	}
	a, b := f.Quads, old.Quads
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	// A quad that comes or goes moves all later ones along the list, but not on the screen.
	a, added := shared(a, b)
	b, removed := shared(b, a)
	damage := added.Union(removed)
	for i := range a {
		if a[i] != b[i] {
			damage = damage.Union(a[i].To).Union(b[i].To)
		}
	}
	return damage
}

// shared returns those of quads that others has too, in their order, and the bounds of the rest.
func shared(quads, others []Quad) (common []Quad, rest image.Rectangle) {
	unmatched := make(map[Quad]int, len(others))
	for _, quad := range others {
		unmatched[quad]++
	}
	for _, quad := range quads {
		if unmatched[quad] > 0 {
			unmatched[quad]--
			common = append(common, quad)
		} else {
			rest = rest.Union(quad.To)
		}
	}
	return common, rest
}

// Within returns the part of q that lies in clip.
func (q Quad) Within(clip image.Rectangle) Quad {
	to := q.To.Intersect(clip)
	q.From, q.To = q.From.Add(to.Min.Sub(q.To.Min)), to
	return q
}

// Shapes draws all of the frame but its text, with the processor alone.
func (f Frame) Shapes() *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: f.Size})
	for _, quad := range f.Quads {
		quad.DrawOn(img)
	}
	return img
}

// DrawOn draws q over img, which must hold it, unless q is text.
func (q Quad) DrawOn(img *image.RGBA) {
	if q.Text != nil {
		return
	}
	for y := range q.To.Dy() {
		row := img.Pix[img.PixOffset(q.To.Min.X, q.To.Min.Y+y):][:4*q.To.Dx()]
		if q.Sprite == nil {
			for ; len(row) > 0; row = row[4:] {
				blend(row, q.Tint)
			}
			continue
		}
		src := q.Sprite.Pixels.Pix[q.Sprite.Pixels.PixOffset(q.From.X, q.From.Y+y):]
		for ; len(row) > 0; row, src = row[4:], src[4:] {
			blend(row, color.RGBA{mul(src[0], q.Tint.R), mul(src[1], q.Tint.G), mul(src[2], q.Tint.B), mul(src[3], q.Tint.A)})
		}
	}
}

// blend lays c over one pixel.
func blend(pixel []byte, c Color) {
	if c.A == 255 {
		pixel[0], pixel[1], pixel[2], pixel[3] = c.R, c.G, c.B, 255
		return
	}
	rest := 255 - c.A
	pixel[0] = c.R + mul(pixel[0], rest)
	pixel[1] = c.G + mul(pixel[1], rest)
	pixel[2] = c.B + mul(pixel[2], rest)
	pixel[3] = c.A + mul(pixel[3], rest)
}

func mul(a, b uint8) uint8 { return uint8((uint32(a)*uint32(b) + 127) / 255) }
