package board

import (
	"math"
	"strconv"

	"minemill/game/geom"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/morris"
)

// drawing paints one frame of a board, from the back to the front.
type drawing struct {
	*ui.Painter
	frame
	palette
	style  Style
	view   session.View
	motion *motion

	hover morris.Point // under the mouse
	held  morris.Point // the piece being dragged
	hand  geom.Point   // where it is
	focus morris.Point // that has the focus ring
	file  int          // the file whose letter has been typed, or -1
}

func newDrawing(p *ui.Painter, room geom.Rect, style Style, v session.View, m *motion, turned bool) drawing {
	m.see(v, p.Now)
	return drawing{
		Painter: p, frame: frameIn(room, turned), palette: paletteOf(p.Theme, style.material()), style: style, view: v, motion: m,
		hover: morris.NoPoint, held: morris.NoPoint, focus: morris.NoPoint, file: -1,
	}
}

func (d drawing) all() {
	d.Slab(d.Rect, d.style.material())
	d.underEnding()
	if d.style.Coordinates || d.file >= 0 {
		d.labels()
	}
	d.lines()
	d.mills()
	d.pieces()
	d.marks()
	d.badges()
	d.ghost()
	d.overEnding()
	if d.held != morris.NoPoint {
		d.piece(d.view.Player, d.hand, carryHeight, 1)
	}
}

// pen is the width of the board's lines, and the measure of all marks. It is a
// whole number of screen pixels, so that every line is as thick as the next.
func (d drawing) pen() float64 {
	least := geom.Clamp(d.unit*0.11, 1, 1.5) // finer in a thumbnail
	return math.Round(max(least, d.unit*0.05)*d.Scale()) / d.Scale()
}

func (d drawing) labels() {
	font := paint.Font{Size: geom.Clamp(d.unit*0.28, 7, 17)}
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
		write(string(rune('a'+i)), geom.Pt(d.place(i, 0).X, d.Rect.Bottom()-inset-font.Size/8))
	}
	if d.file >= 0 {
		band := geom.Around(d.place(d.file, 3), d.unit*0.9, d.H-2*d.pen())
		d.Round(band, d.unit*0.2, paint.Fade(d.own, 0.2))
	}
}

// lines cuts the grooves, whose lower sides catch the light.
func (d drawing) lines() {
	if d.Theme.Look != ui.HighContrast {
		d.grid(geom.Pt(0, max(1/d.Scale(), d.Whole(d.pen()*0.35))), d.Glint)
	}
	d.grid(geom.Point{}, d.Groove)
}

func (d drawing) grid(shift geom.Point, colour paint.Color) {
	for p := range morris.AllPoints.All() {
		for q := range d.view.Rules().Neighbours(p.Set()).All() {
			if p < q {
				d.join(p, q, shift, d.pen(), colour)
			}
		}
		d.Circle(d.at(p).Add(shift), 2.2*d.pen(), colour)
	}
}

// join draws the line between two points. A row or a column keeps to whole pixels.
func (d drawing) join(p, q morris.Point, shift geom.Point, width float64, colour paint.Color) {
	from, to := d.at(p).Add(shift), d.at(q).Add(shift)
	if p.File() != q.File() && p.Rank() != q.Rank() {
		d.Line(from, to, width, colour)
		return
	}
	d.Fill(geom.Around(from, width, width).Union(geom.Around(to, width, width)), colour)
}

// markIf is Mark for what is faint while it comes or goes.
func (d drawing) markIf(settled bool, name string, draw func()) {
	if settled {
		d.Mark(name, draw)
	} else {
		draw()
	}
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
					d.markIf(glow == 1, "mill", func() { d.join(p, q, geom.Point{}, 3.4*d.pen(), paint.Fade(d.own, glow)) })
				}
			}
		}
	}
}

// ghost shows the piece that a click on the target under the mouse would put there.
func (d drawing) ghost() {
	if d.view.Targets.Has(d.hover) {
		d.piece(d.view.Player, d.at(d.hover), 0, 0.55)
	}
}

