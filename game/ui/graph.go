package ui

import (
	"math"
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
)

// Graph is a line graph. Every place on it runs from 0 to 1, rightward and
// upward, and one beyond that is drawn at the edge. Picture, Slider or Picker
// makes a widget of it, which needs Grow or MinHeight.
type Graph struct {
	Series []Series
	Points []GraphPoint // behind the series
	Marks  []GraphMark  // in front of them
	Rules  []float64    // the heights of thin lines across
	Cursor *float64     // if not nil, where an upright line stands
	// XLabels go from left to right. One that has no room is left out.
	XLabels, YLabels []AxisLabel
}

// Series is a line through points, from left to right.
type Series struct {
	Points []geom.Point
	Ink    Ink
	Dashed bool // every other piece is left out, so the points should be close and even
	Shaded bool // the room between the line and half height is tinted
}

// GraphPoint is a small dot, which a Picker lets the player choose.
type GraphPoint struct {
	At     geom.Point
	Name   string
	Hollow bool
}

// GraphMark is a dot that stands out.
type GraphMark struct {
	At     geom.Point
	Radius float64
	Ink    Ink
}

// AxisLabel is a text at a place along an axis.
type AxisLabel struct {
	At   float64
	Text string
}

const (
	graphMargin = 7
	labelGap    = 10
	pickReach   = 22 // how near to a point the pointer must be
)

var axisFont = paint.Font{Size: 12}

// Picture returns the graph as a widget that is only looked at.
func (g Graph) Picture() *Widget { return Custom(geom.Size{W: 100}, g.paint) }

// Slider returns the graph as a slider whose knob is the cursor.
func (g Graph) Slider(id, label string, scale access.Range, set func(value float64)) *Widget {
	g.Cursor = new(shareOf(scale))
	w := Slider(id, label, scale, set)
	handleKey := w.Handle
	w.Paint = g.paint
	w.Handle = func(w *Widget, a input.Action) bool {
		if a.Kind == input.Press || a.Kind == input.Move && a.Held == input.Left {
			area := g.area(w.Rect)
			w.Range.Set(scale.Min + (a.At.X-area.X)/area.W*(scale.Max-scale.Min))
			return true
		}
		return a.Kind == input.KeyPress && handleKey(w, a)
	}
	return w
}

// Picker returns the graph as a widget in which one of the Points, of which there
// must be some, is chosen. Left, right, Home and End choose another, and a click,
// a tap, Enter or A opens it. The point under the mouse or the focus shows its name.
func (g Graph) Picker(id, label string, chosen int, choose, open func(i int)) *Widget {
	pick := picker{g, chosen, choose, open}
	w := Custom(geom.Size{W: 100}, pick.paint).As(access.RoleBoard, label)
	w.ID, w.Focusable, w.Handle = id, true, pick.handle
	w.Activate = func() { open(chosen) }
	cell := func(area geom.Rect, i int) Cell {
		return Cell{Label: g.Points[i].Name, Rect: geom.Around(placeIn(area, g.Points[i].At), 12, 12)}
	}
	w.Grid = &Grid{
		Rows: 1, Columns: len(g.Points), Count: len(g.Points), Focus: chosen, Round: true, SetFocus: choose, Activate: open,
		FocusRect: func(r geom.Rect) geom.Rect { return cell(g.area(r), chosen).Rect },
		Cells: func(r geom.Rect) func(int) Cell {
			area := g.area(r)
			return func(i int) Cell { return cell(area, i) }
		},
	}
	return w
}

// area returns what the labels leave of the graph's rectangle.
func (g Graph) area(r geom.Rect) geom.Rect {
	var left, bottom float64
	for _, label := range g.YLabels {
		left = max(left, axisFont.Width(label.Text)+labelGap)
	}
	if len(g.XLabels) > 0 {
		bottom = axisFont.LineHeight()
	}
	return geom.R(r.X+left, r.Y, r.W-left, r.H-bottom).Inset(graphMargin)
}

func placeIn(area geom.Rect, at geom.Point) geom.Point {
	return geom.Pt(area.X+geom.Clamp(at.X, 0, 1)*area.W, area.Bottom()-geom.Clamp(at.Y, 0, 1)*area.H)
}

func (g Graph) paint(p *Painter, w *Widget) {
	area, theme := g.area(w.Rect), p.Theme
	for _, series := range g.Series {
		if series.Shaded {
			series.shade(p, area)
		}
	}
	for _, height := range g.Rules {
		p.Fill(geom.R(area.X, placeIn(area, geom.Pt(0, height)).Y, area.W, 1), theme.Line)
	}
	g.paintLabels(p, area)
	if g.Cursor != nil {
		p.Fill(geom.Around(placeIn(area, geom.Pt(*g.Cursor, 0.5)), 2, area.H+graphMargin), theme.Soft)
	}
	radius, color := 2.5, paint.Mix(theme.Soft, theme.Card, 0.25)
	if len(g.Points) < 60 {
		radius = 3.5
	}
	for _, point := range g.Points {
		if point.Hollow {
			p.Ring(placeIn(area, point.At), radius+0.5, 1, color)
		} else {
			p.Circle(placeIn(area, point.At), radius, color)
		}
	}
	for _, series := range g.Series {
		series.paint(p, area)
	}
	for _, mark := range g.Marks {
		p.Circle(placeIn(area, mark.At), mark.Radius+1.5, theme.Card)
		p.Circle(placeIn(area, mark.At), mark.Radius, theme.Color(mark.Ink))
	}
}

