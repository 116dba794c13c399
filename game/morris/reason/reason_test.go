package reason_test

import (
	"slices"
	"testing"

	"minemill/ai"
	"minemill/game/morris/learn"
	"minemill/game/morris/reason"
	"minemill/game/shell/lesson"
	"minemill/morris"
	"minemill/morris/pgn"
)

// In these puzzles every move but one loses, so no motive that a losing move
// shares can be the reason.
func TestAnOnlyMoveIsExplainedByWhatSetsItApart(t *testing.T) {
	finder := reason.NewFinder(nil)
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
		if why.Motive == ai.Waits && !why.Line.Refutes() && len(why.Passed) == 0 {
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

func positionAfter(t *testing.T, moves string) morris.Position {
	t.Helper()
	record, err := pgn.ReadRecord([]byte(moves))
	if err != nil {
		t.Fatal(err)
	}
	return record.Game().Position()
}

func move(t *testing.T, text string) morris.Move {
	t.Helper()
	m, err := morris.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestALongWinIsPlayedUntilItShowsAndIsTheSameEachTime(t *testing.T) {
	finder, p := reason.NewFinder(nil), positionAfter(t, "d6 f4 d2 d7 b4 b6 g7 e4 g4")
	first := map[string]reason.Line{}
	for _, name := range []string{"a4", "a1", "c5", "a1", "a4"} {
		standing, _ := ai.Known(p.After(move(t, name)))
		line := finder.Refute(t.Context(), p, standing, move(t, name))
		if line.End <= reason.WinsLater {
			t.Errorf("%s is refuted by %v, which shows nothing", name, line.Moves)
		}
		if earlier, ok := first[name]; ok && !slices.Equal(earlier.Moves, line.Moves) {
			t.Errorf("%s is refuted by %v, and then by %v", name, earlier.Moves, line.Moves)
		}
		first[name] = line
	}
}

func TestAPuzzleHasFewAnswersAndAShortLine(t *testing.T) {
	for _, c := range []struct {
		game, played, better string
		want                 bool
	}{
		{"d2 b4 d1 d3 d6 e5 d5 d7 a1 g1 a7 a4", "b6", "c4", true},
		{"WW.......B.B....W......B b 0 0", "g1-d1", "g1-b4xa7", true},
		{"d6 g1 b6 c4", "f6xg1", "d2", false},
		{"d6 g1", "a7", "b4", false},
	} {
		if got := reason.WorthSolving(positionAfter(t, c.game), move(t, c.played), move(t, c.better)); got != c.want {
			t.Errorf("after %s, %s in place of %s: %v", c.game, c.played, c.better, got)
		}
	}
}
