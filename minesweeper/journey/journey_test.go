package journey_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"minemill/minesweeper"
	"minemill/minesweeper/journey"
	"minemill/minesweeper/journey/journeytest"
	"minemill/minesweeper/solver"
)

func TestEveryStageDealsNewBoardsThatNeedItsProof(t *testing.T) {
	boards := 4
	if testing.Short() {
		boards = 1
	}
	for stage := journey.Stage(1); stage.Exists(); stage++ {
		seen := map[string]bool{}
		for seed := range uint64(boards) {
			start := stage.Start(seed)
			layout, err := stage.Deal(t.Context(), start, seed)
			if err == nil {
				err = journeytest.Check(t.Context(), stage, layout, start, seed)
			}
			if err != nil || seen[layout.String()] {
				t.Fatalf("stage %d, seed %d, from %v: %v\n%v", stage, seed, start, err, layout)
			}
			seen[layout.String()] = true
		}
	}
}

func TestTheJourneyGoesFromSixBySixToExpertWithHardLogic(t *testing.T) {
	first, last := journey.Chapter(1).First(), journey.Chapter(journey.Chapters).Last()
	if size := first.Size(); size.Width != 6 || size.Height != 6 || last != 48 || last.Size() != minesweeper.Expert() {
		t.Errorf("it goes from %v to %v at stage %d", size, last.Size(), last)
	}
	layout, err := last.Deal(t.Context(), last.Start(1), 1)
	if err != nil || !solver.IsHardLogic(t.Context(), layout, last.Start(1)) {
		t.Errorf("the last stage dealt\n%v\n%v", layout, err)
	}
}

func TestTheCheckerRefusesABoardThatIsTooEasyOrTooHard(t *testing.T) {
	for _, stage := range []journey.Stage{8, 15, 19, 26, 35, 42} {
		start := stage.Start(1)
		for pattern := range solver.PatternManyNumbers + 1 {
			layout, err := solver.Needing(t.Context(), pattern, stage.Size(), start, 1)
			if err != nil {
				t.Fatal(err)
			}
			// A board of the 1-2-2-1 may well need the 1-2-1 too.
			sameChapter := stage == 19 && pattern == solver.PatternOneTwoTwoOne
			if err := journeytest.Check(t.Context(), stage, layout, start, 1); (err == nil) != (pattern == stage.Pattern()) && !sameChapter {
				t.Errorf("stage %d, given pattern %d: %v", stage, pattern, err)
			}
		}
	}
}

func TestTheCheckerRefusesABoardThatNeedsAGuess(t *testing.T) {
	// The two cells at the top left touch the same numbers, and one holds a mine.
	mines := []minesweeper.Cell{{Row: 0, Col: 0}, {Row: 0, Col: 2}, {Row: 1, Col: 2}, {Row: 5, Col: 0}}
	layout, err := minesweeper.NewLayout(6, 6, mines)
	if err != nil {
		t.Fatal(err)
	}
	if err := journeytest.Check(t.Context(), 1, layout, minesweeper.Cell{Row: 4, Col: 4}, 1); err == nil || !strings.Contains(err.Error(), "guess") {
		t.Errorf("got %v", err)
	}
}

func TestDealingStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, stage := range []journey.Stage{1, journey.Stages} {
		if _, err := stage.Deal(ctx, stage.Start(1), 1); !errors.Is(err, context.Canceled) {
			t.Errorf("stage %d: %v", stage, err)
		}
	}
}
