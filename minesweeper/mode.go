package minesweeper

// Mode is the kind of game that a replay is of. The values are stored in replays.
type Mode uint8

// The modes. Those from KnownBoardMode to HelpedHardLogicMode are helped.
const (
	UnstatedMode   Mode = iota // the file does not say, or the replay was stored without its mode
	TournamentMode             // only the first cell is safe, as in the classic game
	OrdinaryMode               // the first click opens an area
	NoGuessMode                // the board can be solved without guessing
	DensityMode                // as TournamentMode, with the mines chosen for a density record

	KnownBoardMode      // the player had seen the board before
	PracticeMode        // an exercise, or a game that starts partly open
	CheatMode           // another program's aids were on
	ForgivingMode       // mines move to spare a guess, or to punish one
	UnfairMode          // as TournamentMode, but its own program does not call it fair
	OtherMode           // the file names a mode that is none of these
	HelpedMode          // as OrdinaryMode, with help
	HelpedNoGuessMode   // as NoGuessMode, with help
	HelpedHardLogicMode // as HardLogicMode, with help

	HardLogicMode // the board needs no guess, but has hard steps

	lastMode = HardLogicMode
)

// Helped reports whether a win in this mode must not pass for a plain win.
func (m Mode) Helped() bool { return m >= KnownBoardMode && m <= HelpedHardLogicMode }

// NoGuess reports whether the board was made to be solved without guessing.
func (m Mode) NoGuess() bool {
	kind, _ := m.kind()
	return kind.NeedsNoGuess()
}

// kind returns the kind of board, or [Tournament] if the mode does not tell.
func (m Mode) kind() (kind BoardKind, told bool) {
	switch m {
	case OrdinaryMode, HelpedMode:
		return Ordinary, true
	case NoGuessMode, HelpedNoGuessMode:
		return NoGuess, true
	case HardLogicMode, HelpedHardLogicMode:
		return HardLogic, true
	case TournamentMode, DensityMode, UnfairMode:
		return Tournament, true
	}
	return Tournament, false
}

// WithHelp returns the mode of the same game once the player has had help.
func (m Mode) WithHelp() Mode {
	switch m {
	case UnstatedMode, OrdinaryMode:
		return HelpedMode
	case NoGuessMode:
		return HelpedNoGuessMode
	case HardLogicMode:
		return HelpedHardLogicMode
	case TournamentMode, DensityMode:
		return UnfairMode
	}
	return m
}
