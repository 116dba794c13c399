package device

import (
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/geom"
	"minemill/game/input"
)

// gamepads has what was found out about each of Ebitengine's pads as it was plugged in.
type gamepads map[padIdentity]padModel

// padIdentity tells a pad from a later one that gets its ID.
type padIdentity struct {
	id    ebiten.GamepadID
	sdlID string
}

// poll returns the state of every pad.
func (g *gamepads) poll() (pads []input.Pad) {
	plugged := gamepads{}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		identity := padIdentity{id, ebiten.GamepadSDLID(id)}
		model, known := (*g)[identity]
		if !known {
			model = describe(id).model(os.DirFS("/sys/class/input"))
		}
		plugged[identity] = model
		switch {
		case model.impostor:
		case model.standard:
			pads = append(pads, standardPad(id, model))
		default:
			pads = append(pads, unknownPad(id))
		}
	}
	*g = plugged
	return pads
}

func describe(id ebiten.GamepadID) padDescription {
	return padDescription{
		name: ebiten.GamepadName(id), sdlID: ebiten.GamepadSDLID(id), standard: ebiten.IsStandardGamepadLayoutAvailable(id),
		axes: ebiten.GamepadAxisCount(id), buttons: ebiten.GamepadButtonCount(id),
	}
}

// standardButtons has the button at each place of an Xbox pad.
var standardButtons = [...]input.Key{
	ebiten.StandardGamepadButtonRightBottom:      input.PadA,
	ebiten.StandardGamepadButtonRightRight:       input.PadB,
	ebiten.StandardGamepadButtonRightLeft:        input.PadX,
	ebiten.StandardGamepadButtonRightTop:         input.PadY,
	ebiten.StandardGamepadButtonFrontTopLeft:     input.PadLB,
	ebiten.StandardGamepadButtonFrontTopRight:    input.PadRB,
	ebiten.StandardGamepadButtonFrontBottomLeft:  input.PadLT,
	ebiten.StandardGamepadButtonFrontBottomRight: input.PadRT,
	ebiten.StandardGamepadButtonCenterLeft:       input.PadSelect,
	ebiten.StandardGamepadButtonCenterRight:      input.PadStart,
	ebiten.StandardGamepadButtonLeftTop:          input.PadUp,
	ebiten.StandardGamepadButtonLeftBottom:       input.PadDown,
	ebiten.StandardGamepadButtonLeftLeft:         input.PadLeft,
	ebiten.StandardGamepadButtonLeftRight:        input.PadRight,
}

func standardPad(id ebiten.GamepadID, model padModel) input.Pad {
	stick := func(x, y ebiten.StandardGamepadAxis) geom.Point {
		return geom.Pt(ebiten.StandardGamepadAxisValue(id, x), ebiten.StandardGamepadAxisValue(id, y))
	}
	pad := input.Pad{
		ID: input.PadID(id), Family: model.family,
		Left:  stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical),
		Right: stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical),
	}
	for button, key := range standardButtons {
		if key != "" && ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button)) {
			pad.Down = append(pad.Down, model.button(key))
		}
	}
	return pad
}

// unknownPad reads a pad that has no known layout in the order that most have.
func unknownPad(id ebiten.GamepadID) input.Pad {
	pad := input.Pad{ID: input.PadID(id), Unknown: true, Left: geom.Pt(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))}
	usualOrder := []input.Key{input.PadA, input.PadB, input.PadX, input.PadY, input.PadLB, input.PadRB, input.PadSelect, input.PadStart}
	for button, key := range usualOrder {
		if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button)) {
			pad.Down = append(pad.Down, key)
		}
	}
	return pad
}

// Rumble shakes a pad, if Ebitengine can shake that pad on this system.
func Rumble(pad input.PadID, r input.Rumble) {
	options := ebiten.VibrateGamepadOptions{Duration: r.Length, StrongMagnitude: r.Heavy, WeakMagnitude: r.Light}
	ebiten.VibrateGamepad(ebiten.GamepadID(pad), &options)
}
