package input

import (
	"time"

	"minemill/game/internal/geom"
)

// Snapshot is the state of every device in one tick. Places are in screen pixels.
type Snapshot struct {
	Now       time.Time
	Unfocused bool // another window has the keyboard
	Mouse     MouseState
	Touches   []Finger
	Keys      KeyState
	Pads      []Pad
}

// Busy reports whether a button, a key or a finger is down or has just come up.
func (s Snapshot) Busy() bool {
	return s.Mouse.Down|s.Mouse.Released != 0 || len(s.Touches)+len(s.Keys.Down)+len(s.Keys.Pressed)+len(merge(s.Pads).Down) > 0
}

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

// Reader follows the devices from tick to tick. The zero value is ready.
type Reader struct {
	unfocused bool
	pointer   pointer
	mouse     mouse
	touch     touch
	keyboard  keyboard
	gamepad   gamepad
}

// Decoder is the name that Reader is to have.
type Decoder = Reader

// Batch is the name that Snapshot is to have.
type Batch = Snapshot

// tick is one call of Read.
type tick struct {
	Snapshot
	Options
	actions []Action
}

func (t *tick) emit(a Action) {
	a.Time = t.Now
	t.actions = append(t.actions, a)
}

func (t *tick) place(p geom.Point) geom.Point { return p.Mul(1 / t.Scale) }

// Read returns what the player did since the snapshot before.
func (r *Reader) Read(s Snapshot, o Options) []Action {
	t := tick{Snapshot: s, Options: o}
	if s.Unfocused && !r.unfocused {
		r.pointer.cancel(&t)
	}
	r.unfocused = s.Unfocused
	r.mouse.read(&t, &r.pointer)
	r.touch.read(&t, &r.pointer)
	r.pointer.watchLongPress(&t)
	r.keyboard.read(&t)
	r.gamepad.read(&t)
	return t.actions
}

// The pace of a held key.
const (
	repeatDelay    = 350 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
)

// repeater repeats the key that was pressed last for as long as it is held.
type repeater struct {
	key  Key
	next time.Time
}

func (r *repeater) start(key Key, now time.Time) { *r = repeater{key, now.Add(repeatDelay)} }

// due reports whether it is time for another repeat.
func (r *repeater) due(held bool, now time.Time) bool {
	if !held {
		r.key = ""
	}
	if r.key == "" || now.Before(r.next) {
		return false
	}
	r.next = now.Add(repeatInterval)
	return true
}
