package history_test

import (
	"strconv"
	"testing"

	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/minesweeper/journey"
)

// afterWinning returns the journey of one who wins some stages, in games whose ids count from 0.
func afterWinning(stages ...journey.Stage) history.Journey {
	records := []*history.Record{{Facts: history.Facts{Stage: 2}, Result: play.Lost}, {Result: play.Won}}
	for i, stage := range stages {
		records = append(records, &history.Record{Facts: history.Facts{ID: store.ID(strconv.Itoa(i)), Stage: stage}, Result: play.Won, Flawless: stage == 1})
	}
	return history.JourneyOf(records)
}

func TestAWinOpensTheNextStageAndEveryChapterIsOpen(t *testing.T) {
	j := afterWinning(1, 17)
	for stage := journey.Stage(1); stage.Exists(); stage++ {
		if want := stage%8 == 1 || stage == 2 || stage == 18; j.IsOpen(stage) != want {
			t.Errorf("stage %d is open: %v", stage, j.IsOpen(stage))
		}
	}
}

func TestTheNextStageFollowsTheLatestNewWin(t *testing.T) {
	var all []journey.Stage
	for stage := journey.Stage(1); stage.Exists(); stage++ {
		all = append(all, stage)
	}
	for want, won := range map[journey.Stage][]journey.Stage{1: nil, 18: {1, 17, 1}, 3: {17, 1, 2}, 10: {9, 8}, 5: all[:4], 2: all} {
		if j := afterWinning(won...); j.Next() != want {
			t.Errorf("after %v comes %d, want %d", won, j.Next(), want)
		}
	}
}

func TestAChapterIsFinishedByItsLastFirstWin(t *testing.T) {
	j := afterWinning(1, 2, 3, 4, 5, 6, 7, 9, 8, 1)
	if j.FinishedBy(1) != "8" || j.FinishedBy(2) != "" {
		t.Errorf("the chapters were finished by %q and %q", j.FinishedBy(1), j.FinishedBy(2))
	}
	if j.StagesWon() != 9 || j.TotalStars() != 19 {
		t.Errorf("%d stages, with %d stars", j.StagesWon(), j.TotalStars())
	}
}
