package device

import (
	"minemill/game/geom"
	"minemill/game/input"
)

// macMouse has the habits of a Mac's mouse and trackpad. It needs no Mac, so
// that it is tested everywhere.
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
	}
	return input.Event{Kind: input.WheelTurned, Notches: delta}
}
