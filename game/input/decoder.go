package input

import (
	"time"

	"minemill/game/geom"
)

// Hold says what a long press is taken from.
type Hold int

// The values of the setting Hold to flag.
const (
	HoldAutomatic Hold = iota // a finger, however it arrives
	HoldOn                    // the left button too
	HoldOff                   // nothing
)

// Options are the settings that bear on input.
type Options struct {
	Scale     float64 // screen pixels to an interface pixel
	Hold      Hold
	LongPress time.Duration
}

// Decoder turns events into actions. It goes by the events' own times, so a
// click means the same however the events fall into batches. The zero value is ready.
type Decoder struct {
	last      time.Time // of the latest action
	unfocused bool
	pointer   pointer
	mouse     mouse
	touch     touch
	keyboard  keyboard
	gamepads  gamepads
}

// output collects the actions of one batch.
type output struct {
	Options
	now     time.Time // of the event in hand
	last    time.Time
	actions []Action
}

func (o *output) emit(a Action) { o.emitAt(o.now, a) }

// emitAt never lets an action be earlier than the one before it.
func (o *output) emitAt(when time.Time, a Action) {
	if when.After(o.last) {
		o.last = when
	}
	a.Time = o.last
	o.actions = append(o.actions, a)
}

func (o *output) place(p geom.Point) geom.Point { return p.Mul(1 / o.Scale) }

// Decode returns what the player did in a batch.
func (d *Decoder) Decode(b Batch, options Options) []Action {
	o := &output{Options: options, last: d.last}
	for _, e := range b.Events {
		o.now = e.Time
		d.pointer.watchLongPress(o)
		switch e.Kind {
		case MouseMoved, ButtonDown, ButtonUp, WheelTurned, Pinched:
			d.mouse.decode(o, &d.pointer, e)
		case FingerDown, FingerMoved, FingerUp:
			d.touch.decode(o, &d.pointer, e)
		case KeyDown, KeyUp:
			d.keyboard.decode(o, e)
		case Interrupted:
			d.letGo(o)
		}
	}
	o.now = b.Now
	d.touch.pinch(o)
	if b.Unfocused && !d.unfocused {
		d.letGo(o)
	}
	d.pointer.watchLongPress(o)
	d.keyboard.repeat(o)
	d.gamepads.decode(o, b)
	d.last, d.unfocused = o.last, b.Unfocused
	return o.actions
}

// letGo voids all that is held.
func (d *Decoder) letGo(o *output) {
	d.pointer.cancel(o)
	d.touch, d.keyboard = touch{}, keyboard{}
}
