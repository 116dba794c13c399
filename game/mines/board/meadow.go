package board

import (
	"minemill/game/geom"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// meadowPalette is grass on sand. What is safe is blue, as green would be lost in the grass.
func meadowPalette(theme *ui.Theme) palette {
	hex, field := paint.Hex, &theme.Field
	colors := plainPalette(theme.Look)
	colors.field = field
	colors.raised = art.Turf
	colors.open = field.Sand[0]
	colors.covered = field.Grass[0]
	colors.ink = field.OnGrass
	copy(colors.numbers[:], field.Numbers[1:])
	if theme.Look == ui.Dark {
		colors.safe, colors.risky = hex(0x27599a), hex(0x9a3f38)
	} else {
		colors.safe, colors.risky = hex(0xb5e2f7), hex(0xf4a58f)
	}
	return colors
}

// openAt returns the colour of a cell when it is open.
func (p *palette) openAt(c minesweeper.Cell) paint.Color {
	if p.field == nil {
		return p.open
	}
	return p.field.Sand[(c.Row+c.Col)%2]
}

// coveredAt returns the colour of a cell when it is covered.
func (p *palette) coveredAt(c minesweeper.Cell) paint.Color {
	if p.field == nil {
		return p.covered
	}
	return p.field.Grass[(c.Row+c.Col)%2]
}

// hedge paints the frame of the meadow.
func (d *painter) hedge() {
	const radius, depth = 14, 3
	d.Round(d.panel.Add(geom.Pt(0, depth)), radius, paint.Mix(d.field.Hedge, paint.Hex(0), 0.25))
	d.Round(d.panel, radius, d.field.Hedge)
}

// soil paints what shows between the turfs: sand where the field has been dug, and else dark grass.
func (d *painter) soil(c minesweeper.Cell, face minesweeper.Face, r geom.Rect) {
	switch {
	case face.IsOpen():
	case onFrontier(d.board.state.Game, c):
		d.Fill(r, d.openAt(c))
	default:
		d.Fill(r, paint.Mix(d.field.Hedge, d.covered, 0.4))
	}
}

// tuft paints a few blades on about one cell in seven. Which ones has nothing to do with the mines.
func (d *painter) tuft(c minesweeper.Cell, r geom.Rect) {
	if d.field != nil && (c.Row*c.Row*3+c.Col*c.Col*5+c.Row*c.Col+c.Col)%7 == 3 {
		d.Tinted(r.Inset(0.32*r.W), art.Tuft, paint.Fade(d.field.Hedge, 0.55))
	}
}
