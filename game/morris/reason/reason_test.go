package reason_test

import (
	"testing"

	"minemill/ai"
	"minemill/game/morris/learn"
	"minemill/game/morris/reason"
	"minemill/game/shell/lesson"
	"minemill/morris"
)

// In these puzzles every move but one loses, so no motive that a losing move
// shares can be the reason.
func TestAnOnlyMoveIsExplainedByWhatSetsItApart(t *testing.T) {
	finder := reason.NewFinder(ai.NewAnalyst(nil))
	for seed := range uint64(20) {
		task, err := learn.HoldPuzzles().Make(t.Context(), lesson.Grades()[seed%3], seed)
		if err != nil {
			t.Fatal(err)
		}
		start, err := task.Game()
		if err != nil {
			t.Fatal(err)
		}
		p, only := start.Position(), task.Moves[0]
		why := finder.OfMove(t.Context(), p, only)
		if why.Motive == ai.GainsRoom || why.Motive == ai.Cramps || why.Motive == ai.TakesCrossing {
			t.Errorf("%s: %s is explained by motive %d", p, only, why.Motive)
		}
		if why.Motive == ai.Waits && !why.Line.Refutes() {
			t.Errorf("%s: %s has no reason", p, only)
		}
		game := morris.NewGame(p)
		for _, m := range why.Line.Moves {
			if err := game.Play(m); err != nil {
				t.Errorf("%s: the line %v: %v", p, why.Line.Moves, err)
			}
		}
		if why.Line.Refutes() && why.Line.Moves[0] == only {
			t.Errorf("%s: the only move %s is refuted", p, only)
		}
	}
}
