package paint

import (
	"strings"
	"unicode/utf8"

	"minemill/game/geom"
)

// sign is one of the signs on gamepads' buttons. The Go fonts lack them, so in a line of text each is a sprite.
type sign rune

const (
	allSigns = "✕◯◻△☰⧉⊕⊖"
	// The side of a sign, and the room that it takes in a line, as shares of the font's size.
	signSide, signAdvance = 1.05, 1.15
)

// cutSign returns a line's first sign, and what stands before and after it.
func cutSign(line string) (before string, s sign, after string, found bool) {
	i := strings.IndexFunc(line, func(r rune) bool { return r > '↓' && strings.ContainsRune(allSigns, r) })
	if i < 0 {
		return line, 0, "", false
	}
	r, size := utf8.DecodeRuneInString(line[i:])
	return line[:i], sign(r), line[i+size:], true
}

// textWithSigns paints a line from its left end.
func (c *Canvas) textWithSigns(line string, at geom.Point, f Font, color Color) {
	for line != "" {
		before, s, after, found := cutSign(line)
		c.Text(before, at, f, Left, color)
		at.X += f.Width(before)
		if found {
			side := signSide * f.Size
			c.Tinted(geom.Around(at.Add(geom.Pt(signAdvance*f.Size/2, 0)), side, side), s, color)
			at.X += signAdvance * f.Size
		}
		line = after
	}
}

// Draw makes a sign an Art.
func (s sign) Draw(sheet *Sheet) {
	for _, shape := range s.shapes() {
		sheet.Fill(shape, White())
	}
}

func (s sign) shapes() []Shape {
	const pen = 11
	line := func(x0, y0, x1, y1 float64) Shape { return Stroke(pen, geom.Pt(x0, y0), geom.Pt(x1, y1)) }
	path := func(corners ...geom.Point) Shape { return Stroke(pen, append(corners, corners[0])...) }
	square := func(x, y, side float64) Shape {
		return path(geom.Pt(x, y), geom.Pt(x+side, y), geom.Pt(x+side, y+side), geom.Pt(x, y+side))
	}
	ring := func(radius, width float64) Shape { return Disc(geom.Pt(50, 50), radius).Outline(width) }
	switch s {
	case '✕':
		return []Shape{line(19, 19, 81, 81), line(81, 19, 19, 81)}
	case '◯':
		return []Shape{ring(36, pen)}
	case '◻':
		return []Shape{square(18, 18, 64)}
	case '△':
		return []Shape{path(geom.Pt(50, 13), geom.Pt(88, 78), geom.Pt(12, 78))}
	case '☰':
		return []Shape{line(18, 24, 82, 24), line(18, 50, 82, 50), line(18, 76, 82, 76)}
	case '⧉':
		return []Shape{square(38, 38, 46), Stroke(pen, geom.Pt(18, 62), geom.Pt(16, 62), geom.Pt(16, 16), geom.Pt(62, 16), geom.Pt(62, 18))}
	case '⊕':
		return []Shape{ring(45, 7), line(28, 50, 72, 50), line(50, 28, 50, 72)}
	}
	return []Shape{ring(45, 7), line(28, 50, 72, 50)}
}
