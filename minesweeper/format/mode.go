package format

import (
	"cmp"
	"strings"

	"minemill/minesweeper"
)

// firstRecursiveMode is the first of the game modes, as EVF and RMV number them,
// in which one click sets off others.
const firstRecursiveMode = 11

// numberedMode returns the mode that EVF and RMV mean by a number below firstRecursiveMode.
func numberedMode(number int) minesweeper.Mode {
	switch number {
	case 0:
		return minesweeper.TournamentMode
	case 1:
		return minesweeper.KnownBoardMode
	case 2:
		return minesweeper.CheatMode
	case 3:
		return minesweeper.DensityMode
	case 4:
		return minesweeper.OrdinaryMode
	case 5, 6:
		return minesweeper.NoGuessMode
	}
	return minesweeper.ForgivingMode
}

// mvfMode returns the mode that MVF means by a number.
func mvfMode(number int) minesweeper.Mode {
	switch number {
	case 1:
		return minesweeper.TournamentMode
	case 2:
		return minesweeper.DensityMode
	case 3:
		return minesweeper.KnownBoardMode
	case 4:
		return minesweeper.CheatMode
	}
	return minesweeper.OtherMode
}

// modeNumber returns the number that EVF has for a mode, or for the nearest that it knows.
func modeNumber(mode minesweeper.Mode) int {
	switch plainMode(mode) {
	case minesweeper.TournamentMode, minesweeper.UnfairMode:
		return 0
	case minesweeper.KnownBoardMode, minesweeper.PracticeMode:
		return 1
	case minesweeper.DensityMode:
		return 3
	case minesweeper.OrdinaryMode, minesweeper.HelpedMode:
		return 4
	case minesweeper.NoGuessMode, minesweeper.HelpedNoGuessMode:
		return 5
	case minesweeper.ForgivingMode:
		return 10
	}
	return 2
}

// writtenMode returns the mode that a replay's file must state.
func writtenMode(r minesweeper.Replay) minesweeper.Mode {
	mode := cmp.Or(r.Origin().Mode, r.Origin().BoardKind().Mode())
	if len(r.SetUp()) > 0 {
		return withSetUp(mode)
	}
	return mode
}

// plainMode returns a mode as other programs know it: to them, hard logic is no-guess.
func plainMode(mode minesweeper.Mode) minesweeper.Mode {
	switch mode {
	case minesweeper.HardLogicMode:
		return minesweeper.NoGuessMode
	case minesweeper.HelpedHardLogicMode:
		return minesweeper.HelpedNoGuessMode
	}
	return mode
}

// hardMode undoes plainMode, for a file that says that its board is a hard-logic one.
func hardMode(mode minesweeper.Mode) minesweeper.Mode {
	switch mode {
	case minesweeper.NoGuessMode:
		return minesweeper.HardLogicMode
	case minesweeper.HelpedNoGuessMode:
		return minesweeper.HelpedHardLogicMode
	}
	return mode
}

// withSetUp returns the mode of a game that starts partly open, which is never a plain one.
func withSetUp(mode minesweeper.Mode) minesweeper.Mode {
	if mode.Helped() {
		return mode
	}
	return minesweeper.PracticeMode
}

// modeWords are the values of RAWVF's key Mode. The helped modes that RAWVF has no word
// for begin with Cheat, which other programs know not to rank.
var modeWords = map[minesweeper.Mode]string{
	minesweeper.TournamentMode:    "Classic",
	minesweeper.OrdinaryMode:      "Win7",
	minesweeper.NoGuessMode:       "No Guess",
	minesweeper.DensityMode:       "Density",
	minesweeper.KnownBoardMode:    "UPK",
	minesweeper.PracticeMode:      "Practice",
	minesweeper.CheatMode:         "Cheat",
	minesweeper.ForgivingMode:     "Cheat (forgiving mines)",
	minesweeper.UnfairMode:        "Cheat (not fair)",
	minesweeper.OtherMode:         "Cheat (unknown mode)",
	minesweeper.HelpedMode:        "Cheat (helped)",
	minesweeper.HelpedNoGuessMode: "Cheat (helped, no guess)",
}

// parseMode reads the value of RAWVF's key Mode.
func parseMode(value string) minesweeper.Mode {
	value = strings.ToLower(strings.Join(strings.Fields(value), " "))
	for mode, word := range modeWords {
		if strings.EqualFold(value, word) {
			return mode
		}
	}
	switch {
	case value == "":
		return minesweeper.UnstatedMode
	case value == "classic ng":
		return minesweeper.NoGuessMode
	case strings.HasPrefix(value, "cheat"):
		return minesweeper.CheatMode
	}
	return minesweeper.OtherMode
}
