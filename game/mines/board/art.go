package board

import (
	"math"

	"minemill/game/geom"
	"minemill/game/mines/prefs"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// palette is the board's colours in one look.
type palette struct {
	square              bool            // the classic skin
	field               *ui.FieldColors // of the meadow, and nil in every other skin
	flat, raised        paint.Art       // the ground of an open and of a covered cell
	open, covered, edge paint.Color
	safe, risky         paint.Color // the ends of the odds' scale
	blast               paint.Color
	look, other         paint.Color // of the ring and the diamond round numbers to look at
	shade               paint.Color // of the cells that those share
	bad                 paint.Color // of the circle round a misplaced flag
	cloth, ink          paint.Color // of a flag, and of what is drawn on a covered cell
	numbers             [8]paint.Color
}

func paletteOf(theme *ui.Theme, skin prefs.Skin) palette {
	switch {
	case skin == prefs.ClassicSkin:
		return classicPalette()
	case skin == prefs.ModernSkin && theme.Look != ui.HighContrast:
		return meadowPalette(theme)
	}
	colors := plainPalette(theme.Look)
	colors.flat, colors.raised = flatTile, raisedTile
	return colors
}

// plainPalette is the blue skin, and any but the classic in high contrast.
func plainPalette(look ui.Look) palette {
	hex := paint.Hex
	switch look {
	case ui.Dark:
		return palette{
			open: hex(0x171c24), covered: hex(0x4a5d7a), safe: hex(0x2b6a52), risky: hex(0x96403f), shade: hex(0x5a4f8f),
			blast: hex(0xb0241c), look: hex(0xf2b544), other: hex(0xc9a6ff), bad: hex(0xff7f6e), cloth: hex(0xff7f6e), ink: hex(0xf2f5f9),
			numbers: [...]paint.Color{
				hex(0x7db7ff), hex(0x6fdc8c), hex(0xff8b7d), hex(0xc9a6ff), hex(0xffcc66), hex(0x5fdcdc), hex(0xf2f5f9), hex(0xaab4c2),
			},
		}
	case ui.HighContrast:
		return palette{
			open: hex(0), covered: hex(0x3d3d3d), edge: hex(0xffffff), safe: hex(0x0b4d2a), risky: hex(0x7a1414), shade: hex(0x1c3570),
			blast: hex(0xb00000), look: hex(0xffe600), other: hex(0x5ff5f5), bad: hex(0xffa599), cloth: hex(0xffe600), ink: hex(0xffffff),
			numbers: [...]paint.Color{
				hex(0x8cc8ff), hex(0x6dff9e), hex(0xffa599), hex(0xe0b8ff), hex(0xffe600), hex(0x5ff5f5), hex(0xffffff), hex(0xcfcfcf),
			},
		}
	}
	return palette{
		open: hex(0xe3e8ef), covered: hex(0x8fa9c4), safe: hex(0x8fd3ae), risky: hex(0xeb9d94), shade: hex(0xb9a6e6),
		blast: hex(0xb0241c), look: hex(0x7a4200), other: hex(0x6a2fb5), bad: hex(0xb3170f), cloth: hex(0xb3170f), ink: hex(0x171c24),
		numbers: [...]paint.Color{
			hex(0x1558d0), hex(0x17702f), hex(0xbf2418), hex(0x6a2fb5), hex(0x8a4f00), hex(0x066a72), hex(0x171c24), hex(0x59626e),
		},
	}
}

// tile is the ground of a cell, in greys to be tinted. Its gap to the next is
// whole pixels, so that the grid is even at any size.
type tile int

const (
	flatTile tile = iota
	raisedTile
	tileEdge
)

func (t tile) Draw(s *paint.Sheet) {
	pixel := s.Pixel()
	gap := max(1, math.Round(6/pixel))
	r := geom.R(math.Floor(gap/2)*pixel, math.Floor(gap/2)*pixel, 100-gap*pixel, 100-gap*pixel)
	const radius = 14
	switch t {
	case flatTile:
		s.Fill(paint.Box(r, radius/2), paint.White())
	case raisedTile:
		s.Fill(paint.Box(r, radius), paint.Hex(0xc4c8ce))
		r.H -= max(1, math.Round(7/pixel)) * pixel
		s.Fill(paint.Box(r, radius), paint.White())
	case tileEdge:
		s.Fill(paint.Box(r.Inset(pixel/2), radius).Outline(pixel), paint.White())
	}
}

// flag is a flag, with a cross beside it if it is wrong.
type flag struct {
	cloth, pole paint.Color
	struck      bool
}

func (f flag) Draw(s *paint.Sheet) {
	s.Fill(paint.Stroke(max(6, 1.2*s.Pixel()), geom.Pt(36, 21), geom.Pt(36, 75)), f.pole)
	// The edge is for a player to whom the cloth is as dark as its ground.
	cloth := paint.Polygon(geom.Pt(38, 20), geom.Pt(75, 37), geom.Pt(38, 54))
	s.Fill(cloth.Grown(1+max(3, s.Pixel())), f.pole)
	s.Fill(cloth.Grown(1), f.cloth)
	if f.struck {
		s.Fill(paint.Stroke(9, geom.Pt(54, 56), geom.Pt(82, 84)), f.pole)
		s.Fill(paint.Stroke(9, geom.Pt(82, 56), geom.Pt(54, 84)), f.pole)
	}
}

// mine is a ball with spikes; the one that went off lies in a star.
type mine struct {
	body, glint paint.Color
	exploded    bool
}

func (m mine) Draw(s *paint.Sheet) {
	center := geom.Pt(50, 49)
	ray := func(turns, length float64) geom.Point {
		sin, cos := math.Sincos(2 * math.Pi * turns)
		return center.Add(geom.Pt(sin, -cos).Mul(length))
	}
	radius := 21.0
	if m.exploded {
		var star []geom.Point
		for i := range 20 {
			star = append(star, ray(float64(i)/20, 45-19*float64(i%2)))
		}
		s.Fill(paint.Polygon(star...), paint.Hex(0xffd54a))
		radius = 18
	} else {
		for i := range 4 {
			s.Fill(paint.Stroke(7, ray(float64(i)/8, 30), ray(float64(i)/8+0.5, 30)), m.body)
		}
	}
	s.Fill(paint.Disc(center, radius), m.body)
	s.Fill(paint.Disc(center.Sub(geom.Pt(7, 7)), 5), m.glint)
}

// target is a ring round a dot, in white to be tinted.
type target struct{}

func (target) Draw(s *paint.Sheet) {
	s.Fill(paint.Disc(geom.Pt(50, 48), 23).Outline(7), paint.White())
	s.Fill(paint.Disc(geom.Pt(50, 48), 9), paint.White())
}

// diamond is a square on its tip, in white to be tinted.
type diamond struct{}

func (diamond) Draw(s *paint.Sheet) {
	shape := paint.Polygon(geom.Pt(50, 4), geom.Pt(96, 50), geom.Pt(50, 96), geom.Pt(4, 50))
	s.Fill(shape.Outline(max(6, 1.5*s.Pixel())), paint.White())
}

// hatching is slanting lines, in white to be tinted.
type hatching struct{}

func (hatching) Draw(s *paint.Sheet) {
	for _, end := range []float64{45, 85} {
		s.Fill(paint.Stroke(5, geom.Pt(15, end), geom.Pt(end, 15)), paint.White())
	}
	s.Fill(paint.Stroke(5, geom.Pt(55, 85), geom.Pt(85, 55)), paint.White())
}
