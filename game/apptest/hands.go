package apptest

import (
	"strings"
	"testing/fstest"
	"time"
	"unicode"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/ui"
)

// hands are the made-up mouse and fingers.
type hands struct {
	mouse   geom.Point // in screen pixels
	fingers int        // how many are on the screen
}

// Key presses and releases keys or gamepad buttons, one after the other.
func (d *Driver) Key(keys ...input.Key) {
	for _, key := range keys {
		if key.OnPad() {
			d.Pad(0).Press(key)
		} else {
			d.keyboardKey(key)
		}
	}
}

func (d *Driver) keyboardKey(key input.Key) {
	name, control := strings.CutPrefix(string(key), "Ctrl+")
	name, shift := strings.CutPrefix(name, "Shift+")
	e := input.Event{Kind: input.KeyDown, Key: input.Key(name), Control: control, Shift: shift}
	if r, types := e.Key.Char(); types {
		e.Key = input.Key(unicode.ToLower(r))
		e.Char = r
		if shift {
			e.Char = unicode.ToUpper(r)
		}
	}
	d.send(e)
	d.send(input.Event{Kind: input.KeyUp, Key: e.Key})
	d.Tick()
}

// send adds an event to the next tick.
func (d *Driver) send(e input.Event) {
	e.Time = d.Now().Add(TickLength)
	d.Window.Input.Events = append(d.Window.Input.Events, e)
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
	d.JumpTo(at)
	d.Tick()
	d.Pass(80 * time.Millisecond)
}

// Press puts a mouse button down.
func (d *Driver) Press(button input.Buttons) { d.setButtons(input.ButtonDown, button) }

// Release lets a mouse button up.
func (d *Driver) Release(button input.Buttons) { d.setButtons(input.ButtonUp, button) }

func (d *Driver) setButtons(kind input.EventKind, buttons input.Buttons) {
	for _, button := range []input.Buttons{input.Right, input.Left, input.Middle} {
		if buttons&button != 0 {
			d.send(input.Event{Kind: kind, At: d.hands.mouse, Button: button})
		}
	}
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
	for i := len(places); i < d.hands.fingers; i++ {
		d.send(input.Event{Kind: input.FingerUp, Finger: i})
	}
	for i, at := range places {
		e := input.Event{Kind: input.FingerMoved, Finger: i, At: at.Mul(d.Scale())}
		if i >= d.hands.fingers {
			e.Kind = input.FingerDown
		}
		d.send(e)
	}
	d.hands.fingers = len(places)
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
	in.Events = nil
	if frame, changed := d.Frame(); changed {
		d.frame = frame
	}
}

// Now returns the time on the application's clock.
func (d *Driver) Now() time.Time { return d.Window.Input.Now }

// SetFocused gives the window the keyboard, or gives it to another.
func (d *Driver) SetFocused(focused bool) {
	d.Window.Input.Unfocused = !focused
	d.Tick()
}

// JumpTo puts the mouse at a place with no way there, as a finger that arrives as
// the mouse does. A Press is to follow.
func (d *Driver) JumpTo(at geom.Point) {
	d.hands.mouse = at.Mul(d.Scale())
	d.send(input.Event{Kind: input.MouseMoved, At: d.hands.mouse, MaybeFinger: true})
}

// Wheel turns the mouse wheel by some notches, with or without Control.
func (d *Driver) Wheel(notches float64, control bool) {
	d.send(input.Event{Kind: input.WheelTurned, At: d.hands.mouse, Notches: geom.Pt(0, notches), Control: control})
	d.Tick()
}

// Choose clicks the control that has a label, such as a row of a menu.
func (d *Driver) Choose(label string) {
	d.t.Helper()
	id := ""
	d.Widgets().Root().Walk(func(w *ui.Widget) {
		if w.Focusable && w.Label == label && id == "" {
			id = w.ID
		}
	})
	if id == "" {
		d.t.Fatalf("no control is named %q; the screen has:\n%s", label, d.Text())
	}
	d.Click(id)
}

// Fill clicks a field, and types a text in place of what it holds.
func (d *Driver) Fill(id, text string) {
	d.t.Helper()
	d.Click(id)
	d.Key(input.Ctrl("a"), input.Backspace)
	d.Type(text)
}
