package device

import (
	"math"
	"strings"

	"minemill/game/geom"
	"minemill/game/input"
)

// The habits of a Mac need no Mac, so that they are tested everywhere.

// isMacMenuKey reports whether a key is the menu bar's: Minimise, Hide, Quit or Enter Full Screen.
func isMacMenuKey(text string, command, control bool) bool {
	switch strings.ToLower(text) {
	case "m", "h", "q":
		return command && !control
	case "f":
		return command && control
	}
	return false
}

// macMouse is a Mac's mouse or trackpad.
type macMouse struct {
	left input.Buttons // what the left button stands for while it is down
	held input.Buttons
}

// button returns a press or a release. A click with Control is a right click.
func (m *macMouse) button(button input.Buttons, down, control bool) input.Event {
	if button == input.Left {
		if down {
			m.left = input.Left
		}
		if down && control {
			m.left = input.Right
		}
		button = m.left
	}
	if down {
		m.held |= button
		return input.Event{Kind: input.ButtonDown, Button: button}
	}
	m.held &^= button
	return input.Event{Kind: input.ButtonUp, Button: button}
}

// hover returns a move with no button down. AppKit keeps to itself the release
// of a press that resized the window.
func (m *macMouse) hover() input.Event {
	if m.held != 0 {
		m.held = 0
		return input.Event{Kind: input.Interrupted}
	}
	return input.Event{Kind: input.MouseMoved}
}

// scroll returns a turn of the wheel, which comes in notches, or a swipe on a
// trackpad, which comes in points.
func (*macMouse) scroll(delta geom.Point, inPoints bool) input.Event {
	if inPoints {
		delta = delta.Mul(1.0 / input.WheelStep)
	} else {
		delta = geom.Pt(wholeNotches(delta.X), wholeNotches(delta.Y))
	}
	return input.Event{Kind: input.WheelTurned, Notches: delta}
}

// wholeNotches rounds away from zero, as macOS counts a slow notch as a tenth of one.
func wholeNotches(n float64) float64 { return math.Copysign(math.Ceil(math.Abs(n)), n) }
