package board

import (
	"math"

	"minemill/game/geom"
	"minemill/game/morris/session"
	"minemill/game/ui/paint"
	"minemill/morris"
)

// mark is a sign on a point. Each has a shape of its own, and the focus, which
// the widget tree draws, is the only square.
type mark int

// The marks. A point shows only the last of those that apply to it.
const (
	noMark     mark = iota
	lastFrom        // a thin ring
	lastTaken       // a small cross
	lastTo          // a dot on the piece
	threatened      // an exclamation mark, inside a ring that stays under any other mark
	pointedAt       // a ring in four parts
	target          // a ringed dot
	valued          // a badge, which says what a move leads to
	mayTake         // a dashed ring
	replyFrom       // the tail of an arrow
	replyTake       // a cross in a triangle
	replyTo         // a triangle
	hintFrom        // the tail of an arrow
	hintTake        // a cross in a diamond
	hintTo          // a diamond
	selected        // a thick ring
)

// marksOf gives each point its one mark.
func marksOf(v session.View) (marks [morris.NoPoint]mark) {
	put := func(points morris.Points, m mark) {
		for p := range points.All() {
			marks[p] = max(marks[p], m)
		}
	}
	putMove := func(m morris.Move, from, take, to mark) {
		if isMove(m) {
			put(m.From.Set(), from)
			put(m.Take.Set(), take)
			put(m.To.Set(), to)
		}
	}
	putMove(v.Last, lastFrom, lastTaken, lastTo)
	putMove(v.Reply, replyFrom, replyTake, replyTo)
	putMove(v.Hint, hintFrom, hintTake, hintTo)
	put(v.Threats, threatened)
	put(v.Marked, pointedAt)
	put(v.Takeable, mayTake)
	put(v.Selected, selected)
	if v.Selected != 0 { // while placing, every free point is a target
		put(v.Targets, target)
	}
	for _, b := range badgesOf(v) {
		if b.toward == morris.NoPoint {
			put(b.point.Set(), valued)
		}
	}
	return marks
}

func pointsOf(m morris.Move) morris.Points {
	if !isMove(m) {
		return 0
	}
	return m.From.Set() | m.To.Set() | m.Take.Set()
}

func (d drawing) marks() {
	marks := marksOf(d.view)
	if m := d.view.Reply; isMove(m) && marks[m.To] == replyTo {
		d.Mark("answer", func() { d.arrow(m, d.take) })
	}
	if isMove(d.view.Hint) {
		d.Mark("hint", func() { d.arrow(d.view.Hint, d.hint) })
	}
	for p := range d.view.Threats.All() {
		d.Circle(d.at(p), d.radius, paint.Fade(paint.Hex(0xe03a2c), 0.2))
		d.Mark("threat", func() { d.Ring(d.at(p), d.radius, max(2, d.pen()*0.8), d.take) })
	}
	for p := range morris.AllPoints.All() {
		if marks[p] != noMark && marks[p] != valued {
			d.Mark("mark on "+p.String(), func() { d.mark(p, marks[p]) })
		}
	}
	if d.view.Movable&^d.view.Selected&d.hover.Set() != 0 && d.held == morris.NoPoint {
		d.Mark("hover", func() { d.Ring(d.at(d.hover), d.radius*1.32, max(1.5, d.pen()*0.5), d.own) })
	}
}

func (d drawing) mark(p morris.Point, m mark) {
	at, r := d.at(p), d.radius
	outer, pen := r*1.32, max(1.5, d.pen()*0.85)
	square := func(side float64) geom.Rect { return geom.Around(at, side*r, side*r) }
	switch m {
	case lastFrom:
		d.Ring(at, r*0.56, max(1.5, d.pen()*0.5), d.Groove)
	case lastTaken:
		d.Circle(at, r*0.5, d.Top)
		d.Tinted(square(0.66), cross{}, d.take)
	case lastTo:
		if side, _ := d.view.SideOn(p); p != d.held && d.Progress(d.motion.since, slideTime) == 1 {
			d.Circle(at, max(2, r*0.2), BySide(side, paint.Hex(0x17604f), paint.Hex(0xf2b544)))
		}
	case threatened:
		d.Circle(at, r*0.52, d.take)
		d.Tinted(square(0.66), exclamation{}, d.Top)
	case pointedAt:
		d.DashedRing(at, outer, pen*1.3, 4, d.hint)
	case target:
		d.Circle(at, r*0.72, paint.Fade(d.own, 0.25))
		d.Ring(at, r*0.72, max(1.5, d.pen()*0.55), d.own)
		d.Circle(at, r*0.34, d.own)
	case mayTake:
		if p == d.hover {
			d.Ring(at, outer, pen, d.take)
		} else {
			d.DashedRing(at, outer, pen, 14, d.take)
		}
	case replyTo, replyTake:
		d.Art(square(2), sign{triangle: true, crossed: m == replyTake, fill: d.take, edge: d.Top})
	case hintTo, hintTake:
		d.Art(square(2), sign{crossed: m == hintTake, fill: d.hint, edge: d.Top})
	case selected:
		d.Ring(at, outer, outer-r, d.own)
	}
}

// arrow points from where a piece stands to the sign on where it is to go. For a piece
// from the hand it is a short one, if the view asks for it, which comes in between the lines.
func (d drawing) arrow(m morris.Move, colour paint.Color) {
	to, pen := d.at(m.To), d.pen()*1.3
	var from geom.Point
	switch {
	case m.From != morris.NoPoint:
		from = d.at(m.From)
	case d.view.PointsOut:
		from = to.Add(d.slantOf(m.To))
	default:
		return
	}
	along := to.Sub(from).Mul(1 / to.Sub(from).Len())
	tip, back := to.Sub(along.Mul(d.radius*1.05)), along.Mul(-d.radius*0.4)
	for _, stroke := range []struct {
		width  float64
		colour paint.Color
	}{{pen * 1.7, d.Top}, {pen, colour}} {
		d.Line(from, tip, stroke.width, stroke.colour)
		d.Line(tip, tip.Add(back).Add(geom.Pt(back.Y, -back.X).Mul(0.8)), stroke.width, stroke.colour)
		d.Line(tip, tip.Add(back).Add(geom.Pt(-back.Y, back.X).Mul(0.8)), stroke.width, stroke.colour)
	}
}

// slantOf returns the way from a point to a place near it that no other piece could come from.
func (d drawing) slantOf(p morris.Point) geom.Point {
	out := d.at(p).Sub(d.Center())
	down := math.Copysign(0.55, out.Y)
	if isCorner := p%2 == 1; isCorner {
		down *= -0.7
	}
	return geom.Pt(math.Copysign(0.66, out.X), down).Mul(d.unit)
}

// sign is the diamond of a hint or the triangle of a refutation. Its edge sets
// it off from a piece of either colour.
type sign struct {
	triangle, crossed bool
	fill, edge        paint.Color
}

func (g sign) Draw(s *paint.Sheet) {
	shape := paint.Polygon(geom.Pt(50, 14), geom.Pt(86, 50), geom.Pt(50, 86), geom.Pt(14, 50))
	if g.triangle {
		shape = paint.Polygon(geom.Pt(50, 12), geom.Pt(85, 72), geom.Pt(15, 72))
	}
	s.Fill(shape.Grown(9), g.edge)
	s.Fill(shape.Grown(4), g.fill)
	if g.crossed {
		s.Fill(paint.Stroke(7, geom.Pt(39, 40), geom.Pt(61, 62)), g.edge)
		s.Fill(paint.Stroke(7, geom.Pt(61, 40), geom.Pt(39, 62)), g.edge)
	}
}
