package ui

import (
	"time"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
)

// Painter is a canvas with what a widget needs to know to draw itself.
type Painter struct {
	*paint.Canvas
	Theme         *Theme
	Device        input.Device // the one last used
	KeyUsed       bool         // a key of the keyboard has been pressed, so badges of keys are shown
	Caps          Caps
	Now           time.Time
	ReducedMotion bool

	tree      *Tree
	moving    bool
	showFocus bool
}

// Progress returns how far a motion has come, from 0 to 1 and slowing toward
// the end, and asks for more frames until it is over. With reduced motion, or
// a zero start, it is over at once.
func (p *Painter) Progress(start time.Time, length time.Duration) float64 {
	elapsed := p.Now.Sub(start)
	if p.ReducedMotion || start.IsZero() || elapsed >= length {
		return 1
	}
	p.moving = true
	left := 1 - max(0, float64(elapsed)/float64(length))
	return 1 - left*left*left
}

// Moving reports whether something painted so far needs another frame.
func (p *Painter) Moving() bool { return p.moving }

// Hover returns where the mouse is, if it is over w.
func (p *Painter) Hover(w *Widget) (geom.Point, bool) {
	return p.tree.pointer, p.Device == input.Mouse && !w.Disabled && w.ID != "" && p.tree.hover == w.ID
}

// Pressed reports whether a button or a finger is held on w.
func (p *Painter) Pressed(w *Widget) bool {
	return !w.Disabled && w.ID != "" && p.tree.captor == w.ID && p.tree.hover == w.ID
}

// Focused reports whether w has the focus, or holds what has it.
func (p *Painter) Focused(w *Widget) bool {
	for at := p.tree.Focused(); at != nil; at = at.parent {
		if at == w {
			return true
		}
	}
	return false
}

// ShowsFocus reports whether w has the focus, and that is to be marked.
func (p *Painter) ShowsFocus(w *Widget) bool { return p.showFocus && p.tree.Focused() == w }

// Floating paints a card that lies over the screen, with its shadow.
func (p *Painter) Floating(r geom.Rect, radius float64, line paint.Color) {
	for _, spread := range []float64{7, 5, 3, 1} {
		p.Outline(r.Inset(-spread).Add(geom.Pt(0, 3)), radius+spread, spread+4, paint.Shadow(0.04))
	}
	p.Box(r, radius, p.Theme.Card, line)
}

// Card paints a card that rests on the meadow.
func (p *Painter) Card(r geom.Rect, radius float64) {
	t := p.Theme
	p.cardShadow(r, radius)
	switch t.Look {
	case Light:
		p.Box(r, radius, t.Card, paint.Mix(t.Card, t.Line, 0.4))
	case Dark:
		p.Box(r, radius, t.Card, t.Raised)
	case HighContrast:
		p.Box(r, radius, t.Card, t.Line)
	}
}

func (p *Painter) cardShadow(r geom.Rect, radius float64) {
	p.Outline(r.Inset(-1.5).Add(geom.Pt(0, 3)), radius+1.5, 6, paint.Shadow(0.04))
	p.lip(r, radius, 3, paint.Shadow(0.07))
}

// lip paints what shows under the lower edge of something that stands out by some depth.
func (p *Painter) lip(r geom.Rect, radius, depth float64, color paint.Color) {
	height := min(r.H, 2*radius+depth)
	p.Round(geom.R(r.X, r.Bottom()+depth-height, r.W, height), radius, color)
}

// Box paints a rounded rectangle with a thin line round it.
func (p *Painter) Box(r geom.Rect, radius float64, fill, line paint.Color) {
	p.Round(r, radius, fill)
	if line != fill {
		p.Outline(r, radius, 1, line)
	}
}

// focusRing paints the ring in two colours, so that one of them stands out on
// any ground.
func (p *Painter) focusRing(w *Widget) {
	r, radius := w.FocusRect().Inset(-4), max(w.focusRadius, ControlRadius)+4
	if group := w.group(); group != nil && group.Role == access.RoleList {
		// Rows touch, so the ring stays inside its own.
		p.Outline(w.Rect, min(radius-4, w.Rect.H/3), 2.5, p.Theme.Focus)
		return
	}
	if w.Grid != nil {
		r = r.Inset(1)
		radius = r.W / 5
		if w.Grid.Round {
			radius = r.W / 2
		}
	}
	p.Outline(r.Inset(-1), radius+1, 5, p.Theme.Background)
	p.Outline(r, radius, 3, p.Theme.Focus)
}
