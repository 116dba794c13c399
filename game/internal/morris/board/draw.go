package board

import (
	"math"
	"strconv"

	"minemill/game/internal/geom"
	"minemill/game/internal/ui"
	"minemill/game/internal/ui/paint"
	"minemill/morris"
)

// drawing paints one frame of a board, from the back to the front.
type drawing struct {
	*ui.Painter
	frame
	palette
	view   View
	motion *motion

	hover morris.Point // under the mouse
	held  morris.Point // the piece being dragged
	hand  geom.Point   // where it is
	file  int          // the file whose letter has been typed, or -1
}

func newDrawing(p *ui.Painter, room geom.Rect, v View, m *motion) drawing {
	m.see(v, p.Now)
	return drawing{
		Painter: p, frame: frameIn(room), palette: paletteOf(p.Theme.Look), view: v, motion: m,
		hover: morris.NoPoint, held: morris.NoPoint, file: -1,
	}
}

func (d drawing) all(labelled bool) {
	d.slab()
	if labelled {
		d.labels()
	}
	d.lines()
	d.mills()
	d.trail()
	d.targets()
	d.pieces()
	d.rings()
	d.suggestion()
	if d.held != morris.NoPoint {
		d.piece(d.view.Mover, d.hand, 1, 1)
	}
}

// pen is the width of the board's lines, and the measure of all marks. It is a
// whole number of screen pixels, so that every line is as thick as the next.
func (d drawing) pen() float64 { return math.Round(max(1.5, d.unit*0.05)*d.Scale()) / d.Scale() }

func (d drawing) slab() {
	corner := d.W * woodCorner / 100
	if d.Theme.Look == ui.HighContrast {
		d.Outline(d.Rect, corner, 1, d.line)
		return
	}
	d.Round(d.Add(geom.Pt(0, d.pen())), corner, paint.Shadow(0.16))
	d.Art(d.Rect, wood{d.lit, d.shaded})
}

func (d drawing) labels() {
	font := paint.Font{Size: geom.Clamp(d.unit*0.28, 7, 14)}
	inset := (d.at(morris.PointAt(0, 0)).X - d.radius - d.X) * 0.45
	for i := range 7 {
		d.Text(strconv.Itoa(i+1), geom.Pt(d.X+inset, d.place(0, i).Y), font, paint.Center, d.label)
		d.Text(string(rune('a'+i)), geom.Pt(d.place(i, 0).X, d.Bottom()-inset-font.Size/8), font, paint.Center, d.label)
	}
	if d.file >= 0 {
		band := geom.Around(d.place(d.file, 3), d.unit*0.9, d.H-2*d.pen())
		d.Round(band, d.unit*0.2, paint.Fade(d.own, 0.2))
	}
}

func (d drawing) lines() {
	for p := range morris.AllPoints.All() {
		for q := range p.Set().Neighbours().All() {
			if p < q {
				d.Fill(d.between(p, q, d.pen()), d.line)
			}
		}
		d.Circle(d.at(p), 2*d.pen(), d.line)
	}
}

// between returns the strip that joins two points of a row or a column.
func (d drawing) between(p, q morris.Point, width float64) geom.Rect {
	return geom.Around(d.at(p), width, width).Union(geom.Around(d.at(q), width, width))
}

func (d drawing) mills() {
	if d.view.Mill == 0 {
		return
	}
	glow := d.Progress(d.motion.millSince, millTime)
	for p := range d.view.Mill.All() {
		for _, line := range p.Lines() {
			for q := range (line & p.Set().Neighbours()).All() {
				if p < q && d.view.Mill&line == line {
					d.Fill(d.between(p, q, 3.4*d.pen()), paint.Fade(d.own, 0.8*glow))
				}
			}
		}
	}
}

// trail marks where the last move came from, and where it took a piece.
func (d drawing) trail() {
	last := d.view.Last
	if !isMove(last) {
		return
	}
	if last.From != morris.NoPoint {
		d.Ring(d.at(last.From), d.radius*0.56, max(1, d.pen()*0.5), d.line)
	}
	if last.Take != morris.NoPoint {
		d.Circle(d.at(last.Take), d.radius*0.5, paint.Mix(d.lit, d.shaded, 0.5))
		d.Tinted(geom.Around(d.at(last.Take), d.radius*0.66, d.radius*0.66), cross{}, d.take)
	}
}

// targets marks where the selected piece may go. While placing that would be
// every free point, so only the one under the mouse shows.
func (d drawing) targets() {
	for p := range d.view.Targets.All() {
		if d.view.Selected != 0 {
			d.Circle(d.at(p), d.radius*0.72, paint.Fade(d.own, 0.25))
			d.Ring(d.at(p), d.radius*0.72, max(1, d.pen()*0.55), d.own)
			d.Circle(d.at(p), d.radius*0.34, d.own)
		}
		if p == d.hover {
			d.Tinted(d.around(p), Piece{d.view.Mover, d.Theme.Look}, paint.Fade(paint.White(), 0.55))
		}
	}
}

