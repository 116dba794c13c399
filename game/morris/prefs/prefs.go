// Package prefs is the settings of Nine Men's Morris.
package prefs

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/game/settings"
	"minemill/morris"
)

// Settings is the settings of Morris, and the choices last made in it.
type Settings struct {
	Opponent       history.Opponent `toml:"opponent" json:"opponent"`
	Level          history.Opponent `toml:"level" json:"level"`                 // the last opponent that was not Human
	Strength       ai.Rating        `toml:"strength" json:"strength,omitempty"` // of the opponent history.Rated
	ComputerStarts bool             `toml:"computer_starts" json:"computerStarts"`
	// OpponentChosen is whether an opponent has been set, and is not just the default.
	OpponentChosen bool         `toml:"opponent_chosen" json:"opponentChosen,omitempty"`
	WhiteName      string       `toml:"white_name" json:"whiteName,omitempty"` // between two players
	BlackName      string       `toml:"black_name" json:"blackName,omitempty"`
	Handicap       Handicap     `toml:"handicap" json:"handicap,omitempty"` // between two players
	Rules          morris.Rules `toml:"rules" json:"rules,omitzero"`
	TimeControl    TimeControl  `toml:"clock" json:"clock,omitempty"`

	Board       Board `toml:"board" json:"board,omitempty"`
	MoveList    bool  `toml:"move_list" json:"moveList,omitempty"`
	Coordinates bool  `toml:"coordinates" json:"coordinates,omitempty"`
	MillWarning bool  `toml:"mill_warning" json:"millWarning,omitempty"`
	// FullReview is whether a game played here is reviewed on the whole analysis board.
	FullReview bool `toml:"full_review" json:"fullReview,omitempty"`
}

// Board is what the board is made of.
type Board string

// The boards.
const (
	Wood  Board = "wood"
	Stone Board = "stone"
)

// LongestName is the most letters in a player's name.
const LongestName = 16

// TimeControl is the minutes that each side starts with, and the seconds that a
// move adds, as in "5+3".
type TimeControl string

// NoClock is the time control of a game with all the time in the world.
const NoClock TimeControl = ""

// TimeControls returns the usual ones.
func TimeControls() []TimeControl { return []TimeControl{NoClock, "1+2", "3+2", "5+3", "10+5"} }

// longestControl is the most minutes, and the most seconds for a move.
const longestControl = 999

// NewTimeControl returns so many minutes each, and so many seconds for each move.
func NewTimeControl(minutes, seconds int) TimeControl {
	return TimeControl(fmt.Sprintf("%d+%d", minutes, seconds))
}

// Parts returns the minutes and the seconds, which are zero with no clock.
func (c TimeControl) Parts() (minutes, seconds int) {
	before, after, _ := strings.Cut(string(c), "+")
	minutes, _ = strconv.Atoi(before)
	seconds, _ = strconv.Atoi(after)
	return minutes, seconds
}

func (c TimeControl) valid() bool {
	minutes, seconds := c.Parts()
	inRange := minutes >= 1 && seconds >= 0 && max(minutes, seconds) <= longestControl
	return c == NoClock || inRange && c == NewTimeControl(minutes, seconds)
}

// Clock returns the clock at the start of a game.
func (c TimeControl) Clock() history.Clock {
	minutes, seconds := c.Parts()
	base, increment := time.Duration(minutes)*time.Minute, time.Duration(seconds)*time.Second
	return history.Clock{Base: base, Increment: increment, White: base, Black: base}
}

// Default returns the settings of a new player.
func Default() Settings {
	return Settings{Opponent: history.Medium, Level: history.Medium, Strength: ai.FirstRating, Board: Wood}
}

// Of returns the game's part of the settings.
func Of(all settings.Settings) Settings { return settings.Of[Settings](all) }

// Choose sets the opponent of new games.
func (s *Settings) Choose(opponent history.Opponent) {
	s.Opponent = opponent
	s.OpponentChosen = true
	if opponent != history.Human {
		s.Level = opponent
	}
}

// Valid reports whether each choice is one that the game offers.
func (s Settings) Valid() bool {
	opponents := s.Opponent.Known() && s.Level.Known() && s.Level != history.Human
	return opponents && s.TimeControl.valid() && (s.Board == Wood || s.Board == Stone)
}

// Clamped returns the settings with each number held to its range.
func (s Settings) Clamped() settings.Section {
	s.Strength = min(max(s.Strength, ai.MinRating), ai.MaxRating)
	s.Handicap = min(max(s.Handicap, -LargestHandicap), LargestHandicap)
	return s
}
