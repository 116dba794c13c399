package ui

import (
	"math"
	"time"

	"minemill/game/geom"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
)

// Picture returns a picture in its own colours, in a square of some size.
func Picture(picture paint.Art, size float64) *Widget {
	return Custom(geom.Size{W: size, H: size}, func(p *Painter, w *Widget) { p.Art(geom.Around(w.Rect.Center(), size, size), picture) })
}

// Windmill returns the program's mark, by day or by night.
func (t *Theme) Windmill() art.Picture {
	if t.Look == Light {
		return art.Windmill
	}
	return art.WindmillNight
}

// BlackPiece returns the black piece that can be seen on a card or on the meadow.
func (t *Theme) BlackPiece() art.Picture {
	if t.Look == Light {
		return art.BlackPiece
	}
	return art.BlackPieceEdged
}

// Stars returns three stars, the middle one of some size, of which the earned
// ones appear one by one from start. A screen reader needs a label from As.
func Stars(earned int, size float64, start time.Time) *Widget {
	const pause, growth = 180 * time.Millisecond, 320 * time.Millisecond
	return Custom(geom.Size{W: 2.6 * size, H: size}, func(p *Painter, w *Widget) {
		for i := range 3 {
			side, at := size, w.Rect.Center()
			if i != 1 {
				side = 0.74 * size
				at = at.Add(geom.Pt(float64(i-1)*0.9*size, 0.13*size))
			}
			grown := 0.0
			if i < earned {
				grown = p.Progress(start.Add(time.Duration(i)*pause), growth)
			}
			if grown < 1 {
				p.Art(geom.Around(at, side, side), art.StarEmpty)
			}
			// It fades in as it drops, so that one sprite serves every frame.
			p.Tinted(geom.Around(at.Sub(geom.Pt(0, (1-grown)*size/3)), side, side), art.Star, paint.Fade(paint.White(), grown))
		}
	})
}

// elapsed is Progress at an even pace.
func (p *Painter) elapsed(start time.Time, length time.Duration) float64 {
	return 1 - math.Cbrt(1-p.Progress(start, length))
}

// Confetti paints paper that is thrown up in r at start, and has fallen two seconds later.
func (p *Painter) Confetti(r geom.Rect, start time.Time) {
	t := p.elapsed(start, 2200*time.Millisecond)
	if t == 0 || t == 1 {
		return
	}
	colors := []uint32{0xe03a2c, 0xf7b733, 0x2f7de1, 0x2fa86b, 0xf58220}
	turns := []art.Picture{art.ConfettiA, art.ConfettiB, art.ConfettiC}
	thrown := 1 - math.Pow(1-t, 6)
	for i := range 70 {
		across := 0.5 + (spread(i, acrossStep)-0.5)*thrown + 0.015*math.Sin(9*t+float64(i))
		down := 0.5 - 0.5*spread(i*i, downStep)*thrown + 0.5*t*t
		tint := paint.Fade(paint.Hex(colors[i%len(colors)]), 4*(1-t))
		p.Tinted(geom.Around(placeAt(r, across, down), 12, 12), turns[(i+int(t*14))%len(turns)], tint)
	}
}

// Scatter paints the blades of grass that fly from a cell opened at start.
// Cells with different seeds scatter differently.
func (p *Painter) Scatter(cell geom.Rect, start time.Time, seed int) {
	t := p.elapsed(start, 420*time.Millisecond)
	if t == 0 || t == 1 {
		return
	}
	tint := paint.Fade(p.Theme.Field.Grass[1], 2.5*(1-t))
	for i := range 4 {
		across := 0.5 + 2.2*(spread(4*seed+i, acrossStep)-0.5)*t
		down := 0.5 - (1.6+spread(4*seed+i, downStep))*t + 2.2*t*t
		p.Tinted(geom.Around(placeAt(cell, across, down), cell.W/3, cell.W/3), art.Blade, tint)
	}
}

// Material is what a Morris board is made of.
type Material int

// The materials.
const (
	Wood Material = iota
	Stone
)

// Surface is the colours of a Material. A line is cut in Groove, with Glint along its lower side.
type Surface struct {
	Top, Bottom, Side paint.Color
	Groove, Glint     paint.Color
	texture           art.Texture
}

// Surface returns the colours of a material. In high contrast every board is plain.
func (t *Theme) Surface(m Material) Surface {
	hex := paint.Hex
	switch {
	case t.Look == HighContrast:
		return Surface{Top: t.Card, Bottom: t.Card, Side: t.Line, Groove: t.Ink}
	case m == Stone:
		return Surface{hex(0xcdd0d0), hex(0xa9afb3), hex(0x626a72), hex(0x2c333b), hex(0xe6e9ea), art.Speckle}
	}
	return Surface{hex(0xebc98f), hex(0xd5a565), hex(0x845325), hex(0x4a2d12), hex(0xf7e0b4), art.Grain}
}

// Slab paints a bare board in r. Its side shows below r, by a seventieth of its width.
func (p *Painter) Slab(r geom.Rect, m Material) {
	s, radius := p.Theme.Surface(m), p.Whole(r.W*0.034)
	if s.texture == "" {
		p.Box(r, radius, s.Top, s.Side)
		return
	}
	p.lip(r, radius, r.W/70+3, paint.Shadow(0.14))
	p.lip(r, radius, r.W/70, s.Side)
	p.Round(geom.R(r.X, r.Y, r.W, 3*radius), radius, s.Top)
	p.lip(r, radius, 0, s.Bottom)
	p.Gradient(geom.R(r.X, r.Y+radius, r.W, r.H-2*radius), s.Top, s.Bottom)
	// One small sprite is laid in staggered rows, as bricks are.
	const rows = 3
	face := r.Inset(0.35 * radius)
	height := p.Whole(face.H/rows) - 1/p.Scale()
	for i := range rows {
		row := geom.R(face.X, p.Whole(face.Y-r.Y)+r.Y+float64(i)*height, face.W, height)
		p.Strip(row, s.texture, face.W*0.7, spread(i, goldenStep), paint.White())
	}
	p.Outline(r, radius, r.W/400, paint.Fade(s.Glint, 0.6))
}
