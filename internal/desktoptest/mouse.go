//go:build linux

package desktoptest

import (
	"image"
	"io"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// Button is a mouse button, by its number in X11.
type Button byte

// The buttons.
const (
	LeftButton Button = 1 + iota
	MiddleButton
	RightButton
)

// Step is the mouse going to a place on the screen, where a button may go down or up.
type Step struct {
	At     time.Duration // since the script began
	Place  image.Point
	Button Button // or 0
	Down   bool
}

// Script is what a hand does with the mouse, in order.
type Script []Step

// The library complains of a display that asks for no password.
func init() { xgb.Logger.SetOutput(io.Discard) }

// PlayMouse plays a script through XTest at its own pace, and returns when the
// X server has taken the last step.
func (d *Desktop) PlayMouse(script Script) error {
	x, err := xgb.NewConnDisplay(d.env["DISPLAY"])
	if err != nil {
		return err
	}
	defer x.Close()
	if err := xtest.Init(x); err != nil {
		return err
	}
	root, at, began := xproto.Setup(x).DefaultScreen(x).Root, image.Pt(-1, -1), time.Now()
	for _, step := range script {
		time.Sleep(step.At - time.Since(began))
		if step.Place != at {
			at = step.Place
			xtest.FakeInput(x, xproto.MotionNotify, 0, 0, root, int16(at.X), int16(at.Y), 0)
		}
		switch {
		case step.Button != 0 && step.Down:
			xtest.FakeInput(x, xproto.ButtonPress, byte(step.Button), 0, root, 0, 0, 0)
		case step.Button != 0:
			xtest.FakeInput(x, xproto.ButtonRelease, byte(step.Button), 0, root, 0, 0, 0)
		}
	}
	_, err = xproto.GetInputFocus(x).Reply()
	return err
}

// Click adds a click of a millisecond, some time after the last step. The mouse
// comes from the next pixel, as a hand's does and a finger does not.
func (s Script) Click(after time.Duration, place image.Point, button Button) Script {
	if len(s) > 0 {
		after += s[len(s)-1].At
	}
	return append(s, Step{At: after, Place: place.Add(image.Pt(1, 0))},
		Step{after, place, button, true}, Step{after + time.Millisecond, place, button, false})
}

// FleetingFlags presses the right button on each place, and leaves for away 3 ms later.
func FleetingFlags(places []image.Point, away image.Point) (s Script) {
	const gap, stay = 23 * time.Millisecond, 3 * time.Millisecond
	for i, place := range places {
		at := time.Duration(i) * gap
		s = append(s, Step{at, place, RightButton, true}, Step{at + stay, away, RightButton, false})
	}
	return s
}

// ClickPairs clicks the places two by two, the presses of a pair 5 ms apart.
func ClickPairs(places []image.Point, button Button) (s Script) {
	for i, place := range places {
		s = s.Click([...]time.Duration{22 * time.Millisecond, 4 * time.Millisecond}[i%2], place, button)
	}
	return s
}