func (d drawing) pieces() {
	for _, side := range []morris.Side{morris.White, morris.Black} {
		gone, come, slides := d.motion.change(side)
		for p := range (d.view.Pieces[side] &^ come).All() {
			d.resting(side, p)
		}
		if !slides && gone != 0 {
			left := 1 - d.Progress(d.motion.since, takeTime)
			for p := range gone.All() {
				d.piece(side, d.at(p), 1-left, left)
			}
		}
	}
	for _, side := range []morris.Side{morris.White, morris.Black} {
		gone, come, slides := d.motion.change(side)
		for p := range come.All() {
			switch done := d.Progress(d.motion.since, slideTime); {
			case done == 1:
				d.resting(side, p)
			case slides:
				d.piece(side, d.at(gone.First()).Toward(d.at(p), done), 0, 1)
			default:
				d.piece(side, d.at(p), 2*(1-done), done)
			}
		}
	}
}

func (d drawing) resting(side morris.Side, p morris.Point) {
	if p == d.held {
		d.piece(side, d.at(p), 0, 0.3)
		return
	}
	d.piece(side, d.at(p), 0, 1)
	if isMove(d.view.Last) && p == d.view.Last.To {
		dot := [2]paint.Color{paint.Hex(0x17604f), paint.Hex(0xf2b544)}[side]
		d.Circle(d.at(p), max(2, d.radius*0.2), dot)
	}
}

// piece paints a piece over its shadow, lifted from the board by some amount.
func (d drawing) piece(side morris.Side, at geom.Point, lift, opacity float64) {
	if opacity <= 0 {
		return
	}
	d.Circle(at.Add(geom.Pt(0, d.radius*0.12)), d.radius, paint.Shadow(0.27*opacity))
	raised := geom.Around(at.Sub(geom.Pt(0, d.radius*0.2*lift)), 2*d.radius, 2*d.radius)
	d.Tinted(raised, Piece{side, d.Theme.Look}, paint.Fade(paint.White(), opacity))
}

func (d drawing) rings() {
	outer, pen := d.radius*1.32, max(1.5, d.pen()*0.85)
	for p := range d.view.Marked.All() {
		d.DashedRing(d.at(p), outer, pen*1.3, 4, d.hint) // a whole ring would pass for the focus
	}
	for p := range d.view.Selected.All() {
		d.Ring(d.at(p), outer, outer-d.radius, d.own)
	}
	for p := range d.view.Takeable.All() {
		if p == d.hover {
			d.Ring(d.at(p), outer, pen, d.take)
		} else {
			d.DashedRing(d.at(p), outer, pen, 14, d.take)
		}
	}
	if d.view.Movable&^d.view.Selected&d.hover.Set() != 0 && d.held == morris.NoPoint {
		d.Ring(d.at(d.hover), outer, pen*0.6, d.own)
	}
}

// suggestion draws the hint: a ring where the piece is to go, an arrow from where
// it stands, and a cross on what it takes.
func (d drawing) suggestion() {
	m, pen := d.view.Hint, d.pen()*1.3
	if !isMove(m) {
		return
	}
	to := d.at(m.To)
	if _, taken := d.view.SideOn(m.To); !taken {
		d.Circle(to, d.radius, paint.Fade(d.hint, 0.22))
	}
	d.Ring(to, d.radius*1.06, pen, d.hint)
	if m.From != morris.NoPoint {
		from := d.at(m.From)
		along := to.Sub(from).Mul(1 / to.Sub(from).Len())
		tip, back := to.Sub(along.Mul(d.radius*0.2)), along.Mul(-d.radius*0.5)
		for _, stroke := range []struct {
			width float64
			color paint.Color
		}{{pen * 1.7, d.lit}, {pen, d.hint}} {
			d.Line(from, tip, stroke.width, stroke.color)
			d.Line(tip, tip.Add(back).Add(geom.Pt(back.Y, -back.X).Mul(0.8)), stroke.width, stroke.color)
			d.Line(tip, tip.Add(back).Add(geom.Pt(-back.Y, back.X).Mul(0.8)), stroke.width, stroke.color)
		}
	}
	if m.Take != morris.NoPoint {
		d.Circle(d.at(m.Take), d.radius*0.6, d.hint)
		d.Tinted(geom.Around(d.at(m.Take), d.radius*0.58, d.radius*0.58), cross{}, d.lit)
	}
}
