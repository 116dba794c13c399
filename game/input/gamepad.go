package input

import (
	"slices"
	"time"

	"minemill/game/geom"
)

// PadID tells apart the gamepads that are plugged in. A later pad may get the ID of one that has gone.
type PadID int

// Pad is one gamepad in one tick. Each stick runs from -1 to 1.
type Pad struct {
	ID          PadID
	Family      Family
	Unknown     bool // its layout is a guess, and it may be no gamepad at all
	Down        []Key
	Left, Right geom.Point
}

// Rumble is a brief shaking of a gamepad. Its two motors run from 0 to 1.
type Rumble struct {
	Length       time.Duration
	Heavy, Light float64
}

const (
	panSpeed = 1100 // pixels a second at full tilt
	// longestTap is how long a trigger may be pulled and still be a button of its own. Held
	// longer, it was meant for a second button that never came.
	longestTap = 700 * time.Millisecond
	// echoTime is how soon after one pad another may press the same button and be taken
	// for the same pad: Steam and its like show a pad both as it is and as an Xbox pad.
	echoTime = 50 * time.Millisecond
)

// gamepads reads every pad, any of which may come or go at any time.
type gamepads struct {
	known   []*gamepad
	pressed map[Key]Action // the latest press of each button, on any pad
	polled  time.Time
}

func (g *gamepads) decode(o *output, b Batch) {
	elapsed := min(o.now.Sub(g.polled), 50*time.Millisecond)
	g.polled = o.now
	g.forgetUnplugged(o, b.Pads)
	scroll := Action{Kind: Scroll, Device: Gamepad}
	for _, pad := range b.Pads {
		state := g.stateOf(pad.ID)
		presses := state.read(pad, o.now)
		if b.Unfocused {
			continue
		}
		for _, press := range presses {
			g.emit(o, press)
		}
		if delta := state.pan(pad).Mul(-panSpeed * elapsed.Seconds()); delta.Len() > scroll.Delta.Len() {
			scroll.Pad = pad.ID
			scroll.Delta = delta
		}
	}
	if scroll.Delta != (geom.Point{}) {
		o.emit(scroll)
	}
}

func (g *gamepads) forgetUnplugged(o *output, plugged []Pad) {
	var kept []*gamepad
	for _, state := range g.known {
		if slices.ContainsFunc(plugged, func(pad Pad) bool { return pad.ID == state.id }) {
			kept = append(kept, state)
		} else {
			o.emit(Action{Kind: Unplugged, Device: Gamepad, Pad: state.id})
		}
	}
	g.known = kept
}

func (g *gamepads) stateOf(id PadID) *gamepad {
	for _, state := range g.known {
		if state.id == id {
			return state
		}
	}
	state := &gamepad{id: id}
	g.known = append(g.known, state)
	return state
}

// emit passes on a press, unless it only echoes another pad's.
func (g *gamepads) emit(o *output, press Action) {
	if last := g.pressed[press.Key]; last.Pad != press.Pad && o.now.Sub(last.Time) < echoTime {
		return
	}
	if g.pressed == nil {
		g.pressed = map[Key]Action{}
	}
	press.Time = o.now
	g.pressed[press.Key] = press
	o.emit(press)
}

// gamepad is what is remembered of one pad.
type gamepad struct {
	id   PadID
	down []Key
	// Some keyboards and mice pass for gamepads whose stick is held for ever. So a stick
	// counts once it has been seen at rest, and on an unknown pad only after a button.
	trusted                 bool
	leftRested, rightRested bool
	pulled                  time.Time // when a trigger went down, if nothing else has since
	steering                steering
}

// read returns what has been pressed since the last tick.
func (g *gamepad) read(pad Pad, now time.Time) []Action {
	g.trusted = g.trusted || !pad.Unknown || len(pad.Down) > 0
	g.leftRested = g.leftRested || pad.Left.Len() < stickOff
	g.rightRested = g.rightRested || pad.Right.Len() < stickOff
	if !g.trusted || !g.leftRested {
		pad.Left = geom.Point{}
	}
	var presses []Action
	for _, key := range pad.Down {
		if !slices.Contains(g.down, key) && !isTrigger(key) && !isDirection(key) {
			presses = append(presses, Action{Key: key})
		}
	}
	presses = append(g.steering.steps(pad, now), presses...)
	for i, press := range presses {
		presses[i].Key = withTrigger(press.Key, pad.Down)
	}
	if trigger, tapped := g.followTriggers(pad.Down, len(presses) > 0, now); tapped {
		presses = append(presses, Action{Key: trigger})
	}
	g.down = pad.Down
	for i := range presses {
		presses[i].Device = Gamepad
		presses[i].Pad = g.id
	}
	return presses
}

// followTriggers returns the trigger that has just been let go, if it was pulled briefly and by itself.
func (g *gamepad) followTriggers(down []Key, otherPressed bool, now time.Time) (trigger Key, tapped bool) {
	before, held := triggersIn(g.down), triggersIn(down)
	switch {
	case otherPressed, len(held) > 1:
		g.pulled = time.Time{}
	case len(before) == 0 && len(held) == 1:
		g.pulled = now
	case len(before) == 1 && len(held) == 0:
		return before[0], now.Sub(g.pulled) <= longestTap
	}
	return "", false
}

// pan returns the tilt of the right stick, if it counts.
func (g *gamepad) pan(pad Pad) geom.Point {
	if !g.rightRested || pad.Right.Len() <= stickOff {
		return geom.Point{}
	}
	return pad.Right
}

func isTrigger(key Key) bool { return key == PadLT || key == PadRT }

func isDirection(key Key) bool {
	return key == PadLeft || key == PadRight || key == PadUp || key == PadDown
}

func triggersIn(down []Key) []Key {
	return slices.DeleteFunc(slices.Clone(down), func(key Key) bool { return !isTrigger(key) })
}

func withTrigger(key Key, down []Key) Key {
	switch {
	case slices.Contains(down, PadLT):
		return LT(key)
	case slices.Contains(down, PadRT):
		return RT(key)
	}
	return key
}
