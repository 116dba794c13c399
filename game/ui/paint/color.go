package paint

import (
	"image/color"
	"math"

	"minemill/game/geom"
)

// Color is a colour with premultiplied alpha.
type Color = color.RGBA

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}

// White returns the colour that tints nothing, and that a tinted Art is drawn in.
func White() Color { return Hex(0xffffff) }

// Shadow returns black at an opacity from 0 to 1.
func Shadow(opacity float64) Color { return Fade(Hex(0), opacity) }

// Fade returns c at an opacity from 0 to 1.
func Fade(c Color, opacity float64) Color { return Mix(Color{}, c, opacity) }

// Mix returns the colour the share t of the way from a to b.
func Mix(a, b Color, t float64) Color {
	k := int(geom.Clamp(t, 0, 1) * 256)
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(256-k) + int(b)*k) >> 8) }
	return Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Contrast returns the WCAG contrast ratio of two opaque colours, from 1 to 21.
func Contrast(a, b Color) float64 {
	la, lb := luminance(a)+0.05, luminance(b)+0.05
	return max(la, lb) / min(la, lb)
}

func luminance(c Color) float64 {
	linear := func(v uint8) float64 {
		s := float64(v) / 255
		if s <= 0.04045 {
			return s / 12.92
		}
		return math.Pow((s+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
