package session_test

import (
	"testing"
	"time"

	"minemill/game/mines/history"
	"minemill/minesweeper"
)

func TestOnlyAMoveInASecondWindowCostsATournamentGameItsTime(t *testing.T) {
	racer := open(t)
	racer.New(history.Board{Size: minesweeper.Expert(), Kind: minesweeper.Tournament})
	racer.Play(minesweeper.Open, minesweeper.Expert().Middle())
	racer.flush()

	other := racer.second()
	other.pass(3 * time.Second)
	other.Update()
	other.flush()
	if stored, _ := racer.second().stored.Mines.Unfinished(); stored.Resumed || other.CanSetTime() {
		t.Errorf("looking on: stored as resumed: %v, and the onlooker can set a time: %v", stored.Resumed, other.CanSetTime())
	}

	for c := range minesweeper.Expert().Cells() {
		if !other.Game().IsOpen(c) {
			other.Play(minesweeper.Flag, c)
			break
		}
	}
	other.flush()
	if stored, _ := racer.second().stored.Mines.Unfinished(); !stored.Resumed {
		t.Error("a move in the second window left the game able to set a time")
	}
}
