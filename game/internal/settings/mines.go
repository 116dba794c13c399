package settings

import (
	"minemill/game/internal/records"
	"minemill/minesweeper"
)

// Mines is the settings of Minesweeper, and the choices last made in it.
type Mines struct {
	QuestionMarks bool         `toml:"question_marks" json:"questionMarks"`
	MinesSize     records.Size `toml:"mines_size" json:"minesSize"`
	CustomSize    records.Size `toml:"custom_size" json:"customSize"`
	NoGuess       bool         `toml:"no_guess" json:"noGuess"`
	FlagMode      bool         `toml:"flag_mode" json:"flagMode"`
}

func defaultMines() Mines {
	return Mines{
		MinesSize:  records.Size{Size: minesweeper.Beginner()},
		CustomSize: records.Size{Size: minesweeper.Size{Width: 24, Height: 20, Mines: 80}},
	}
}

func (m Mines) valid() bool { return m.MinesSize.CheckNew() == nil && m.CustomSize.CheckNew() == nil }
