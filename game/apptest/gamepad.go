package apptest

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
)

// Gamepad is one of the made-up gamepads.
type Gamepad struct {
	d  *Driver
	id input.PadID
}

// Rumble is a shaking that the application has asked of a gamepad.
type Rumble struct {
	Pad input.PadID
	input.Rumble
}

func (d *Driver) feel(pad input.PadID, r input.Rumble) { d.Rumbles = append(d.Rumbles, Rumble{pad, r}) }

// Pad returns a gamepad, which is plugged in as an Xbox pad if it is not there. Key presses the buttons of pad 0.
func (d *Driver) Pad(id input.PadID) Gamepad {
	g := Gamepad{d, id}
	if g.index() < 0 {
		return d.PlugIn(id, input.Xbox)
	}
	return g
}

// PlugIn adds a gamepad.
func (d *Driver) PlugIn(id input.PadID, family input.Family) Gamepad {
	d.Window.Input.Pads = append(slices.Clip(d.Window.Input.Pads), input.Pad{ID: id, Family: family})
	d.Tick()
	return Gamepad{d, id}
}

func (g Gamepad) index() int {
	return slices.IndexFunc(g.d.Window.Input.Pads, func(pad input.Pad) bool { return pad.ID == g.id })
}

// change edits the pad's state, and ticks.
func (g Gamepad) change(edit func(*input.Pad)) {
	pads := slices.Clone(g.d.Window.Input.Pads)
	edit(&pads[g.index()])
	g.d.Window.Input.Pads = pads
	g.d.Tick()
}

// Unplug pulls the pad out.
func (g Gamepad) Unplug() {
	i := g.index()
	g.d.Window.Input.Pads = slices.Delete(slices.Clone(g.d.Window.Input.Pads), i, i+1)
	g.d.Tick()
}

// Hold has some buttons down, and all others up.
func (g Gamepad) Hold(buttons ...input.Key) { g.change(func(pad *input.Pad) { pad.Down = buttons }) }

// Press presses and releases buttons, one after the other.
func (g Gamepad) Press(keys ...input.Key) {
	for _, key := range keys {
		g.Hold(key.Buttons()...)
		g.Hold()
	}
}

// Tilt holds the left stick.
func (g Gamepad) Tilt(tilt geom.Point) { g.change(func(pad *input.Pad) { pad.Left = tilt }) }

// TiltRightStick holds the right stick of pad 0.
func (d *Driver) TiltRightStick(tilt geom.Point) {
	d.Pad(0).change(func(pad *input.Pad) { pad.Right = tilt })
}
