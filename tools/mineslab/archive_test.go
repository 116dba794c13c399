package main

import (
	"testing"

	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

func TestBothFormatsReadBackAsTheGameThatWasPlayed(t *testing.T) {
	const games = 40
	results := map[minesweeper.Status]int{}
	for i := range games {
		g := gameNumber(i, games)
		results[g.Status()]++
		for form, data := range map[string][]byte{"AVF": g.avf(), "RMV": g.rmv()} {
			file, err := format.Read(data)
			if err != nil {
				t.Fatalf("%s %d: %v", form, i, err)
			}
			got, origin := file.Replay.Game().Figures(), file.Replay.Origin()
			if got != g.Figures() || !origin.Started.Equal(g.started) || origin.Player != playerName {
				t.Errorf("%s %d: got %+v from %+v, want %+v", form, i, got, origin, g.Figures())
			}
		}
	}
	if results[minesweeper.Lost] == 0 || results[minesweeper.Won] < games/2 {
		t.Errorf("got the results %v", results)
	}
}
