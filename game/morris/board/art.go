package board

import (
	"minemill/game/geom"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/morris"
)

// palette is the board's colours. Each mark also has a shape of its own.
type palette struct {
	lit, shaded paint.Color // the wood, from the top left to the bottom right
	line, label paint.Color
	own         paint.Color // what the mover may do, and a mill
	take        paint.Color
	hint        paint.Color
}

func paletteOf(look ui.Look) palette {
	hex := paint.Hex
	switch look {
	case ui.HighContrast:
		return palette{hex(0), hex(0), hex(0xffffff), hex(0xffffff), hex(0xffe600), hex(0xff8a7a), hex(0x6dff9e)}
	case ui.Dark:
		return palette{hex(0xd3ad74), hex(0xbd8f52), hex(0x4a3016), hex(0x33200c), hex(0x0d4d3e), hex(0x8f120c), hex(0x12389c)}
	}
	return palette{hex(0xe9c78e), hex(0xd3a463), hex(0x5c3f1e), hex(0x4a3016), hex(0x17604f), hex(0xa81a13), hex(0x1646b8)}
}

// wood is the slab that the lines are drawn on.
type wood struct{ lit, shaded paint.Color }

func (w wood) Draw(s *paint.Sheet) {
	s.Gradient(paint.Box(s.Bounds(), woodCorner), geom.Pt(0, 0), geom.Pt(100, 100), w.lit, w.shaded)
}

// woodCorner is the radius of the slab's corners, in hundredths of its width.
const woodCorner = 2.6

// piece is the picture of a piece, which fills its rectangle.
type piece struct {
	side morris.Side
	look ui.Look
}

func (p piece) Draw(s *paint.Sheet) {
	hex, centre := paint.Hex, geom.Pt(50, 50)
	rim, lit, shaded, groove, edge := hex(0x96866a), hex(0xffffff), hex(0xe4dcc8), hex(0xd2c5a8), max(1.8, s.Pixel())
	switch {
	case p.look == ui.HighContrast && p.side == morris.White:
		rim, shaded, groove = lit, lit, lit
	case p.look == ui.HighContrast:
		rim, lit, shaded, groove, edge = lit, hex(0), hex(0), lit, max(8, 2*s.Pixel())
	case p.side == morris.Black:
		rim, lit, shaded, groove = hex(0x0c0e12), hex(0x4d535e), hex(0x1b1f26), hex(0x646b77)
	}
	s.Fill(paint.Disc(centre, 50), rim)
	s.Shade(paint.Disc(centre, 50-edge), func(at geom.Point) paint.Color {
		return paint.Mix(lit, shaded, min(1, at.Sub(geom.Pt(34, 28)).Len()/72))
	})
	s.Fill(paint.Disc(centre, 31).Outline(max(3, s.Pixel())), groove)
}

// DrawPiece paints a piece off the board. On a dark card, a black one has a pale edge.
func DrawPiece(p *ui.Painter, at geom.Point, size float64, side morris.Side) {
	p.Art(geom.Around(at, size, size), piece{side, p.Theme.Look})
	if side == morris.Black && p.Theme.Look == ui.Dark {
		p.Ring(at, size/2, 1.5, p.Theme.Soft)
	}
}

// Token returns a piece of some size, to stand beside a name.
func Token(side morris.Side, size float64) *ui.Widget {
	return ui.Custom(geom.Size{W: size, H: size}, func(p *ui.Painter, w *ui.Widget) { DrawPiece(p, w.Rect.Center(), size, side) })
}

// cross marks a piece that is taken, drawn white to be tinted.
type cross struct{}

func (cross) Draw(s *paint.Sheet) {
	s.Fill(paint.Stroke(20, geom.Pt(12, 12), geom.Pt(88, 88)), paint.White())
	s.Fill(paint.Stroke(20, geom.Pt(88, 12), geom.Pt(12, 88)), paint.White())
}
