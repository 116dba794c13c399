package settings

import (
	"slices"
	"strings"
	"time"

	"minemill/ai"
	"minemill/game/internal/records"
	"minemill/morris"
)

// Morris is the settings of Morris, and the choices last made in it.
type Morris struct {
	Opponent       records.Opponent `toml:"opponent" json:"opponent"`
	Level          records.Opponent `toml:"level" json:"level"`                 // the last opponent that was not Human
	Strength       ai.Rating        `toml:"strength" json:"strength,omitempty"` // of the opponent records.Rated
	ComputerStarts bool             `toml:"computer_starts" json:"computerStarts"`
	// OpponentChosen is whether the player has been asked whom to play.
	OpponentChosen bool         `toml:"opponent_chosen" json:"opponentChosen,omitempty"`
	WhiteName      string       `toml:"white_name" json:"whiteName,omitempty"` // between two players
	BlackName      string       `toml:"black_name" json:"blackName,omitempty"`
	Rules          morris.Rules `toml:"rules" json:"rules,omitzero"`
	TimeControl    TimeControl  `toml:"clock" json:"clock,omitempty"`
}

// LongestName is the most letters in a player's name.
const LongestName = 16

// TimeControl is the minutes that each side starts with, and the seconds that a
// move adds, as in "5+3".
type TimeControl string

// NoClock is the time control of a game with all the time in the world.
const NoClock TimeControl = ""

// TimeControls returns those that can be chosen.
func TimeControls() []TimeControl { return []TimeControl{NoClock, "1+2", "3+2", "5+3", "10+5"} }

// Clock returns the clock at the start of a game.
func (c TimeControl) Clock() records.Clock {
	minutes, seconds, _ := strings.Cut(string(c), "+")
	base, _ := time.ParseDuration(minutes + "m")
	increment, _ := time.ParseDuration(seconds + "s")
	return records.Clock{Base: base, Increment: increment, White: base, Black: base}
}

func defaultMorris() Morris {
	return Morris{Opponent: records.Medium, Level: records.Medium, Strength: ai.FirstRating}
}

func (m Morris) valid() bool {
	return m.Opponent.Known() && m.Level.Known() && m.Level != records.Human &&
		ai.MinRating <= m.Strength && m.Strength <= ai.MaxRating && slices.Contains(TimeControls(), m.TimeControl)
}
