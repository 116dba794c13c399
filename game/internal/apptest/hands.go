package apptest

import (
	"strings"
	"testing/fstest"
	"time"
	"unicode"

	"minemill/game/internal/geom"
	"minemill/game/internal/input"
)

// hands is where the made-up mouse and fingers are, in screen pixels.
type hands struct {
	mouse   geom.Point
	fingers []geom.Point
}

// Key presses and releases keys or gamepad buttons, one after the other.
func (d *Driver) Key(keys ...input.Key) {
	for _, key := range keys {
		if key.OnPad() {
			d.padButton(key)
		} else {
			d.keyboardKey(key)
		}
	}
}

func (d *Driver) keyboardKey(key input.Key) {
	state := &d.Window.Input.Keys
	name, control := strings.CutPrefix(string(key), "Ctrl+")
	name, shift := strings.CutPrefix(name, "Shift+")
	*state = input.KeyState{Control: control, Shift: shift}
	if r, types := input.Key(name).Char(); types && !control {
		if shift {
			r = unicode.ToUpper(r)
		}
		state.Typed = []rune{r}
	} else {
		state.Pressed = []input.Key{input.Key(name)}
	}
	d.Tick()
	*state = input.KeyState{}
}

func (d *Driver) padButton(key input.Key) {
	var pad input.Pad
	for name := range strings.SplitSeq(key.Cap(), "+") {
		pad.Down = append(pad.Down, input.Key("Pad "+name))
	}
	d.Window.Input.Pads = []input.Pad{pad}
	d.Tick()
	d.Window.Input.Pads = []input.Pad{{}}
	d.Tick()
}

// Type types a text.
func (d *Driver) Type(text string) {
	for _, r := range text {
		if r == ' ' {
			d.Key(input.Space)
		} else {
			d.Key(input.Key(r))
		}
	}
}

// MoveTo moves the mouse to a place in interface pixels, and rests there as a hand does.
func (d *Driver) MoveTo(at geom.Point) {
	d.mouse().At = at.Mul(d.Scale())
	d.Tick()
	d.Pass(80 * time.Millisecond)
}

// Press puts a mouse button down.
func (d *Driver) Press(button input.Buttons) {
	d.mouse().Down |= button
	d.mouse().Pressed = button
	d.Tick()
}

// Release lets a mouse button up.
func (d *Driver) Release(button input.Buttons) {
	d.mouse().Down &^= button
	d.mouse().Released = button
	d.Tick()
}

// ClickAt clicks a mouse button at a place.
func (d *Driver) ClickAt(at geom.Point, button input.Buttons) {
	d.MoveTo(at)
	d.Press(button)
	d.Release(button)
}

// Click scrolls a widget into view and clicks it.
func (d *Driver) Click(id string) {
	d.t.Helper()
	d.Widgets().Reveal(d.Widget(id))
	d.ClickAt(d.Widget(id).Rect.Center(), input.Left)
}

// Touch puts fingers on the screen, or moves those that are there. With no
// places it lifts them.
func (d *Driver) Touch(places ...geom.Point) {
	d.Window.Input.Touches = nil
	for i, at := range places {
		d.Window.Input.Touches = append(d.Window.Input.Touches, input.Finger{ID: i, At: at.Mul(d.Scale())})
	}
	d.Tick()
}

// TapAt taps a place with a finger.
func (d *Driver) TapAt(at geom.Point) {
	d.Touch(at)
	d.Touch()
}

// DropFile drops a file on the window. It is read in the background.
func (d *Driver) DropFile(name, content string) {
	d.Drop(fstest.MapFS{name: {Data: []byte(content)}})
}

// Tick runs one Update and one Draw.
func (d *Driver) Tick() {
	in := &d.Window.Input
	in.Now = in.Now.Add(TickLength)
	d.Update(d.Window)
	in.Mouse.Pressed, in.Mouse.Released, in.Mouse.Wheel = 0, 0, geom.Point{}
	in.Keys.Pressed, in.Keys.Typed = nil, nil
	if frame, changed := d.Frame(); changed {
		d.frame = frame
	}
}

// mouse returns the made-up mouse.
func (d *Driver) mouse() *input.MouseState { return &d.Window.Input.Mouse }

// Now returns the time on the application's clock.
func (d *Driver) Now() time.Time { return d.Window.Input.Now }

// SetFocused gives the window the keyboard, or gives it to another.
func (d *Driver) SetFocused(focused bool) {
	d.Window.Input.Unfocused = !focused
	d.Tick()
}

// JumpTo puts the mouse at a place with no way there, as a finger that arrives as
// the mouse does. A Press is to follow.
func (d *Driver) JumpTo(at geom.Point) { d.mouse().At = at.Mul(d.Scale()) }

// Wheel turns the mouse wheel by some notches, with or without Control.
func (d *Driver) Wheel(notches float64, control bool) {
	d.mouse().Wheel.Y, d.Window.Input.Keys.Control = notches, control
	d.Tick()
	d.Window.Input.Keys.Control = false
}

// TiltRightStick holds the gamepad's right stick.
func (d *Driver) TiltRightStick(tilt geom.Point) {
	d.Window.Input.Pads = []input.Pad{{Right: tilt}}
	d.Tick()
}
