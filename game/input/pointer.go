package input

import (
	"math"
	"slices"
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
		p.held &^= button
		p.since = time.Time{}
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

// WheelStep is how many interface pixels a notch of the wheel scrolls.
const WheelStep = 48

const (
	wheelZoom = 1.15 // for each notch
	// A pointer has jumped when it goes further than slop in one move after
	// standing still for jumpRest, and is pressed within jumpToPress.
	jumpRest    = 50 * time.Millisecond
	jumpToPress = 20 * time.Millisecond
	// A finger cannot hover, so for this long after the pointer did, it is a mouse.
	hoverMemory = time.Second
)

// mouse also tells a finger from a mouse where the system does not: a touch
// screen that poses as a mouse moves the pointer to the finger and presses the
// left button in the same instant, where a mouse travels there first.
type mouse struct {
	at      geom.Point
	moved   time.Time
	hovered time.Time // when it last travelled with no button down
	landing bool      // the last move looked like a finger's
	finger  bool      // the last press was a finger's, and the pointer has not hovered since
}

func (m *mouse) decode(o *output, p *pointer, e Event) {
	m.follow(o, p, e)
	switch e.Kind {
	case ButtonDown:
		if p.held&e.Button != 0 {
			p.cancel(o) // The release went to another window.
		}
		m.finger = e.Button == Left && p.held == 0 && (m.finger || m.landing && o.now.Sub(m.moved) <= jumpToPress)
		p.press(o, m.device(), e.Button)
	case ButtonUp:
		p.release(o, e.Button)
	case WheelTurned:
		o.emit(wheel(e, p.at))
	case Pinched:
		o.emit(Action{Kind: Zoom, Device: Mouse, At: p.at, Factor: e.Factor})
	}
}

// follow takes the pointer to the place of an event.
func (m *mouse) follow(o *output, p *pointer, e Event) {
	if e.At != m.at && p.held == 0 {
		far := o.place(e.At.Sub(m.at)).Len() > slop
		if o.now.Sub(m.moved) < jumpRest {
			m.hovered = o.now
		}
		m.landing = e.MaybeFinger && (far || m.finger) && o.now.Sub(m.hovered) >= hoverMemory
		m.moved, m.finger = o.now, false
	}
	m.at = e.At
	p.move(o, Mouse, o.place(e.At))
}

func (m *mouse) device() Device {
	if m.finger {
		return Touch
	}
	return Mouse
}

func wheel(e Event, at geom.Point) Action {
	a := Action{Kind: Scroll, Device: Mouse, At: at, Delta: e.Notches.Mul(WheelStep)}
	switch {
	case e.Control:
		a.Kind, a.Factor = Zoom, math.Pow(wheelZoom, e.Notches.Y)
	case e.Shift && a.Delta.X == 0: // macOS has turned it sideways already.
		a.Delta = geom.Pt(a.Delta.Y, 0)
	}
	return a
}

type finger struct {
	id       int
	at, from geom.Point // from is where the last pinch left it
}

// touch makes one finger the left button, and two a pinch.
type touch struct {
	fingers  []finger
	pinching bool // until every finger has lifted
}

func (t *touch) decode(o *output, p *pointer, e Event) {
	at := o.place(e.At)
	i := slices.IndexFunc(t.fingers, func(f finger) bool { return f.id == e.Finger })
	switch {
	case e.Kind == FingerDown && i < 0:
		t.pinch(o)
		t.fingers = append(t.fingers, finger{e.Finger, at, at})
		p.cancel(o)
		t.pinching = len(t.fingers) > 1
		if !t.pinching {
			p.move(o, Touch, at)
			p.press(o, Touch, Left)
		}
	case i < 0: // It landed before the window had the focus.
	case e.Kind == FingerUp:
		t.pinch(o)
		t.fingers = slices.Delete(t.fingers, i, i+1)
		p.release(o, Left)
	default:
		t.fingers[i].at = at
		if !t.pinching {
			p.move(o, Touch, at)
		}
	}
}

// pinch reports how the first two fingers have moved. They move in separate
// events, and taken one at a time would zoom in and out as they travel together.
func (t *touch) pinch(o *output) {
	if len(t.fingers) >= 2 {
		a, b := t.fingers[0], t.fingers[1]
		middle := a.at.Toward(b.at, 0.5)
		if delta := middle.Sub(a.from.Toward(b.from, 0.5)); delta != (geom.Point{}) {
			o.emit(Action{Kind: Scroll, Device: Touch, At: middle, Delta: delta})
		}
		if factor := max(1, a.at.Sub(b.at).Len()) / max(1, a.from.Sub(b.from).Len()); factor != 1 {
			o.emit(Action{Kind: Zoom, Device: Touch, At: middle, Factor: factor})
		}
	}
	for i := range t.fingers {
		t.fingers[i].from = t.fingers[i].at
	}
}
