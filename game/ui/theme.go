package ui

import "minemill/game/ui/paint"

// Look is one of the three themes.
type Look int

// The looks.
const (
	Light Look = iota
	Dark
	HighContrast
)

// Theme is the colours of a look. Every ink but OnAccent can be read on
// Background, Card and Raised.
type Theme struct {
	Look Look

	Background paint.Color
	Card       paint.Color
	Raised     paint.Color // what is chosen or hovered, on a card
	Line       paint.Color
	Accent     paint.Color
	Focus      paint.Color

	Ink      paint.Color
	Soft     paint.Color
	OnAccent paint.Color
	Good     paint.Color
	Bad      paint.Color
}

// Measures that every screen shares.
const (
	ControlHeight = 40
	ControlRadius = 10
	CardRadius    = 14
	Gap           = 8
)

// NewTheme returns the colours of a look.
func NewTheme(look Look) *Theme {
	hex := paint.Hex
	switch look {
	case Dark:
		return &Theme{
			Look: look, Background: hex(0x14181f), Card: hex(0x1e242e), Raised: hex(0x323b49), Line: hex(0x323b49),
			Accent: hex(0xf2b544), Focus: hex(0xffd47e),
			Ink: hex(0xe9edf2), Soft: hex(0x9facbd), OnAccent: hex(0x14181f), Good: hex(0x63d99b), Bad: hex(0xff9385),
		}
	case HighContrast:
		return &Theme{
			Look: look, Background: hex(0), Card: hex(0), Raised: hex(0x2b2b2b), Line: hex(0xffffff),
			Accent: hex(0xffe600), Focus: hex(0x40f0ff),
			Ink: hex(0xffffff), Soft: hex(0xe0e0e0), OnAccent: hex(0), Good: hex(0x6dff9e), Bad: hex(0xffb0a6),
		}
	}
	return &Theme{
		Look: Light, Background: hex(0xf3efe7), Card: hex(0xffffff), Raised: hex(0xe6dfd0), Line: hex(0xd9d2c3),
		Accent: hex(0x1d6b5a), Focus: hex(0x0b4fc4),
		Ink: hex(0x20262e), Soft: hex(0x545e6b), OnAccent: hex(0xffffff), Good: hex(0x17693c), Bad: hex(0xb3261e),
	}
}

// LeastContrast returns the contrast that all text has in the theme.
func (t *Theme) LeastContrast() float64 {
	if t.Look == HighContrast {
		return 7
	}
	return 4.5
}

// Ink names a text colour of whichever theme is on.
type Ink int

// The inks.
const (
	PlainInk Ink = iota
	SoftInk
	AccentInk
	OnAccentInk
	GoodInk
	BadInk
)

// Color returns the colour of an ink.
func (t *Theme) Color(ink Ink) paint.Color {
	switch ink {
	case SoftInk:
		return t.Soft
	case AccentInk:
		return t.Accent
	case OnAccentInk:
		return t.OnAccent
	case GoodInk:
		return t.Good
	case BadInk:
		return t.Bad
	}
	return t.Ink
}