func (g Graph) paintLabels(p *Painter, area geom.Rect) {
	for _, label := range g.YLabels {
		p.Text(label.Text, placeIn(area, geom.Pt(0, label.At)).Sub(geom.Pt(labelGap, 0)), axisFont, paint.Right, p.Theme.Soft)
	}
	freeUpTo := area.Right()
	for _, label := range slices.Backward(g.XLabels) {
		width := axisFont.Width(label.Text)
		right := geom.Clamp(area.X+label.At*area.W+width/2, area.X+width, area.Right())
		if right <= freeUpTo {
			p.Text(label.Text, geom.Pt(right, area.Bottom()+axisFont.LineHeight()), axisFont, paint.Right, p.Theme.Soft)
			freeUpTo = right - width - 2*labelGap
		}
	}
}

// corners returns the places that the line goes through: an even choice of its
// points, if it has more than there is room for.
func (s Series) corners(area geom.Rect) (corners []geom.Point) {
	stride := 1 + 3*len(s.Points)/int(max(area.W, 1))
	for i, at := range s.Points {
		if i%stride == 0 || i == len(s.Points)-1 {
			corners = append(corners, placeIn(area, at))
		}
	}
	return corners
}

func (s Series) paint(p *Painter, area geom.Rect) {
	corners, width, step := s.corners(area), 2.5, 1
	if s.Dashed {
		width, step = 1.5, 2
	}
	for i := 1; i < len(corners); i += step {
		p.Line(corners[i-1], corners[i], width, p.Theme.Color(s.Ink))
	}
}

// shade fills the room between the line and the middle, in upright strips.
func (s Series) shade(p *Painter, area geom.Rect) {
	corners, middle := s.corners(area), area.Center().Y
	color := paint.Mix(p.Theme.Card, p.Theme.Color(s.Ink), 0.18)
	for i := 1; i < len(corners); i++ {
		from, to := corners[i-1], corners[i]
		strips := math.Ceil(min(to.X-from.X, math.Abs(to.Y-from.Y)+1) / 2)
		width := (to.X - from.X) / strips
		for strip := 0.0; strip < strips; strip++ {
			y := from.Toward(to, (strip+0.5)/strips).Y
			p.Fill(geom.R(from.X+strip*width, min(y, middle), width, math.Abs(y-middle)), color)
		}
	}
}

type picker struct {
	Graph
	chosen       int
	choose, open func(i int)
}

// pointNear returns the point that is nearest to a place, if one is within reach.
func (k picker) pointNear(r geom.Rect, to geom.Point) (index int, found bool) {
	area, least := k.area(r), float64(pickReach)
	for i, point := range k.Points {
		if distance := placeIn(area, point.At).Sub(to).Len(); distance <= least {
			index, least, found = i, distance, true
		}
	}
	return index, found
}

// handle leaves an arrow past either end to the tree, which moves the focus on.
func (k picker) handle(w *Widget, a input.Action) bool {
	last := len(k.Points) - 1
	switch {
	case a.Kind == input.Release:
		if i, found := k.pointNear(w.Rect, a.At); found && !a.Dragged {
			k.choose(i)
			k.open(i)
		}
	case a.Is(input.ArrowLeft, input.PadLeft) && k.chosen > 0:
		k.choose(k.chosen - 1)
	case a.Is(input.ArrowRight, input.PadRight) && k.chosen < last:
		k.choose(k.chosen + 1)
	case a.Is(input.Home):
		k.choose(0)
	case a.Is(input.End):
		k.choose(last)
	default:
		return false
	}
	return true
}

func (k picker) paint(p *Painter, w *Widget) {
	k.Graph.paint(p, w)
	pointer, over := p.Hover(w)
	if i, found := k.pointNear(w.Rect, pointer); over && found {
		k.paintName(p, w.Rect, k.Points[i])
	} else if p.ShowsFocus(w) {
		k.paintName(p, w.Rect, k.Points[k.chosen])
	}
}

// paintName marks a point, and names it on the side that has room.
func (k picker) paintName(p *Painter, r geom.Rect, point GraphPoint) {
	const height = 24
	at := placeIn(k.area(r), point.At)
	box := geom.Around(at.Sub(geom.Pt(0, height)), axisFont.Width(point.Name)+16, height)
	box.X = geom.Clamp(box.X, r.X, r.Right()-box.W)
	if box.Y < r.Y {
		box.Y += 2 * height
	}
	p.Circle(at, 5, p.Theme.Accent)
	p.Box(box, 6, p.Theme.Raised, p.Theme.Line)
	p.Text(point.Name, box.Center(), axisFont, paint.Center, p.Theme.Ink)
}
