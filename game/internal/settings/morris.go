package settings

import "minemill/game/internal/records"

// Morris is the settings of Morris, and the choices last made in it.
type Morris struct {
	Opponent       records.Opponent `toml:"opponent" json:"opponent"`
	Level          records.Opponent `toml:"level" json:"level"` // the last opponent that was not Human
	ComputerStarts bool             `toml:"computer_starts" json:"computerStarts"`
	// OpponentChosen is whether the player has been asked whom to play.
	OpponentChosen bool   `toml:"opponent_chosen" json:"opponentChosen,omitempty"`
	WhiteName      string `toml:"white_name" json:"whiteName,omitempty"` // between two players
	BlackName      string `toml:"black_name" json:"blackName,omitempty"`
}

// LongestName is the most letters in a player's name.
const LongestName = 16

// Names returns the names of two players, by side.
func (m Morris) Names() [2]string { return [2]string{m.WhiteName, m.BlackName} }

func defaultMorris() Morris { return Morris{Opponent: records.Medium, Level: records.Medium} }

func (m Morris) valid() bool {
	return m.Opponent.Known() && m.Level.Known() && m.Level != records.Human
}
