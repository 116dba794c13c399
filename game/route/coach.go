package route

import (
	"minemill/game/internal/records"
	"minemill/game/mines/coach"
	"minemill/minesweeper"
)

// MinesReplay is a game to watch.
type MinesReplay struct {
	minesPage
	Game minesweeper.Replay
	// Best is the game to compare its pace with, if not the best on its size.
	Best records.ID
	// Click, counted from 1, is a hesitation or a mistake to show, if the game is
	// not to run from its start.
	Click int
}

// MinesCoach is the patterns that cost the player the most time.
type MinesCoach struct{ minesPage }

// MinesDrill is timed drills of a pattern, cut from the player's games.
type MinesDrill struct {
	minesPage
	Pattern coach.Pattern
	From    minesweeper.Replay // a game to cut from before those in the records, if any
}
