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
func Contrast(a, b Color) float64 { return fullVision.contrast(a, b) }

// ContrastForAll returns the least contrast that two opaque colours have with
// full colour vision, with protanopia and with deuteranopia.
func ContrastForAll(a, b Color) float64 {
	return min(fullVision.contrast(a, b), protanopia.contrast(a, b), deuteranopia.contrast(a, b))
}

// vision is how much red, green and blue light each add to what an eye sees as brightness.
type vision struct{ red, green, blue float64 }

// The last two are WCAG's weights applied to the matrices of Machado, Oliveira
// and Fernandes (2009) at full severity.
var (
	fullVision   = vision{0.2126, 0.7152, 0.0722}
	protanopia   = vision{0.1140, 0.7827, 0.1033}
	deuteranopia = vision{0.2776, 0.6671, 0.0553}
)

func (v vision) contrast(a, b Color) float64 {
	la, lb := v.luminance(a)+0.05, v.luminance(b)+0.05
	return max(la, lb) / min(la, lb)
}

func (v vision) luminance(c Color) float64 {
	return v.red*linear(c.R) + v.green*linear(c.G) + v.blue*linear(c.B)
}

func linear(channel uint8) float64 {
	s := float64(channel) / 255
	if s <= 0.04045 {
		return s / 12.92
	}
	return math.Pow((s+0.055)/1.055, 2.4)
}
