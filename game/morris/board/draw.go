package board

import (
	"math"
	"strconv"

	"minemill/game/geom"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/morris"
)

// drawing paints one frame of a board, from the back to the front.
type drawing struct {
	*ui.Painter
	frame
	palette
	view   session.View
	motion *motion

	hover morris.Point // under the mouse
	held  morris.Point // the piece being dragged
	hand  geom.Point   // where it is
	focus morris.Point // that has the focus ring
	file  int          // the file whose letter has been typed, or -1
}

func newDrawing(p *ui.Painter, room geom.Rect, v session.View, m *motion, turned bool) drawing {
	m.see(v, p.Now)
	return drawing{
		Painter: p, frame: frameIn(room, turned), palette: paletteOf(p.Theme.Look), view: v, motion: m,
		hover: morris.NoPoint, held: morris.NoPoint, focus: morris.NoPoint, file: -1,
	}
}

func (d drawing) all(labelled bool) {
	d.slab()
	if labelled {
		d.labels()
	}
	d.underEnding()
	d.lines()
	d.mills()
	d.pieces()
	d.marks()
	d.badges()
	d.ghost()
	d.overEnding()
	if d.held != morris.NoPoint {
		d.piece(d.view.Player, d.hand, 1, 1)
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
	inset := (d.W/2 - 3*d.unit - d.radius) * 0.45
	// On a small board a label gives way to the focus ring.
	write := func(label string, at geom.Point) {
		const ringWidth = 5
		if d.focus == morris.NoPoint || !d.focusRect(d.focus).Inset(-ringWidth-font.Size*0.4).Contains(at) {
			d.Text(label, at, font, paint.Center, d.label)
		}
	}
	for i := range 7 {
		write(strconv.Itoa(i+1), geom.Pt(d.X+inset, d.place(0, i).Y))
		write(string(rune('a'+i)), geom.Pt(d.place(i, 0).X, d.Bottom()-inset-font.Size/8))
	}
	if d.file >= 0 {
		band := geom.Around(d.place(d.file, 3), d.unit*0.9, d.H-2*d.pen())
		d.Round(band, d.unit*0.2, paint.Fade(d.own, 0.2))
	}
}

func (d drawing) lines() {
	for p := range morris.AllPoints.All() {
		for q := range d.view.Rules().Neighbours(p.Set()).All() {
			if p < q {
				d.join(p, q, d.pen(), d.line)
			}
		}
		d.Circle(d.at(p), 2*d.pen(), d.line)
	}
}

// join draws the line between two points. A row or a column keeps to whole pixels.
func (d drawing) join(p, q morris.Point, width float64, colour paint.Color) {
	if p.File() != q.File() && p.Rank() != q.Rank() {
		d.Line(d.at(p), d.at(q), width, colour)
		return
	}
	d.Fill(geom.Around(d.at(p), width, width).Union(geom.Around(d.at(q), width, width)), colour)
}

func (d drawing) mills() {
	if d.view.Mill == 0 {
		return
	}
	rules, glow := d.view.Rules(), d.Progress(d.motion.millSince, millTime)
	for p := range d.view.Mill.All() {
		for _, line := range rules.LinesThrough(p) {
			for q := range (line & rules.Neighbours(p.Set())).All() {
				if p < q && d.view.Mill&line == line {
					d.join(p, q, 3.4*d.pen(), paint.Fade(d.own, 0.8*glow))
				}
			}
		}
	}
}

// ghost shows the piece that a click on the target under the mouse would put there.
func (d drawing) ghost() {
	if d.view.Targets.Has(d.hover) {
		d.Tinted(d.around(d.hover), piece{d.view.Player, d.Theme.Look}, paint.Fade(paint.White(), 0.55))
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
	d.piece(side, d.at(p), d.hop(side, p), 1)
}

// piece paints a piece over its shadow, lifted from the board by some amount.
func (d drawing) piece(side morris.Side, at geom.Point, lift, opacity float64) {
	if opacity <= 0 {
		return
	}
	d.Circle(at.Add(geom.Pt(0, d.radius*0.12)), d.radius, paint.Shadow(0.27*opacity))
	raised := geom.Around(at.Sub(geom.Pt(0, d.radius*0.2*lift)), 2*d.radius, 2*d.radius)
	d.Tinted(raised, piece{side, d.Theme.Look}, paint.Fade(paint.White(), opacity))
}
