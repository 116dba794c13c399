package input

import (
	"slices"

	"minemill/game/geom"
)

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
		if t.pinching = len(t.fingers) > 1; !t.pinching {
			p.move(o, Touch, at)
			p.press(o, Touch, Left)
		}
	case i < 0: // It landed before the window had the focus.
	case e.Kind == FingerUp:
		t.pinch(o)
		t.fingers = slices.Delete(t.fingers, i, i+1)
		p.release(o, Left)
	default:
		if t.fingers[i].at = at; !t.pinching {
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
