package ui

import (
	"math"
	"slices"

	"minemill/game/geom"
	"minemill/game/platform/access"
)

// Tone says what kind of news a message is.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
)

// Ink returns the colour of text in the tone.
func (t Tone) Ink() Ink {
	_, ink := t.look()
	return ink
}

// Symbol returns the sign that tells the tone with no help from its colour.
func (t Tone) Symbol() *Widget {
	icon, ink := t.look()
	return Symbol(icon, 18, ink)
}

func (t Tone) look() (Icon, Ink) {
	switch t {
	case Good:
		return IconTick, GoodInk
	case Bad:
		return IconWarning, BadInk
	}
	return IconInfo, SoftInk
}

// Toast returns a brief message on a card that floats over the screen.
func Toast(tone Tone, text string) *Widget {
	w := Row(10, tone.Symbol(), Text(text, Style{Size: 15}).Grow()).Pad(12, 7).MinHeight(36)
	w.Paint = func(p *Painter, w *Widget) {
		line := p.Theme.Color(tone.Ink())
		p.Floating(w.Rect, ControlRadius, line)
		p.Outline(w.Rect, ControlRadius, 1.5, line)
	}
	return w
}

// isControl reports whether the player can do more with w than read it.
func (w *Widget) isControl() bool {
	return w.Focusable && (w.Grid != nil || w.Activate != nil || w.Handle != nil)
}

// Covered returns the controls that something drawn in r would hide a part of.
func (t *Tree) Covered(r geom.Rect) (covered []*Widget) {
	for _, w := range t.stops {
		if w.isControl() && area(w.visible(w.Rect).Intersect(r)) > 1 {
			covered = append(covered, w)
		}
	}
	return covered
}

func area(r geom.Rect) float64 { return max(r.W, 0) * max(r.H, 0) }

// FreePlace returns where in a room a toast covers no control. Of such places
// it takes one that hides little text, low and in the middle.
func (t *Tree) FreePlace(toast *Widget, room geom.Rect) (place geom.Rect, found bool) {
	var controls, texts []geom.Rect
	t.root.Walk(func(w *Widget) {
		switch r := w.visible(w.Rect); {
		case r.Empty():
		case w.isControl():
			controls = append(controls, r)
		case w.Label != "" && w.Role != access.RoleDialog && len(w.Children) == 0:
			texts = append(texts, r)
		}
	})
	least, home := math.Inf(1), geom.Pt(room.Center().X, room.Bottom())
	for _, most := range []float64{760, 520, 340, 240} {
		width := min(most, room.W, toast.widths().natural)
		height := toast.HeightIn(width)
		xs, ys := edges(controls, geom.Size{W: width, H: height}, room)
		for _, y := range ys {
			for _, x := range xs {
				r := geom.R(x, y, width, height)
				if slices.ContainsFunc(controls, func(c geom.Rect) bool { return area(c.Intersect(r)) > 0 }) {
					continue
				}
				cost := r.Center().Sub(home).Len() + 2*height
				for _, text := range texts {
					cost += area(text.Intersect(r)) / 20
				}
				if cost < least {
					least, place, found = cost, r, true
				}
			}
		}
	}
	return place, found
}

// edges returns where something of a size may start in a room: in the middle,
// at its sides, or next to an obstacle.
func edges(obstacles []geom.Rect, size geom.Size, room geom.Rect) (xs, ys []float64) {
	const gap = 3
	xs = []float64{room.Center().X - size.W/2, room.X, room.Right() - size.W}
	ys = []float64{room.Y, room.Bottom() - size.H}
	for _, r := range obstacles {
		xs = append(xs, r.X-gap-size.W, r.Right()+gap)
		ys = append(ys, r.Y-gap-size.H, r.Bottom()+gap)
	}
	within := func(starts []float64, low, high float64) []float64 {
		slices.Sort(starts)
		return slices.DeleteFunc(slices.Compact(starts), func(v float64) bool { return v < low || v > high })
	}
	return within(xs, room.X, room.Right()-size.W), within(ys, room.Y, room.Bottom()-size.H)
}
