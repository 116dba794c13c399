package device

import (
	"time"

	"minemill/game/internal/geom"
)

// longestGrab is how long after a press a window manager may still hold the pointer.
const longestGrab = time.Second

// grabCorrector mends a fault of the X server. Some window managers, such as
// Openbox, hold the pointer at every press until they have looked at it. The
// server gives the events that wait meanwhile the place where the pointer is
// when they are let through. The axes of a move still have its own place, if
// they count in pixels, as a mouse's do. All places here are on the screen.
type grabCorrector struct {
	axes     geom.Point
	inPixels bool // the axes have agreed with the server's place
	pressed  time.Time
}

// move returns the true place of a move, given its first two axes, each nil if
// it has not changed.
func (g *grabCorrector) move(reported geom.Point, x, y *float64, when time.Time) geom.Point {
	believed := g.mayBeHeld(when)
	if !believed {
		g.axes = reported
	}
	if x != nil {
		g.axes.X = *x
	}
	if y != nil {
		g.axes.Y = *y
	}
	if believed {
		return g.axes
	}
	if x != nil || y != nil {
		g.inPixels = g.axes.Sub(reported).Len() < 1.5
	}
	return reported
}

// button returns the true place of a press or a release.
func (g *grabCorrector) button(reported geom.Point, press bool, when time.Time) geom.Point {
	if !g.mayBeHeld(when) {
		g.axes = reported
	}
	if press {
		g.pressed = when
	}
	return g.axes
}

func (g *grabCorrector) mayBeHeld(when time.Time) bool {
	return g.inPixels && when.Sub(g.pressed) < longestGrab
}