func (d drawing) pieces() {
	for _, side := range []morris.Side{morris.White, morris.Black} {
		gone, come, slides := d.motion.change(side)
		for p := range (d.view.Pieces[side] &^ come).All() {
			d.resting(side, p)
		}
		gone &^= d.motion.taken
		if !slides && gone != 0 {
			left := 1 - d.Progress(d.motion.since, fadeTime)
			for p := range gone.All() {
				d.piece(side, d.at(p), 1-left, left)
			}
		}
	}
	for _, side := range []morris.Side{morris.White, morris.Black} {
		gone, come, slides := d.motion.change(side)
		for p := range come.All() {
			switch slid := d.Progress(d.motion.since, slideTime); {
			case !slides:
				d.landing(side, p)
			case slid < 1:
				d.piece(side, d.at(gone.First()).Toward(d.at(p), slid), 0.5*math.Sin(math.Pi*slid), 1)
			default:
				d.resting(side, p)
			}
		}
	}
}

// landing drops a piece, which bounces once and sends a ripple over the board.
func (d drawing) landing(side morris.Side, p morris.Point) {
	const fall, bounce = 0.22, 0.3 // shares of the time
	elapsed := 1 - math.Cbrt(1-d.Progress(d.motion.since, landTime))
	switch {
	case elapsed == 1:
		d.resting(side, p)
	case elapsed < fall:
		fallen := elapsed / fall
		d.piece(side, d.at(p), carryHeight*(1-fallen*fallen), 1)
	default:
		// The ripple grows in steps, as each size is a sprite.
		spread := (elapsed - fall) / (1 - fall)
		d.Ring(d.at(p), d.radius*(1.1+math.Round(6*spread)/12), d.pen()*0.6, paint.Fade(d.Groove, 0.35*(1-spread)))
		d.piece(side, d.at(p), 0.35*math.Sin(math.Pi*min(1, (elapsed-fall)/bounce)), 1)
	}
}

// leaving carries a taken piece to a place, and lets it fade there.
func (d drawing) leaving(to geom.Point) {
	if d.motion.taken == 0 {
		return
	}
	gone, captor := d.Progress(d.motion.takenSince, takeTime), d.motion.captor
	at := d.at(d.motion.taken.First()).Toward(to, gone*gone)
	d.piece(captor.Other(), at, carryHeight*math.Sin(math.Pi*gone), min(1, 12*(1-gone)))
}

// edgeOf returns the middle of the edge that a side sits at.
func (d drawing) edgeOf(side morris.Side) geom.Point {
	if side == d.view.Player {
		return geom.Pt(d.Center().X, d.Rect.Bottom()-d.radius)
	}
	return geom.Pt(d.Center().X, d.Y+d.radius)
}

func (d drawing) resting(side morris.Side, p morris.Point) {
	if p == d.held {
		d.piece(side, d.at(p), 0, 0.3)
		return
	}
	d.Mark("piece", func() { d.piece(side, d.at(p), d.hop(side, p), 1) })
}

// carryHeight is the lift of a piece in the air.
const carryHeight = 2

// piece paints a piece over its shadow, lifted from the board by some amount.
func (d drawing) piece(side morris.Side, at geom.Point, lift, opacity float64) {
	if opacity <= 0 {
		return
	}
	picture := BySide(side, art.WhitePiece, art.BlackPiece)
	if d.Theme.Look == ui.HighContrast {
		picture = BySide(side, art.WhitePiece, d.Theme.BlackPiece())
	}
	d.Circle(at.Add(geom.Pt(0, d.radius*0.14)), d.radius, paint.Shadow(0.2*opacity))
	d.Tinted(pieceRect(at.Sub(geom.Pt(0, d.radius*0.2*lift)), 2*d.radius), picture, paint.Fade(paint.White(), opacity))
}
