package ui

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/ui/paint"
)

// Caps returns what is printed on a key or a gamepad's button.
type Caps func(input.Key) string

const (
	capPad      = 6
	capHeight   = 20
	capTextSize = 12
)

// promptFor returns the first of the keys that a device has. A mouse player
// has a keyboard at hand; a finger has no keys.
func promptFor(device input.Device, keys []input.Key) (input.Key, bool) {
	for _, key := range keys {
		if device != input.Touch && key.OnPad() == (device == input.Gamepad) {
			return key, true
		}
	}
	return "", false
}

// showsPrompts reports whether the player has any use for badges of keys.
func (p *Painter) showsPrompts() bool { return p.Device == input.Gamepad || p.KeyUsed }

// promptOf returns the text of a button's badge, or "" if it has none. Two of a gamepad's buttons
// together are a short cut, which only menus and the page of controls show.
func (p *Painter) promptOf(w *Widget) string {
	key, ok := promptFor(p.Device, w.keys)
	if !ok || w.Disabled || !p.showsPrompts() || key.OnPad() && len(key.Buttons()) > 1 {
		return ""
	}
	return p.Caps(key)
}

func capWidth(text string) float64 {
	width := paint.Font{Size: capTextSize}.Width(text)
	if width < capHeight-capPad {
		return capHeight
	}
	return width + 2*capPad
}

// keyCap paints a badge, which is round for a gamepad.
func (p *Painter) keyCap(r geom.Rect, text string, ink paint.Color) {
	radius := 5.0
	if p.Device == input.Gamepad {
		radius = capHeight / 2
	}
	p.Outline(r, radius, 1, paint.Fade(ink, 0.5))
	p.Text(text, r.Center(), paint.Font{Size: capTextSize}, paint.Center, ink)
}

// cornerCap hangs a gamepad's badge on the lower edge of a button that has no room for it inside.
func (p *Painter) cornerCap(button geom.Rect, text string) {
	if text == "" || p.Device != input.Gamepad {
		return
	}
	const height, overhang = 16, 6
	r := geom.R(0, button.Bottom()+overhang-height, capWidth(text), height)
	r.X = button.Right() + 2 - r.W
	if r.W > button.W {
		r.X = button.Center().X - r.W/2
	}
	p.Round(r, height/2, p.Theme.Ink)
	p.Text(text, r.Center(), paint.Font{Size: capTextSize}, paint.Center, p.Theme.Card)
}
