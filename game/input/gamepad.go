package input

import (
	"math"
	"slices"
	"time"

	"minemill/game/geom"
)

// Pad is one gamepad in one tick. Each stick runs from -1 to 1.
type Pad struct {
	ID          int
	Unknown     bool // its layout is a guess, and it may be no gamepad at all
	Down        []Key
	Left, Right geom.Point
}

const (
	// A stick must pass stickOn to count and fall below stickOff to stop, so
	// that one resting near the limit does not flutter.
	stickOn, stickOff = 0.55, 0.35
	panSpeed          = 1100 // pixels a second at full tilt
)

// gamepad reads all pads as one, so that any may come or go at any time.
type gamepad struct {
	proven   []int // the unknown pads that have had a button pressed
	down     []Key
	stick    Key
	repeater repeater
	last     time.Time
}

func (g *gamepad) decode(o *output, b Batch) {
	pad := merge(g.inUse(b.Pads))
	g.stick = stickKey(pad.Left, g.stick)
	if g.stick != "" && !slices.Contains(pad.Down, g.stick) {
		pad.Down = append(pad.Down, g.stick)
	}
	before := g.down
	elapsed := min(o.now.Sub(g.last), 50*time.Millisecond)
	g.down, g.last = pad.Down, o.now
	if b.Unfocused {
		return
	}
	emit := func(key Key, repeat bool) {
		if slices.Contains(pad.Down, PadLT) {
			key = LT(key)
		} else if slices.Contains(pad.Down, PadRT) {
			key = RT(key)
		}
		o.emit(Action{Kind: KeyPress, Device: Gamepad, Key: key, Repeat: repeat})
	}
	for _, key := range pad.Down {
		if key == PadLT || key == PadRT || slices.Contains(before, key) {
			continue
		}
		if slices.Contains([]Key{PadLeft, PadRight, PadUp, PadDown}, key) {
			g.repeater.start(key, o.now)
		}
		emit(key, false)
	}
	if !slices.Contains(pad.Down, g.repeater.key) {
		g.repeater.stop()
	}
	if g.repeater.due(o.now) {
		emit(g.repeater.key, true)
	}
	if pad.Right.Len() > stickOff {
		o.emit(Action{Kind: Scroll, Device: Gamepad, Delta: pad.Right.Mul(-panSpeed * elapsed.Seconds())})
	}
}

// inUse leaves out an unknown pad until one of its buttons is pressed: some
// keyboards and mice pass for gamepads whose stick is held for ever.
func (g *gamepad) inUse(pads []Pad) (used []Pad) {
	var proven []int
	for _, pad := range pads {
		if pad.Unknown {
			if len(pad.Down) == 0 && !slices.Contains(g.proven, pad.ID) {
				continue
			}
			proven = append(proven, pad.ID)
		}
		used = append(used, pad)
	}
	g.proven = proven
	return used
}

func merge(pads []Pad) Pad {
	var all Pad
	for _, pad := range pads {
		for _, key := range pad.Down {
			if !slices.Contains(all.Down, key) {
				all.Down = append(all.Down, key)
			}
		}
		if pad.Left.Len() > all.Left.Len() {
			all.Left = pad.Left
		}
		if pad.Right.Len() > all.Right.Len() {
			all.Right = pad.Right
		}
	}
	return all
}

// stickKey returns the D-pad button that a stick stands for, given the one it
// stood for a tick ago.
func stickKey(stick geom.Point, held Key) Key {
	x, y := math.Abs(stick.X), math.Abs(stick.Y)
	limit := stickOn
	switch held {
	case PadLeft, PadRight:
		limit, y = stickOff, y*0.7
	case PadUp, PadDown:
		limit, x = stickOff, x*0.7
	}
	switch {
	case max(x, y) < limit:
		return ""
	case x > y && stick.X < 0:
		return PadLeft
	case x > y:
		return PadRight
	case stick.Y < 0:
		return PadUp
	}
	return PadDown
}
