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
	Raised     paint.Color // what is selected or hovered, on a card
	Chosen     paint.Color // the option that is chosen
	Line       paint.Color
	Accent     paint.Color
	Focus      paint.Color
	Danger     paint.Color // a button that destroys

	Ink      paint.Color
	Soft     paint.Color
	OnAccent paint.Color
	Good     paint.Color
	Bad      paint.Color
	OnDanger paint.Color

	Field FieldColors
}

// FieldColors is the colours of a minefield. Grass and Sand alternate as a chessboard's squares do.
type FieldColors struct {
	Grass, Sand [2]paint.Color
	Hedge       paint.Color    // the frame round the field
	OnGrass     paint.Color    // text and rings on a covered cell
	Numbers     [9]paint.Color // on the sand, by the number of mines
}

func dayField() FieldColors {
	hex := paint.Hex
	return FieldColors{
		Grass: [2]paint.Color{hex(0x8cc55e), hex(0x80ba54)}, Sand: [2]paint.Color{hex(0xf6eac9), hex(0xeddeb7)},
		Hedge: hex(0x56913a), OnGrass: hex(0x14240f),
		Numbers: [9]paint.Color{
			1: hex(0x1450b8), hex(0x17672c), hex(0xb01f18), hex(0x5f2a9c), hex(0x84400a), hex(0x07626b), hex(0x23272e), hex(0x575c62),
		},
	}
}

func nightField() FieldColors {
	hex := paint.Hex
	return FieldColors{
		Grass: [2]paint.Color{hex(0x397461), hex(0x326a58)}, Sand: [2]paint.Color{hex(0x252c37), hex(0x1e252f)},
		Hedge: hex(0x245043), OnGrass: hex(0xffffff), Numbers: lightNumbers(),
	}
}

func plainField() FieldColors {
	hex := paint.Hex
	return FieldColors{
		Grass: [2]paint.Color{hex(0x585858), hex(0x585858)}, Sand: [2]paint.Color{hex(0), hex(0)},
		Hedge: hex(0xffffff), OnGrass: hex(0xffffff), Numbers: lightNumbers(),
	}
}

func lightNumbers() [9]paint.Color {
	hex := paint.Hex
	return [9]paint.Color{
		1: hex(0x7db8ff), hex(0x6fdc94), hex(0xff8f80), hex(0xc9a4ff), hex(0xffc266), hex(0x62dde0), hex(0xeef1f5), hex(0xb1bdcc),
	}
}

// Measures that every screen shares.
const (
	ControlHeight = 40
	ControlRadius = 12
	CardRadius    = 18
	Gap           = 8
)

// NewTheme returns the colours of a look.
func NewTheme(look Look) *Theme {
	hex := paint.Hex
	switch look {
	case Dark:
		return &Theme{
			Look: look, Background: hex(0x151c2b), Card: hex(0x212b39), Raised: hex(0x313e4f), Line: hex(0x3b495c),
			Accent: hex(0xf2b544), Focus: hex(0xffd47e), Danger: hex(0xc4352a), OnDanger: hex(0xffffff),
			Ink: hex(0xeef1f5), Soft: hex(0xb1bdcc), OnAccent: hex(0x14181f), Good: hex(0x63d99b), Bad: hex(0xff9c8f),
			Chosen: hex(0x383a38), Field: nightField(),
		}
	case HighContrast:
		return &Theme{
			Look: look, Background: hex(0), Card: hex(0), Raised: hex(0x2b2b2b), Line: hex(0xffffff),
			Accent: hex(0xffe600), Focus: hex(0x40f0ff), Danger: hex(0xffb0a6), OnDanger: hex(0),
			Ink: hex(0xffffff), Soft: hex(0xe0e0e0), OnAccent: hex(0), Good: hex(0x6dff9e), Bad: hex(0xffb0a6),
			Chosen: hex(0x2b2b2b), Field: plainField(),
		}
	}
	return &Theme{
		Look: Light, Background: hex(0xf5f0e1), Card: hex(0xfffdf7), Raised: hex(0xede6d2), Line: hex(0xddd3ba),
		Accent: hex(0x175f45), Focus: hex(0x0b4fc4), Danger: hex(0xb92d22), OnDanger: hex(0xffffff),
		Ink: hex(0x232c26), Soft: hex(0x49554c), OnAccent: hex(0xffffff), Good: hex(0x145f31), Bad: hex(0xa01c14),
		Chosen: hex(0xe4f1d6), Field: dayField(),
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
