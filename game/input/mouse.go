package input

import (
	"math"
	"time"

	"minemill/game/geom"
)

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
