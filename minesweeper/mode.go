package minesweeper

// Mode is the kind of game that a replay is of. The values are stored in replays.
type Mode uint8

// The modes. Those from KnownBoardMode on are helped.
const (
	UnstatedMode   Mode = iota // the file does not say, or the replay was stored without its mode
	TournamentMode             // only the first cell is safe, as in the classic game
	OrdinaryMode               // the first click opens an area
	NoGuessMode                // the board can be solved without guessing
	DensityMode                // as TournamentMode, with the mines chosen for a density record

	KnownBoardMode    // the player had seen the board before
	PracticeMode      // an exercise, or a game that starts partly open
	CheatMode         // another program's aids were on
	ForgivingMode     // mines move to spare a guess, or to punish one
	UnfairMode        // a win that its own program does not call fair
	OtherMode         // the file names a mode that is none of these
	HelpedMode        // played here, with help
	HelpedNoGuessMode // as NoGuessMode, with help

	lastMode = HelpedNoGuessMode
)

// Helped reports whether a win in this mode must not pass for a plain win.
func (m Mode) Helped() bool { return m >= KnownBoardMode }

// NoGuess reports whether the board was made to be solved without guessing.
func (m Mode) NoGuess() bool { return m == NoGuessMode || m == HelpedNoGuessMode }

// WithHelp returns the mode of the same game once the player has had help.
func (m Mode) WithHelp() Mode {
	switch {
	case m.Helped():
		return m
	case m.NoGuess():
		return HelpedNoGuessMode
	}
	return HelpedMode
}
