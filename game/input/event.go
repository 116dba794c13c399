package input

import (
	"slices"
	"time"

	"minemill/game/geom"
)

// EventKind says what an Event is.
type EventKind int

// The kinds of event.
const (
	MouseMoved  EventKind = iota // to At
	ButtonDown                   // Button went down at At
	ButtonUp                     // Button came up at At
	WheelTurned                  // by Notches, at At
	Pinched                      // on a trackpad, by Factor, at At
	FingerDown                   // Finger landed at At
	FingerMoved                  // Finger moved to At
	FingerUp                     // Finger lifted where it last was
	KeyDown                      // Key went down, or typed Char, or both
	KeyUp                        // Key came up
	Interrupted                  // the releases of whatever is held will go to another window
)

// Event is one thing that a device did, with its own time and place. Places
// are in screen pixels, from the window's top left corner.
type Event struct {
	Kind EventKind
	Time time.Time

	At      geom.Point
	Button  Buttons
	Finger  int        // tells the fingers on the screen apart
	Notches geom.Point // positive to the left and up
	Factor  float64
	// MaybeFinger says that the move may come from a touch screen that poses as a mouse.
	MaybeFinger bool

	Key            Key  // with no modifiers
	Char           rune // or 0
	Repeat         bool // the system repeats a held key
	Shift, Control bool
}

// Batch is all the input of one tick.
type Batch struct {
	Now       time.Time // no event is later
	Unfocused bool      // another window has the keyboard
	Events    []Event   // since the last batch, in order
	Pads      []Pad     // as they are now: gamepads send no events
}

// Busy reports whether the player does more than move the mouse.
func (b Batch) Busy() bool {
	for _, e := range b.Events {
		if e.Kind != MouseMoved {
			return true
		}
	}
	return slices.ContainsFunc(b.Pads, func(pad Pad) bool { return len(pad.Down) > 0 })
}
