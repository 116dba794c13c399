// Package input turns what the mouse, fingers, keyboard and gamepads do into
// actions. It works on a queue of timed events, which package device takes from
// the system and which a test can make up.
package input

import (
	"slices"
	"strings"
	"time"

	"minemill/game/geom"
)

// Device is a kind of thing to play with.
type Device int

// The devices. A finger that arrives as the left mouse button is Touch too.
const (
	Keyboard Device = iota
	Mouse
	Touch
	Gamepad
)

// Points reports whether the device acts on a place and not on the focus.
func (d Device) Points() bool { return d == Mouse || d == Touch }

// Kind says what an Action is.
type Kind int

// The kinds of action.
const (
	KeyPress  Kind = iota // Key was pressed, typed or repeated
	Press                 // Button went down at At
	Release               // Button came up at At
	Move                  // the pointer moved by Delta to At
	LongPress             // the left button or a finger was held still; its Release follows
	Cancel                // whatever was held is void, and no Release follows
	Scroll                // the content is to move by Delta
	Zoom                  // the content is to grow by Factor around At
	Unplugged             // Pad has gone
)

// Buttons is a set of mouse buttons. A finger is Left.
type Buttons uint8

// The mouse buttons.
const (
	Left Buttons = 1 << iota
	Right
	Middle
)

// Action is one thing that the player did. Places are in interface pixels.
type Action struct {
	Kind   Kind
	Device Device
	Time   time.Time // when it happened, which may be well before the frame that handles it

	Key    Key
	Char   rune  // what the key typed, in the case that it was typed in, or 0
	Repeat bool  // the key is being held
	Pad    PadID // which gamepad, if it is one
	// Aslant marks the steps of the lesser of two directions that are held together. They are for a grid alone.
	Aslant bool

	At      geom.Point
	Delta   geom.Point
	Factor  float64
	Button  Buttons // the one that changed
	Held    Buttons // those down after the action
	Dragged bool    // the pointer has left the place where it was pressed
}

// Is reports whether a is a press of one of the keys.
func (a Action) Is(keys ...Key) bool { return a.Kind == KeyPress && slices.Contains(keys, a.Key) }

// WithoutShift returns a as it would be with Shift up, and whether that is
// another key. What it types stays the same.
func (a Action) WithoutShift() (Action, bool) {
	held := a.Key
	a.Key = Key(strings.Replace(string(held), shiftPrefix, "", 1))
	return a, a.Key != held
}

// Typed returns the character that a types into a text field.
func (a Action) Typed() (rune, bool) {
	if a.Is(Space) {
		return ' ', true
	}
	return a.Char, a.Char != 0
}

// Confirms reports whether a is Enter, Space or the gamepad's A.
func (a Action) Confirms() bool { return a.Is(Enter, Space, PadA) }

// GoesBack reports whether a is Escape or the gamepad's B.
func (a Action) GoesBack() bool { return a.Is(Escape, PadB) }

// LeavesBoard reports whether a step against the edge of a finished game's board goes on to what lies
// beyond. A gamepad has no key as well known as Tab, so its steps do, unless the direction is only held.
func (a Action) LeavesBoard() bool { return a.Device == Gamepad && !a.Repeat }

// Direction is one step on the screen: X to the right, Y down.
type Direction struct{ X, Y int }

// Direction returns the way that an arrow, the D-pad or the left stick points.
func (a Action) Direction() (Direction, bool) {
	switch {
	case a.Is(ArrowLeft, PadLeft):
		return Direction{-1, 0}, true
	case a.Is(ArrowRight, PadRight):
		return Direction{1, 0}, true
	case a.Is(ArrowUp, PadUp):
		return Direction{0, -1}, true
	case a.Is(ArrowDown, PadDown):
		return Direction{0, 1}, true
	}
	return Direction{}, false
}
