package input

import (
	"strings"
	"unicode/utf8"
)

// Family is the make of a gamepad, which decides what is printed on its buttons.
type Family int

// The families. A pad of any other make is taken for an Xbox pad, as most copy its letters.
const (
	Xbox Family = iota
	PlayStation
	Nintendo
)

// The signs on gamepads' buttons that are not letters.
const (
	SignCross    = "✕"
	SignCircle   = "◯"
	SignSquare   = "◻"
	SignTriangle = "△"
	SignMenu     = "☰"
	SignView     = "⧉"
	SignPlus     = "⊕"
	SignMinus    = "⊖"
)

// buttonCaps has what each family prints on the buttons that it does not call as a Key does.
var buttonCaps = map[Family]map[Key]string{
	Xbox: {PadStart: SignMenu, PadSelect: SignView},
	PlayStation: {
		PadA: SignCross, PadB: SignCircle, PadX: SignSquare, PadY: SignTriangle,
		PadLB: "L1", PadRB: "R1", PadLT: "L2", PadRT: "R2", PadStart: "Options", PadSelect: "Share",
	},
	Nintendo: {PadLB: "L", PadRB: "R", PadLT: "ZL", PadRT: "ZR", PadStart: SignPlus, PadSelect: SignMinus},
}

// macCaps has what a Mac's owner presses for the keys that macOS takes: Cmd+M minimises, Cmd+H hides and F11 shows the desktop.
var macCaps = map[Key]string{Ctrl("m"): "Ctrl+M", Ctrl("h"): "Ctrl+H", F11: "Ctrl+Cmd+F"}

// Legend knows what is printed on the player's keys and buttons.
type Legend struct {
	Family Family
	Mac    bool
}

// Cap returns what is printed on a key, as in "F", "Cmd+Z" or "L2+✕".
func (l Legend) Cap(k Key) string {
	if k.OnPad() {
		var caps []string
		for _, button := range k.Buttons() {
			caps = append(caps, l.buttonCap(button))
		}
		return strings.Join(caps, "+")
	}
	if name, taken := macCaps[k]; taken && l.Mac {
		return name
	}
	name := string(k)
	modifier := strings.LastIndex(name[:max(len(name)-1, 0)], "+") + 1
	if utf8.RuneCountInString(name[modifier:]) == 1 {
		name = name[:modifier] + strings.ToUpper(name[modifier:])
	}
	if l.Mac {
		return strings.Replace(name, "Ctrl", "Cmd", 1)
	}
	return name
}

func (l Legend) buttonCap(button Key) string {
	if name, own := buttonCaps[l.Family][button]; own {
		return name
	}
	return strings.TrimPrefix(string(button), padPrefix)
}
