package ui

import (
	"fmt"

	"minemill/game/geom"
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
		p.Box(r, 11, t.Raised, paint.Mix(t.Line, t.Soft, 0.5))
		p.Circle(geom.Pt(r.X+11, r.Center().Y), 7, t.Soft)
	})
}

// Option is one of the values of a Choice.
type Option[T comparable] struct {
	Value T
	Label string
}

// Choice returns a set of options of which one is chosen. Each option's ID is
// the choice's, a slash and its index. Choosing the chosen one again calls set too.
func Choice[T comparable](id, label string, chosen T, set func(T), options ...Option[T]) *Widget {
	segments := make([]*Widget, len(options))
	for i, option := range options {
		segments[i] = segment(fmt.Sprintf("%s/%d", id, i), option.Label, option.Value == chosen, func() { set(option.Value) })
	}
	w := Tiles(2, segments...).Pad(3, 3).As(access.RoleRadioGroup, label)
	w.ID = id
	w.Paint = func(p *Painter, w *Widget) { p.Box(w.Rect, ControlRadius, p.Theme.Card, p.Theme.Line) }
	return w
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
	w.Paint = func(p *Painter, w *Widget) {
		const radius = ControlRadius - 3
		if _, over := p.Hover(w); chosen {
			p.Round(w.Rect, radius, p.Theme.Raised)
		} else if over {
			p.Round(w.Rect, radius, paint.Fade(p.Theme.Raised, 0.5))
		}
		if chosen && p.Theme.Look == HighContrast {
			p.Outline(w.Rect, radius, 2, p.Theme.Accent)
		}
	}
	return w
}

// Captioned returns a control under its label, with any value at the right.
func (w *Widget) Captioned(value string) *Widget {
	caption := Row(Gap, Body(w.Label).Grow(), If(value != "", Text(value, Style{Bold: true})))
	return Column(4, caption.Decoration(), w)
}
