package board

import (
	"math"

	"minemill/game/geom"
	"minemill/game/ui/paint"
)

// The greys of the classic skin.
const (
	classicFace   = 0xc6c6c6
	classicShadow = 0x7b7b7b
)

// classicPalette is the same in every theme. Its numbers have the hues that
// players know, darkened until they can be read on grey.
func classicPalette() palette {
	hex := paint.Hex
	return palette{
		square: true, flat: classicOpen{}, raised: classicCover{},
		open: hex(classicFace), covered: hex(classicFace), safe: hex(0x8fd3ae), risky: hex(0xeb9d94), shade: hex(0x8fb4ee),
		blast: hex(0xb81010), look: hex(0x8a4600), other: hex(0x0030c0), bad: hex(0xb00000), cloth: hex(0xd80000), ink: hex(0),
		numbers: [...]paint.Color{
			hex(0x0000f0), hex(0x005c00), hex(0xa80000), hex(0x00006e), hex(0x640c0c), hex(0x005858), hex(0), hex(0x505050),
		},
	}
}

// wholePixels returns a length on a sheet as a whole number of pixels, at least one.
func wholePixels(s *paint.Sheet, length float64) float64 {
	return max(1, math.Round(length/s.Pixel())) * s.Pixel()
}

func fillRect(s *paint.Sheet, x, y, w, h float64, color paint.Color) {
	s.Fill(paint.Box(geom.R(x, y, w, h), 0), color)
}

// classicOpen is an open cell, in greys to be tinted, with a line along two sides.
type classicOpen struct{}

func (classicOpen) Draw(s *paint.Sheet) {
	line := wholePixels(s, 4)
	fillRect(s, 0, 0, 100, 100, paint.Hex(0x9f9f9f))
	fillRect(s, line, line, 100-line, 100-line, paint.White())
}

// classicCover is a covered cell, in white to be tinted. Its edge is a bevel.
type classicCover struct{}

func (classicCover) Draw(s *paint.Sheet) { fillRect(s, 0, 0, 100, 100, paint.White()) }

// bevel is the edge of a covered cell, lit from the top left.
type bevel struct{}

func (bevel) Draw(s *paint.Sheet) {
	in := wholePixels(s, 11)
	out := 100 - in
	litEdge := paint.Polygon(geom.Pt(0, 0), geom.Pt(100, 0), geom.Pt(out, in), geom.Pt(in, in), geom.Pt(in, out), geom.Pt(0, 100))
	darkEdge := paint.Polygon(geom.Pt(100, 100), geom.Pt(0, 100), geom.Pt(in, out), geom.Pt(out, out), geom.Pt(out, in), geom.Pt(100, 0))
	s.Fill(litEdge, paint.White())
	s.Fill(darkEdge, paint.Hex(classicShadow))
}

// classicFlag is a pennant on a stepped foot, with a cross over it if it is wrong.
type classicFlag struct{ struck bool }

func (f classicFlag) Draw(s *paint.Sheet) {
	colors, whole := classicPalette(), func(length float64) float64 { return wholePixels(s, length) }
	pole, step, ground := whole(50), whole(7), whole(80)
	fillRect(s, pole, whole(20), step, ground-whole(20), colors.ink)
	fillRect(s, pole-step, ground-2*step, 3*step, step, colors.ink)
	fillRect(s, pole-3*step, ground-step, 7*step, step, colors.ink)
	s.Fill(paint.Polygon(geom.Pt(pole+step, 17), geom.Pt(pole+step, 55), geom.Pt(20, 36)), colors.cloth)
	if f.struck {
		s.Fill(paint.Stroke(7, geom.Pt(20, 20), geom.Pt(84, 84)), colors.ink)
		s.Fill(paint.Stroke(7, geom.Pt(84, 20), geom.Pt(20, 84)), colors.ink)
	}
}

// classicFrame paints the panel as a grey plate that the cells are sunk into.
func (d *painter) classicFrame() {
	const depth = 3
	d.Fill(d.panel, d.covered)
	sunk := d.window.Inset(-depth)
	d.Fill(sunk, paint.White())
	d.Fill(geom.R(sunk.X, sunk.Y, sunk.W-depth, sunk.H-depth), paint.Hex(classicShadow))
	d.Fill(d.window, d.covered)
}

// classicDigit is a number from 1 to 8 in fat square dots, in white to be tinted.
type classicDigit int

// digitRows has each digit's seven rows of seven dots, with the top row first.
var digitRows = [...][7]uint8{
	1: {0b0001100, 0b0011100, 0b0111100, 0b0011100, 0b0011100, 0b0011100, 0b0111110},
	2: {0b0111110, 0b1110111, 0b0000111, 0b0011110, 0b0111000, 0b1110000, 0b1111111},
	3: {0b1111110, 0b0000111, 0b0000111, 0b0011110, 0b0000111, 0b0000111, 0b1111110},
	4: {0b0001110, 0b0011110, 0b0110110, 0b1100110, 0b1111111, 0b0001110, 0b0001110},
	5: {0b1111111, 0b1110000, 0b1111110, 0b0000111, 0b0000111, 0b1100111, 0b0111110},
	6: {0b0011110, 0b0111000, 0b1110000, 0b1111110, 0b1110111, 0b1110111, 0b0111110},
	7: {0b1111111, 0b0000111, 0b0000111, 0b0001110, 0b0001110, 0b0011100, 0b0011100},
	8: {0b0111110, 0b1110111, 0b1110111, 0b0111110, 0b1110111, 0b1110111, 0b0111110},
}

func (n classicDigit) Draw(s *paint.Sheet) {
	const dot = 9
	edge := func(dots int) float64 { return wholePixels(s, 20+dot*float64(dots)) }
	for y, row := range digitRows[n] {
		for x := range 7 {
			if row>>(6-x)&1 == 1 {
				fillRect(s, edge(x), edge(y), edge(x+1)-edge(x), edge(y+1)-edge(y), paint.White())
			}
		}
	}
}
