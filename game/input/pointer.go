package input

import (
	"time"

	"minemill/game/geom"
)

// slop is how far a pointer may stray and still be held still.
const slop = 10

// pointer is what the mouse and a finger have in common: a place, and a press
// that may turn into a drag or a long press.
type pointer struct {
	device  Device
	at      geom.Point
	held    Buttons
	origin  geom.Point
	dragged bool
	since   time.Time // when a press that may still become long began
}

func (p *pointer) action(kind Kind, button Buttons) Action {
	return Action{Kind: kind, Device: p.device, At: p.at, Button: button, Held: p.held, Dragged: p.dragged}
}

func (p *pointer) move(o *output, device Device, to geom.Point) {
	if to == p.at {
		return
	}
	delta := to.Sub(p.at)
	p.at = to
	if p.held == 0 {
		p.device, p.dragged = device, false
	} else if to.Sub(p.origin).Len() > slop {
		p.dragged, p.since = true, time.Time{}
	}
	a := p.action(Move, 0)
	a.Delta = delta
	o.emit(a)
}

func (p *pointer) press(o *output, device Device, button Buttons) {
	p.since = time.Time{}
	if p.held == 0 {
		p.device, p.origin, p.dragged = device, p.at, false
		if button == Left && (o.Hold == HoldOn || o.Hold == HoldAutomatic && device == Touch) {
			p.since = o.now
		}
	}
	p.held |= button
	o.emit(p.action(Press, button))
}

func (p *pointer) release(o *output, button Buttons) {
	if p.held&button != 0 {
		p.held, p.since = p.held&^button, time.Time{}
		o.emit(p.action(Release, button))
	}
}

func (p *pointer) cancel(o *output) {
	if p.held != 0 {
		p.held, p.since = 0, time.Time{}
		o.emit(p.action(Cancel, 0))
	}
}

func (p *pointer) watchLongPress(o *output) {
	if !p.since.IsZero() && o.now.Sub(p.since) >= o.LongPress {
		o.emitAt(p.since.Add(o.LongPress), p.action(LongPress, Left))
		p.since = time.Time{}
	}
}
