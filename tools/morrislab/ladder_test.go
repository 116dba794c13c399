package main

import (
	"testing"

	"minemill/ai"
	"minemill/morris/pgn"
)

func TestATurnCountsForTheHabitThatItHadTheChoiceOf(t *testing.T) {
	for game, want := range map[string]habits{
		"a1 d6 d1 f4 g1xd6": {closing: {1, 1}},
		"a1 d6 d1 f4 b2":    {closing: {0, 1}},
		"a1 d6 d1 g1":       {blocking: {1, 1}},
		"a1 d6 d1 f4":       {blocking: {0, 1}},
		"a1 d6 g7 f4 a7":    {trapping: {1, 1}},
		"a1 d6 g7 f4 b2":    {trapping: {0, 1}},
		"d6":                {crossing: {1, 1}},
	} {
		record := must(pgn.ReadRecord([]byte(game)))
		last := len(record.Moves) - 1
		var got habits
		got.count(record.Positions()[last], record.Moves[last])
		if got != want {
			t.Errorf("%s: got %v, want %v", game, got, want)
		}
	}
}

func TestALineIsHeldAgainstTheCounts(t *testing.T) {
	l := newLab()
	var duckling habits
	l.matchBetween(duckling.of(l.level(ai.Duckling)), l.level(ai.Easy), nil)
	if faults := duckling.against(ai.Duckling); faults != nil {
		t.Error(faults)
	}
	if duckling.against(ai.Otter) == nil {
		t.Error("the Duckling passes for the Otter")
	}
}
