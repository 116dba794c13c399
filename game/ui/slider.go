package ui

import (
	"math"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
)

// Slider returns a track with a knob, and a minus and a plus at its ends for
// single steps. Left and right step, Page Up and Down or the right trigger take
// ten steps, and Home and End go all the way.
func Slider(id, label string, scale access.Range, set func(value float64)) *Widget {
	s := slider{scale, set}
	w := Custom(geom.Size{W: 120, H: ControlHeight}, s.paint).As(access.RoleSlider, label)
	w.ID, w.Focusable, w.Handle = id, true, s.handle
	w.Range = &Range{Range: scale, Set: s.moveTo}
	return w
}

type slider struct {
	access.Range
	set func(float64)
}

const (
	stepperWidth = 32
	knobRadius   = 10
)

func (s slider) moveTo(value float64) {
	if math.IsNaN(value) {
		return
	}
	value = geom.Clamp(s.Min+math.Round((value-s.Min)/s.Step)*s.Step, s.Min, s.Max)
	if value != s.Value {
		s.set(value)
	}
}

// shareOf returns how far along its scale a value is, from 0 to 1.
func shareOf(scale access.Range) float64 {
	return (scale.Value - scale.Min) / max(scale.Max-scale.Min, scale.Step)
}

func trackColor(t *Theme) paint.Color { return paint.Mix(t.Line, t.Soft, 0.3) }

func track(r geom.Rect) geom.Rect {
	const margin = stepperWidth + knobRadius
	return geom.R(r.X+margin, r.Center().Y-2, max(1, r.W-2*margin), 4)
}

func (s slider) handle(w *Widget, a input.Action) bool {
	t := track(w.Rect)
	under := s.Min + (a.At.X-t.X)/t.W*(s.Max-s.Min)
	steps := func(n float64) { s.moveTo(s.Value + n*s.Step) }
	switch {
	case a.Is(input.ArrowLeft, input.PadLeft, "-"), a.Kind == input.Press && a.At.X < t.X-knobRadius:
		steps(-1)
	case a.Is(input.ArrowRight, input.PadRight, "+"), a.Kind == input.Press && a.At.X > t.Right()+knobRadius:
		steps(1)
	case a.Is(input.PageDown, input.RT(input.PadLeft)):
		steps(-10)
	case a.Is(input.PageUp, input.RT(input.PadRight)):
		steps(10)
	case a.Is(input.Home):
		s.moveTo(s.Min)
	case a.Is(input.End):
		s.moveTo(s.Max)
	case a.Kind == input.Press, a.Kind == input.Move && a.Held != 0 && (a.Dragged || a.At.X >= t.X && a.At.X <= t.Right()):
		s.moveTo(under)
	default:
		return a.Kind == input.Release
	}
	return true
}

func (s slider) paint(p *Painter, w *Widget) {
	t, middle := track(w.Rect), w.Rect.Center().Y
	filled := t
	filled.W *= shareOf(s.Range)
	p.Round(t, 2, trackColor(p.Theme))
	p.Round(filled, 2, p.Theme.Accent)
	p.Circle(geom.Pt(filled.Right(), middle), knobRadius, p.Theme.Accent)
	p.Tinted(geom.Around(geom.Pt(w.Rect.X+stepperWidth/2, middle), 16, 16), IconMinus, p.Theme.Soft)
	p.Tinted(geom.Around(geom.Pt(w.Rect.Right()-stepperWidth/2, middle), 16, 16), IconPlus, p.Theme.Soft)
}

// Progress returns a bar in one or more equal parts, each filled to a share from 0
// to 1. A screen reader is told nothing of it, so a text must give the figure.
func Progress(ink Ink, shares ...float64) *Widget {
	const height, gap = 6, 3
	return Custom(geom.Size{H: height}, func(p *Painter, w *Widget) {
		step := (w.Rect.W + gap) / float64(len(shares))
		for i, share := range shares {
			part := geom.R(w.Rect.X+float64(i)*step, w.Rect.Center().Y-height/2, max(step-gap, 1), height)
			p.Round(part, height/2, trackColor(p.Theme))
			if share > 0 {
				part.W = min(part.W, max(height, part.W*share))
				p.Round(part, height/2, p.Theme.Color(ink))
			}
		}
	})
}
