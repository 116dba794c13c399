package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"minemill/game/geom"
)

// Text is a line laid out at its size on the screen. Its origin is where its
// baseline starts. It never changes.
type Text struct {
	Line       string
	Glyphs     []text.LazyGlyph
	Bounds     image.Rectangle // of the glyphs
	Incomplete bool            // no font has one of its letters
	width      float64
}

// Glyph returns the part of q that one glyph of its text covers, with From in
// the glyph's own image.
func (q Quad) Glyph(glyph text.LazyGlyph) Quad {
	return Quad{To: glyph.ImageBounds.Add(q.To.Min.Sub(q.From)), Tint: q.Tint}.Within(q.To)
}

// Align says which part of a line stands at its anchor, as a share of its width.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

const (
	capHeight = 0.73 // of the Go fonts, as a share of the size
	glyphCost = 512  // bytes, with what text/v2 keeps for it
)

type textKey struct {
	line  string
	size  float64 // in screen pixels
	bold  bool
	fonts uint64
}

// Snapped returns f as it is painted: at a whole number of screen pixels, as
// text/v2 spaces other sizes too widely. It is never larger than f.
func (c *Canvas) Snapped(f Font) Font {
	f.Size = max(1, math.Floor(f.Size*c.scale+0.01)) / c.scale
	return f
}

// Text paints one line, with the middle of its capitals at the height of at.
func (c *Canvas) Text(line string, at geom.Point, f Font, align Align, color Color) {
	f = c.Snapped(f)
	if rows := geom.Around(at, 0, 2*f.Size).Pixels(c.scale); line == "" || rows.Max.Y <= c.clip.Min.Y || rows.Min.Y >= c.clip.Max.Y {
		return
	}
	key := textKey{line, math.Round(f.Size * c.scale), f.Bold, FontRevision()}
	t := c.texts.get(key, func() (*Text, int) {
		t := shape(line, key.size, f.Bold)
		return t, len(t.Glyphs) * glyphCost
	})
	origin := c.pixel(geom.Pt(at.X-t.width/c.scale*float64(align), at.Y+f.Size*capHeight/2))
	c.add(Quad{Text: t, From: t.Bounds.Min, To: t.Bounds.Add(origin), Tint: color})
}
