package input

import (
	"strings"
	"unicode/utf8"
)

// Key is a key or a gamepad button with its modifiers. A key that types a
// character is that character in lower case, as in "f", "6" or "?", wherever
// the keyboard has it. A letter of another script is the Latin one in its place.
type Key string

// The keys that type nothing.
const (
	Enter      Key = "Enter"
	Space      Key = "Space"
	Escape     Key = "Esc"
	Tab        Key = "Tab"
	BackTab    Key = "Shift+Tab"
	Backspace  Key = "Backspace"
	Delete     Key = "Delete"
	Home       Key = "Home"
	End        Key = "End"
	PageUp     Key = "PgUp"
	PageDown   Key = "PgDn"
	ArrowLeft  Key = "←"
	ArrowRight Key = "→"
	ArrowUp    Key = "↑"
	ArrowDown  Key = "↓"
	F1         Key = "F1"
	F2         Key = "F2"
	F11        Key = "F11"
)

const (
	padPrefix   = "Pad "
	shiftPrefix = "Shift+"
)

// The gamepad's buttons, by the letters of an Xbox or a Nintendo pad. The left stick is the D-pad
// too. A trigger modifies other buttons, and is one itself when it is tapped alone.
const (
	PadA      Key = padPrefix + "A"
	PadB      Key = padPrefix + "B"
	PadX      Key = padPrefix + "X"
	PadY      Key = padPrefix + "Y"
	PadLB     Key = padPrefix + "LB"
	PadRB     Key = padPrefix + "RB"
	PadLT     Key = padPrefix + "LT"
	PadRT     Key = padPrefix + "RT"
	PadStart  Key = padPrefix + "Start"
	PadSelect Key = padPrefix + "Select"
	PadLeft   Key = padPrefix + "←"
	PadRight  Key = padPrefix + "→"
	PadUp     Key = padPrefix + "↑"
	PadDown   Key = padPrefix + "↓"
)

// Ctrl returns k with Control held, or Command on a Mac.
func Ctrl(k Key) Key { return "Ctrl+" + k }

// Shift returns a letter, Enter or Tab with Shift held. With Control too it is
// Ctrl(Shift(k)). Other keys are the same with Shift as without, or are the
// character that they then type.
func Shift(k Key) Key { return shiftPrefix + k }

// LT returns a gamepad button with the left trigger held.
func LT(k Key) Key { return PadLT + "+" + k[len(padPrefix):] }

// RT returns a gamepad button with the right trigger held.
func RT(k Key) Key { return PadRT + "+" + k[len(padPrefix):] }

// OnPad reports whether k is on the gamepad.
func (k Key) OnPad() bool { return strings.HasPrefix(string(k), padPrefix) }

// Char returns the character that k types.
func (k Key) Char() (rune, bool) {
	r, size := utf8.DecodeRuneInString(string(k))
	return r, size == len(k) && size > 0 && (r < '←' || r > '↓')
}

// Buttons returns the one or two buttons that a key of the gamepad is.
func (k Key) Buttons() (buttons []Key) {
	for name := range strings.SplitSeq(strings.TrimPrefix(string(k), padPrefix), "+") {
		buttons = append(buttons, Key(padPrefix+name))
	}
	return buttons
}
