package learn_test

import (
	"slices"
	"testing"

	"minemill/game/mines/learn"
	"minemill/minesweeper"
)

func TestAHintArguesFromTheNumbersThatALessonRings(t *testing.T) {
	for _, l := range learn.Library().Lessons {
		var attempt learn.Attempt
		for i, step := range l.Steps {
			attempt.Begin(step.Task)
			ringed := func(c minesweeper.Cell) bool { return slices.Contains(step.Task.Look, c) }
			// A wrong flag misleads the ringed number, so another must show it up.
			bound := len(step.Task.Look) > 0 && step.Task.Do != learn.Unflag
			if _, proof, _ := attempt.Hint(); bound && len(proof) > 0 && !slices.ContainsFunc(proof[0].Numbers, ringed) {
				t.Errorf("%s, step %d: the hint begins at %v, and not at %v", l.ID, i+1, proof[0].Numbers, step.Task.Look)
			}
			for range attempt.Game().Size().Cells() {
				if cell, _, ok := attempt.Hint(); ok {
					attempt.Try(step.Task.Do.Action(), cell)
				}
			}
		}
	}
}
