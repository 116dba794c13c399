// Package prefs is the settings of Minesweeper.
package prefs

import (
	"math"

	"minemill/game/mines/history"
	"minemill/game/settings"
	"minemill/minesweeper"
)

// Settings is the settings of Minesweeper, and the choices last made in it.
type Settings struct {
	QuestionMarks bool         `toml:"question_marks" json:"questionMarks"`
	MinesSize     history.Size `toml:"mines_size" json:"minesSize"`
	CustomSize    history.Size `toml:"custom_size" json:"customSize"`
	NoGuess       bool         `toml:"no_guess" json:"noGuess"`
	// BoardKind counts only for the kinds that NoGuess cannot tell.
	BoardKind  minesweeper.BoardKind `toml:"board_kind" json:"boardKind,omitzero"`
	PlayerName string                `toml:"player_name" json:"playerName,omitempty"` // for saved replays
	FlagMode   bool                  `toml:"flag_mode" json:"flagMode"`

	CellSize     int     `toml:"cell_size" json:"cellSize"` // in screen pixels, or 0 to fit the window
	Zoom         float64 `toml:"zoom" json:"zoom"`          // what the size of a cell is multiplied by
	Skin         Skin    `toml:"skin" json:"skin"`
	LeftChord    bool    `toml:"left_chord" json:"leftChord"`               // a left click on a number chords
	AutoFlag     bool    `toml:"auto_flag" json:"autoFlag"`                 // a chord on a number flags its obvious mines
	HoldPointer  bool    `toml:"hold_pointer" json:"holdPointer,omitempty"` // inside the board, during a game
	AutoRestart  bool    `toml:"auto_restart" json:"autoRestart,omitempty"` // after an early loss
	AllFigures   bool    `toml:"all_figures" json:"allFigures"`
	MinesDetails bool    `toml:"mines_details" json:"minesDetails"` // a result shows its figures and the coach
	MinesKeys    Keys    `toml:"mines_keys" json:"minesKeys"`
}

// Skin is a way to draw the Minesweeper board.
type Skin string

// The skins.
const (
	ModernSkin  Skin = "modern" // the meadow
	BlueSkin    Skin = "blue"
	ClassicSkin Skin = "classic"
)

// The ranges of a fixed cell size and of the zoom.
const (
	MinCellSize = 8
	MaxCellSize = 96
	MinZoom     = 0.05
	MaxZoom     = 20.0
)

// LongestName is the most letters that can be typed as the player's name.
const LongestName = 40

// Default returns the settings of a new player.
func Default() Settings {
	return Settings{
		MinesSize:  history.Size{Size: minesweeper.Beginner()},
		CustomSize: history.Size{Size: minesweeper.Size{Width: 24, Height: 20, Mines: 80}},
		Zoom:       1,
		Skin:       ModernSkin,
		LeftChord:  true,
		MinesKeys:  DefaultKeys(),
	}
}

// Of returns the game's part of the settings.
func Of(all settings.Settings) Settings { return settings.Of[Settings](all) }

// Board returns the kind of game that the player last asked for.
func (s Settings) Board() history.Board {
	board := history.Board{Size: s.MinesSize.Size}
	switch {
	case s.BoardKind == minesweeper.HardLogic || s.BoardKind == minesweeper.Tournament:
		board.Kind = s.BoardKind
	case s.NoGuess:
		board.Kind = minesweeper.NoGuess
	}
	return board
}

// WithBoard returns the settings with a choice of board.
func (s Settings) WithBoard(board history.Board) Settings {
	s.MinesSize.Size = board.Size
	s.BoardKind = board.Kind
	s.NoGuess = board.Kind.NeedsNoGuess()
	return s
}

// Valid reports whether each choice is one that the game offers.
func (s Settings) Valid() bool {
	return s.MinesSize.CheckNew() == nil && s.CustomSize.CheckNew() == nil &&
		!math.IsNaN(s.Zoom) && (s.Skin == ModernSkin || s.Skin == BlueSkin || s.Skin == ClassicSkin)
}

// Clamped returns the settings with each number held to its range.
func (s Settings) Clamped() settings.Section {
	if s.CellSize != 0 {
		s.CellSize = min(max(s.CellSize, MinCellSize), MaxCellSize)
	}
	s.Zoom = min(max(s.Zoom, MinZoom), MaxZoom)
	return s
}
