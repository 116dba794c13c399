package history_test

import (
	"testing"
	"time"

	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/minesweeper/journey"
)

var setOut = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

// afterWinning returns the journey of one who wins some stages, an hour apart.
func afterWinning(stages ...journey.Stage) history.Journey {
	records := []*history.Record{{Facts: history.Facts{Stage: 2}, Result: play.Lost}, {Result: play.Won}}
	for i, stage := range stages {
		records = append(records, &history.Record{
			Facts: history.Facts{Stage: stage}, Result: play.Won, Flawless: stage == 1, Ended: setOut.Add(time.Duration(i) * time.Hour),
		})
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
	if j.ChaptersFinished() != 1 || !j.FinishedAt(1).Equal(setOut.Add(8*time.Hour)) || !j.FinishedAt(2).IsZero() {
		t.Errorf("%d chapters, the first at %v", j.ChaptersFinished(), j.FinishedAt(1))
	}
	if j.StagesWon() != 9 || j.ChapterStars(1) != 17 || j.TotalStars() != 19 {
		t.Errorf("%d stages, with %d stars of %d in the first chapter", j.StagesWon(), j.ChapterStars(1), j.TotalStars())
	}
}
