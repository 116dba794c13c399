package ui

import (
	"fmt"
	"math"
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
)

// Switch returns something that is on or off, with its label beside it.
func Switch(id, label string, on bool, set func(on bool)) *Widget {
	w := Row(10, switchKnob(on), Body(label).Decoration().Grow()).Pad(4, 4).MinHeight(ControlHeight).As(access.RoleSwitch, label)
	w.ID, w.Focusable, w.Checked = id, true, on
	w.Activate = func() { set(!on) }
	return w
}

func switchKnob(on bool) *Widget {
	return Custom(geom.Size{W: 40, H: 22}, func(p *Painter, w *Widget) {
		t := p.Theme
		r := geom.Around(w.Rect.Center(), 40, 22)
		if on {
			p.Round(r, 11, t.Accent)
			p.Circle(geom.Pt(r.Right()-11, r.Center().Y), 8, t.OnAccent)
			return
		}
		p.Box(r, 11, t.Raised, paint.Mix(t.Line, t.Soft, 0.7))
		p.Circle(geom.Pt(r.X+11, r.Center().Y), 7, t.Soft)
	})
}

// Option is one of the values of a Choice.
type Option[T comparable] struct {
	Value   T
	Label   string
	Detail  string  // a line that explains it
	Preview *Widget // a small picture of it
}

// Choice returns a set of options of which one is chosen. Each option's ID is
// the choice's, a slash and its index. Choosing the chosen one again calls set too.
func Choice[T comparable](id, label string, chosen T, set func(T), options ...Option[T]) *Widget {
	if slices.ContainsFunc(options, func(o Option[T]) bool { return o.Detail != "" || o.Preview != nil }) {
		return cardChoice(id, label, chosen, set, options)
	}
	segments := make([]*Widget, len(options))
	for i, option := range options {
		segments[i] = segment(fmt.Sprintf("%s/%d", id, i), option.Label, option.Value == chosen, func() { set(option.Value) })
	}
	w := Tiles(2, segments...).Pad(3, 3).As(access.RoleRadioGroup, label)
	w.ID = id
	w.Paint = func(p *Painter, w *Widget) {
		p.lip(w.Rect, ControlRadius, 2.5, paint.Shadow(0.1))
		p.Box(w.Rect, ControlRadius, p.Theme.Card, p.Theme.Line)
	}
	return w
}

// cardChoice gives each option a card: one under another if they are explained,
// and else side by side with the picture over the label.
func cardChoice[T comparable](id, label string, chosen T, set func(T), options []Option[T]) *Widget {
	explained := slices.ContainsFunc(options, func(o Option[T]) bool { return o.Detail != "" })
	cards := make([]*Widget, len(options))
	for i, option := range options {
		on := option.Value == chosen
		var card *Widget
		if explained {
			words := Column(0, Text(option.Label, Style{Bold: true}), If(option.Detail != "", Note(option.Detail)))
			card = Row(12, radioDot(on), option.Preview, words.Grow()).Pad(12, 7)
		} else {
			card = Column(6, option.Preview, Text(option.Label, Style{Size: 15, Bold: on, Align: paint.Center})).Pad(8, 8)
		}
		card.As(access.RoleRadio, option.Label).Describe(option.Detail).Readable(fmt.Sprintf("%s/%d", id, i))
		card.Checked = on
		card.Activate = func() { set(option.Value) }
		card.Paint = func(p *Painter, w *Widget) {
			p.Box(w.Rect, ControlRadius, p.Theme.Card, p.Theme.Line)
			paintOption(p, w, ControlRadius)
		}
		cards[i] = card.MinHeight(ControlHeight)
	}
	w := Tiles(Gap, cards...)
	if explained {
		w = Column(6, cards...)
	}
	w.ID = id
	return w.As(access.RoleRadioGroup, label)
}

func radioDot(on bool) *Widget {
	return Custom(geom.Size{W: 20, H: 20}, func(p *Painter, w *Widget) {
		if !on {
			p.Ring(w.Rect.Center(), 10, 1.5, p.Theme.Soft)
			return
		}
		p.Circle(w.Rect.Center(), 10, p.Theme.Accent)
		p.Tinted(geom.Around(w.Rect.Center(), 12, 12), IconTick, p.Theme.OnAccent)
	})
}

// paintOption lights an option that is chosen or under the mouse.
func paintOption(p *Painter, w *Widget, radius float64) {
	t := p.Theme
	if _, over := p.Hover(w); w.Checked {
		p.Round(w.Rect, radius, t.Chosen)
		p.Outline(w.Rect, radius, 2, t.Accent)
	} else if over {
		p.Round(w.Rect, radius, paint.Fade(t.Raised, 0.5))
	}
}

func segment(id, label string, chosen bool, choose func()) *Widget {
	style := Style{Size: 15, Ink: SoftInk, Align: paint.Center, Bold: chosen}
	if chosen {
		style.Ink = PlainInk
	}
	// Bold or not, it is as wide.
	const pad = 6
	width := paint.Font{Size: style.Size, Bold: true}.Width(label) + 2*pad
	w := Row(0, Text(label, style).Decoration().Grow()).Pad(pad, 2).MinWidth(width).MinHeight(ControlHeight-6).As(access.RoleRadio, label)
	w.ID, w.Focusable, w.Checked, w.Activate = id, true, chosen, choose
	w.Paint = func(p *Painter, w *Widget) { paintOption(p, w, ControlRadius-3) }
	return w
}

// Captioned returns a control under its label, with any value at the right.
func (w *Widget) Captioned(value string) *Widget {
	caption := Row(Gap, Body(w.Label).Grow(), If(value != "", Text(value, Style{Bold: true})))
	return Column(4, caption.Decoration(), w)
}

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
	return geom.R(r.X+margin, r.Center().Y-3, max(1, r.W-2*margin), 6)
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
	p.Round(t, 3, trackColor(p.Theme))
	p.Round(filled, 3, p.Theme.Accent)
	knob := geom.Pt(filled.Right(), middle)
	p.Circle(knob.Add(geom.Pt(0, 2)), knobRadius, paint.Shadow(0.18))
	p.Circle(knob, knobRadius, p.Theme.Accent)
	p.Circle(knob, knobRadius-6, p.Theme.OnAccent)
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
