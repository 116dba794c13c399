// Package settings is the player's preferences. Each game adds a Section of its own.
package settings

import (
	"slices"

	"minemill/i18n"
)

// Settings are the player's preferences, and the choices last made.
type Settings struct {
	Language      string     `toml:"language" json:"language"` // one of i18n.Languages, or empty for the system's
	Theme         Theme      `toml:"theme" json:"theme"`
	Sound         bool       `toml:"sound" json:"sound"`
	Volume        int        `toml:"volume" json:"-"` // per cent; it suits one computer, so no export has it
	Rumble        bool       `toml:"rumble" json:"-"` // nor has it this
	ReducedMotion bool       `toml:"reduced_motion" json:"reducedMotion"`
	FullScreen    bool       `toml:"full_screen" json:"fullScreen"`
	HoldToFlag    HoldToFlag `toml:"hold_to_flag" json:"holdToFlag"`
	LongPressMs   int        `toml:"long_press_ms" json:"longPressMs"`
	InterfaceSize int        `toml:"interface_size" json:"interfaceSize"` // per cent
	SpeakAloud    bool       `toml:"speak_aloud" json:"speakAloud"`
	AskToDiscard  bool       `toml:"ask_to_discard" json:"askToDiscard"`
	WindowWidth   int        `toml:"window_width" json:"windowWidth"`
	WindowHeight  int        `toml:"window_height" json:"windowHeight"`
	LessonOffered bool       `toml:"lesson_offered" json:"lessonOffered"` // the first lessons have been announced

	// An array, and not a slice, keeps Settings a value that can be compared.
	sections [maxSections]Section
}

// Theme is a choice of colours.
type Theme string

// The themes.
const (
	SystemTheme       Theme = "system"
	LightTheme        Theme = "light"
	DarkTheme         Theme = "dark"
	HighContrastTheme Theme = "high-contrast"
)

// HoldToFlag says when a long press sets a flag.
type HoldToFlag string

// With HoldAuto it does so only for a finger.
const (
	HoldAuto HoldToFlag = "auto"
	HoldOn   HoldToFlag = "on"
	HoldOff  HoldToFlag = "off"
)

// The ranges that numeric settings are held to.
const (
	MaxVolume        = 100
	MinLongPressMs   = 150
	MaxLongPressMs   = 2000
	MinInterfaceSize = 100
	MaxInterfaceSize = 200
	MinWindowWidth   = 360
	MinWindowHeight  = 560
	maxWindowSide    = 16384
)

// Default returns the settings of a new player, given each game's defaults.
func Default(sections ...Section) Settings {
	s := Settings{
		Theme:         SystemTheme,
		Sound:         true,
		Volume:        MaxVolume,
		Rumble:        true,
		HoldToFlag:    HoldAuto,
		LongPressMs:   400,
		InterfaceSize: 100,
		AskToDiscard:  true,
		WindowWidth:   1120,
		WindowHeight:  740,
	}
	for _, section := range sections {
		s = s.With(section)
	}
	return s
}

// Clamped returns the settings with each number held to its range.
func (s Settings) Clamped() Settings {
	s.Volume = min(max(s.Volume, 0), MaxVolume)
	s.LongPressMs = min(max(s.LongPressMs, MinLongPressMs), MaxLongPressMs)
	s.InterfaceSize = min(max(s.InterfaceSize, MinInterfaceSize), MaxInterfaceSize)
	s.WindowWidth = min(max(s.WindowWidth, MinWindowWidth), maxWindowSide)
	s.WindowHeight = min(max(s.WindowHeight, MinWindowHeight), maxWindowSide)
	for i, section := range s.sections {
		if bounded, ok := section.(Bounded); ok {
			s.sections[i] = bounded.Clamped()
		}
	}
	return s
}

// valid reports whether each choice is one that the game offers.
func (s Settings) valid() bool {
	return (s.Language == "" || slices.Contains(i18n.Languages(), i18n.Language(s.Language))) &&
		slices.Contains([]Theme{SystemTheme, LightTheme, DarkTheme, HighContrastTheme}, s.Theme) &&
		slices.Contains([]HoldToFlag{HoldAuto, HoldOn, HoldOff}, s.HoldToFlag) &&
		!slices.ContainsFunc(s.Sections(), func(section Section) bool { return !section.Valid() })
}
