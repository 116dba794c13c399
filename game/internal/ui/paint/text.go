package paint

import (
	"image"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"minemill/game/internal/geom"
)

// Font is a size, in interface pixels, and a weight.
type Font struct {
	Size float64
	Bold bool
}

// Align says which part of a line stands at its anchor, as a share of its width.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

// Proportions of the Go fonts, as shares of the size.
const (
	capHeight = 0.73
	ascent    = 1.0
	descent   = 0.26
)

// LineHeight returns the distance from one line to the next.
func (f Font) LineHeight() float64 { return math.Ceil(f.Size * 1.3) }

// Width returns the width of one line of text.
func (f Font) Width(text string) float64 {
	face, width := typefaceOf(f.Bold), 0.0
	for _, r := range text {
		if int(r) < len(face.advances) {
			width += face.advances[r]
		} else {
			width += face.advance(r)
		}
	}
	return width * f.Size
}

// Fitted returns f, made smaller if text would be wider than width.
func (f Font) Fitted(text string, width float64) Font {
	if w := f.Width(text); w > width+0.01 {
		f.Size *= max(width, 1) / w
	}
	return f
}

// Text paints one line, with the middle of its capitals at the height of at.
func (c *Canvas) Text(text string, at geom.Point, f Font, align Align, color Color) {
	width := f.Width(text)
	origin := geom.Pt(at.X-width*float64(align), at.Y+f.Size*capHeight/2)
	if text == "" || !c.Visible(geom.R(origin.X, origin.Y-f.Size, width, 2*f.Size)) {
		return
	}
	face := faceKey{fixed.Int26_6(f.Size * c.scale * 64), f.Bold}
	sprite := c.cache.get(spriteKey{text: text, face: face}, func() *image.RGBA { return face.draw(text, width*c.scale) })
	corner := c.pixel(origin).Sub(face.origin())
	c.add(sprite, image.Point{}, sprite.Pixels.Rect.Add(corner), color)
}

// faceKey is a font at its size on the screen.
type faceKey struct {
	size fixed.Int26_6
	bold bool
}

func (k faceKey) pixels(share float64) int { return int(math.Ceil(float64(k.size) / 64 * share)) }

// origin returns where the baseline starts in a sprite.
func (k faceKey) origin() image.Point { return image.Pt(1, k.pixels(ascent)) }

func (k faceKey) draw(text string, width float64) *image.RGBA {
	origin := k.origin()
	img := image.NewRGBA(image.Rect(0, 0, int(width)+3, origin.Y+k.pixels(descent)))
	face, err := opentype.NewFace(typefaceOf(k.bold).font, &opentype.FaceOptions{Size: float64(k.size) / 64, DPI: 72})
	if err == nil {
		(&font.Drawer{Dst: img, Src: image.White, Face: face, Dot: fixed.P(origin.X, origin.Y)}).DrawString(text)
	}
	return img
}

// typeface is a parsed font with the widths of its Latin-1 letters at size 1.
type typeface struct {
	font     *sfnt.Font
	advances [256]float64
}

var (
	regular = sync.OnceValue(func() *typeface { return parseTypeface(goregular.TTF) })
	bold    = sync.OnceValue(func() *typeface { return parseTypeface(gobold.TTF) })
)

func typefaceOf(isBold bool) *typeface {
	if isBold {
		return bold()
	}
	return regular()
}

func parseTypeface(ttf []byte) *typeface {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		panic("paint: embedded font: " + err.Error())
	}
	face := &typeface{font: parsed}
	for r := range face.advances {
		face.advances[r] = face.advance(rune(r))
	}
	return face
}

func (t *typeface) advance(r rune) float64 {
	const size = 1024
	// Glyph 0, which a missing letter gets, is a box with a width of its own.
	glyph, _ := t.font.GlyphIndex(nil, r)
	advance, _ := t.font.GlyphAdvance(nil, glyph, fixed.I(size), font.HintingNone)
	return float64(advance) / 64 / size
}
