package shell

import (
	"strings"

	"minemill/game/input"
)

// KeyCap returns what is printed on a key of the player's keyboard, or on a button of their gamepad.
func (e *Env) KeyCap(key input.Key) string { return e.Text.KeyCap(e.legend.Cap(key)) }

// namedKeys are the keys that any message can name, with no argument.
var namedKeys = map[string]input.Key{
	"{padA}": input.PadA, "{padB}": input.PadB, "{padX}": input.PadX, "{padY}": input.PadY,
	"{padLB}": input.PadLB, "{padRB}": input.PadRB, "{padLT}": input.PadLT, "{padRT}": input.PadRT,
	"{padStart}": input.PadStart, "{padSelect}": input.PadSelect, "{ctrl}": "Ctrl",
}

// NameKeys puts what is printed on the keys that a text names, as in {padA}, in their place.
func (e *Env) NameKeys(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	for placeholder, key := range namedKeys {
		text = strings.ReplaceAll(text, placeholder, e.KeyCap(key))
	}
	return text
}

// signNames has the message that names each sign.
var signNames = map[string]string{
	input.SignCross: "pad.sign.cross", input.SignCircle: "pad.sign.circle",
	input.SignSquare: "pad.sign.square", input.SignTriangle: "pad.sign.triangle",
	input.SignMenu: "pad.sign.menu", input.SignView: "pad.sign.view",
	input.SignPlus: "pad.sign.plus", input.SignMinus: "pad.sign.minus",
}

// speechReplacer returns what puts names in place of the signs that a voice would pass over or misread.
func (e *Env) speechReplacer() *strings.Replacer {
	pairs := []string{"Cmd", "Command"}
	for sign, name := range signNames {
		pairs = append(pairs, sign, e.T(name))
	}
	return strings.NewReplacer(pairs...)
}
