package settings

import "minemill/game/internal/records"

// Morris is the settings of Morris, and the choices last made in it.
type Morris struct {
	Opponent       records.Opponent `toml:"opponent" json:"opponent"`
	Level          records.Opponent `toml:"level" json:"level"` // the last opponent that was not Human
	ComputerStarts bool             `toml:"computer_starts" json:"computerStarts"`
}

func defaultMorris() Morris { return Morris{Opponent: records.Medium, Level: records.Medium} }

func (m Morris) valid() bool {
	return m.Opponent.Known() && m.Level.Known() && m.Level != records.Human
}
