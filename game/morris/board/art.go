package board

import (
	"minemill/game/geom"
	"minemill/game/morris/prefs"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/morris"
)

// Style is how a board looks.
type Style struct {
	Board       prefs.Board
	Coordinates bool // its files and ranks are named
}

func (s Style) material() ui.Material {
	if s.Board == prefs.Stone {
		return ui.Stone
	}
	return ui.Wood
}

// palette is the board's colours. Each mark also has a shape of its own.
type palette struct {
	ui.Surface
	label paint.Color
	own   paint.Color // what the mover may do, and a mill
	take  paint.Color
	hint  paint.Color
}

func paletteOf(theme *ui.Theme, material ui.Material) palette {
	hex, surface := paint.Hex, theme.Surface(material)
	if theme.Look == ui.HighContrast {
		return palette{surface, theme.Ink, hex(0xffe600), hex(0xff8a7a), hex(0x6dff9e)}
	}
	return palette{surface, paint.Mix(surface.Groove, hex(0), 0.45), hex(0x0b4637), hex(0x84100a), hex(0x11338f)}
}

// discShare is the share of a piece's picture that its disc takes.
const discShare = 0.92

// pieceRect returns where the picture of a piece goes, for its disc to have a size.
func pieceRect(at geom.Point, size float64) geom.Rect {
	return geom.Around(at, size/discShare, size/discShare)
}

// drawPiece paints a piece off the board.
func drawPiece(p *ui.Painter, at geom.Point, size float64, side morris.Side) {
	p.Art(geom.Around(at, size, size), BySide(side, art.WhitePiece, p.Theme.BlackPiece()))
	const thinEdge = 24 // the size below which the picture's own edge is under a pixel wide
	if side == morris.Black && p.Theme.Look != ui.Light && size < thinEdge {
		p.Ring(at, size*discShare/2, 1.2, p.Theme.Soft)
	}
}

// Token returns a piece of some size, to stand beside a name.
func Token(side morris.Side, size float64) *ui.Widget {
	return ui.Custom(geom.Size{W: size, H: size}, func(p *ui.Painter, w *ui.Widget) {
		p.Mark("piece", func() { drawPiece(p, w.Rect.Center(), size, side) })
	})
}

// cross marks a piece that is taken, drawn white to be tinted.
type cross struct{}

func (cross) Draw(s *paint.Sheet) {
	s.Fill(paint.Stroke(20, geom.Pt(12, 12), geom.Pt(88, 88)), paint.White())
	s.Fill(paint.Stroke(20, geom.Pt(88, 12), geom.Pt(12, 88)), paint.White())
}

// exclamation marks a threat, drawn white to be tinted.
type exclamation struct{}

func (exclamation) Draw(s *paint.Sheet) {
	s.Fill(paint.Stroke(20, geom.Pt(50, 14), geom.Pt(50, 54)), paint.White())
	s.Fill(paint.Disc(geom.Pt(50, 85), 12), paint.White())
}
