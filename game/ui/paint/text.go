package paint

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"minemill/game/geom"
)

// Text is a line laid out at its size on the screen. Its origin is where its
// baseline starts. It never changes.
type Text struct {
	Line       string
	Size       float64 // of its font, in screen pixels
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
	if _, _, _, hasSign := cutSign(line); hasSign {
		c.textWithSigns(line, geom.Pt(at.X-f.Width(line)*float64(align), at.Y), f, color)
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

// Font is a size, in interface pixels, and a weight.
type Font struct {
	Size float64
	Bold bool
}

// LineHeight returns the distance from one line to the next.
func (f Font) LineHeight() float64 { return math.Ceil(f.Size * 1.3) }

// measuringSize is the one size that text is measured at, so that a layout is
// the same on every display. It is the Go fonts' own unit.
const measuringSize = 2048

// Width returns the width of one line of text.
func (f Font) Width(line string) float64 {
	if before, _, after, found := cutSign(line); found {
		return f.Width(before) + signAdvance*f.Size + f.Width(after)
	}
	width := 0.0
	for _, r := range runsOf(line, f.Bold) {
		width += text.AdvanceAt(r.text, len(r.text), r.face(measuringSize))
	}
	return width * f.Size / measuringSize
}

// Fitted returns f, made smaller if a line would be wider than width.
func (f Font) Fitted(line string, width float64) Font {
	if w := f.Width(line); w > width+0.01 {
		f.Size *= max(width, 1) / w
	}
	return f
}

// run is a stretch of a line in one typeface and one direction.
type run struct {
	text   string
	source *text.GoTextFaceSource
	level  bidi.Level // odd from right to left
}

func (r run) face(size float64) *text.GoTextFace {
	face := &text.GoTextFace{Source: r.source, Size: size}
	if r.level%2 == 1 {
		face.Direction = text.DirectionRightToLeft
	}
	return face
}

// longestLine is more letters than any window has room for. The rest of a line is
// neither measured nor drawn.
const longestLine = 2048

// runsOf splits a line into runs, from the left to the right. text.MultiFace
// would not do: it keeps the words of Arabic or Hebrew in the order of writing.
func runsOf(line string, bold bool) []run {
	if len(line) > longestLine {
		line = fmt.Sprintf("%.*s", longestLine, line)
	}
	family := familyOf(bold)
	if !strings.ContainsFunc(line, func(r rune) bool { return !family.isBuiltIn(r) }) {
		return []run{{text: line, source: family.builtIn()}}
	}
	var runs []run
	letters := []rune(line)
	directions := new(bidi.Paragraph).Segment(letters, bidi.LeftToRight)
	for i := range directions.NumRuns() {
		stretch, first := directions.Run(i), len(runs)
		for _, letter := range letters[stretch.Start:stretch.End] {
			joins := unicode.In(letter, unicode.Mark, unicode.Cf)
			if len(runs) == first || !joins && family.sourceOf(letter) != runs[len(runs)-1].source {
				runs = append(runs, run{source: family.sourceOf(letter), level: stretch.Level})
			}
			runs[len(runs)-1].text += string(letter)
		}
	}
	reverseFrom(2, runs)
	reverseFrom(1, runs)
	return runs
}

// reverseFrom reverses each stretch of runs at a level or deeper, which is rule
// L2 of Unicode's bidirectional algorithm.
func reverseFrom(level bidi.Level, runs []run) {
	start := 0
	for i := range len(runs) + 1 {
		if i == len(runs) || runs[i].level < level {
			slices.Reverse(runs[start:i])
			start = i + 1
		}
	}
}

// shape lays a line out at a size in screen pixels.
func shape(line string, size float64, bold bool) *Text {
	t := &Text{Line: line, Size: size}
	for _, r := range runsOf(line, bold) {
		face, options := r.face(size), new(text.LayoutOptions)
		if face.Direction == text.DirectionRightToLeft {
			options.PrimaryAlign = text.AlignEnd
		}
		toBaseline := image.Pt(int(math.Round(t.width)), -int(face.Metrics().HAscent))
		for _, glyph := range text.AppendLazyGlyphs(nil, r.text, face, options) {
			t.Incomplete = t.Incomplete || glyph.GID == missingGlyph
			if !glyph.ImageBounds.Empty() {
				glyph.ImageBounds = glyph.ImageBounds.Add(toBaseline)
				t.Glyphs = append(t.Glyphs, glyph)
				t.Bounds = t.Bounds.Union(glyph.ImageBounds)
			}
		}
		t.width += text.AdvanceAt(r.text, len(r.text), face)
	}
	return t
}
