package device

import (
	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/geom"
	"minemill/game/input"
)

func pads() (all []input.Pad) {
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			all = append(all, standardPad(id))
		} else {
			all = append(all, unknownPad(id))
		}
	}
	return all
}

func standardPad(id ebiten.GamepadID) input.Pad {
	stick := func(x, y ebiten.StandardGamepadAxis) geom.Point {
		return geom.Pt(ebiten.StandardGamepadAxisValue(id, x), ebiten.StandardGamepadAxisValue(id, y))
	}
	pad := input.Pad{
		Left:  stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical),
		Right: stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical),
	}
	for button, key := range [...]input.Key{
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
	} {
		if key != "" && ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button)) {
			pad.Down = append(pad.Down, key)
		}
	}
	return pad
}

// unknownPad reads a pad that has no known layout in the order that most have.
func unknownPad(id ebiten.GamepadID) input.Pad {
	pad := input.Pad{ID: int(id), Unknown: true, Left: geom.Pt(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))}
	usualOrder := []input.Key{input.PadA, input.PadB, input.PadX, input.PadY, input.PadLB, input.PadRB, input.PadSelect, input.PadStart}
	for button, key := range usualOrder {
		if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button)) {
			pad.Down = append(pad.Down, key)
		}
	}
	return pad
}
