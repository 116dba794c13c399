package lesson_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"minemill/ai"
	mineslearn "minemill/game/mines/learn"
	morrislearn "minemill/game/morris/learn"
	"minemill/game/shell/lesson"
	"minemill/minesweeper"
	"minemill/morris"
)

var count = flag.Int("puzzles", 18, "how many puzzles of each kind to check")

// each checks puzzles of a kind, taking the grades in turn.
func each[T any](t *testing.T, kind lesson.PuzzleKind[T], describe func(T) string, check func(T, lesson.Grade)) {
	seen := map[string]bool{}
	for seed := range *count {
		grade := lesson.Grades()[seed%3]
		task := *makePuzzle(t, kind, grade, uint64(seed))
		check(task, grade)
		seen[describe(task)] = true
	}
	t.Logf("%d puzzles, %d of them different", *count, len(seen))
	if len(seen) < *count*9/10 {
		t.Error("too many are the same")
	}
	if a, b := describe(*makePuzzle(t, kind, lesson.Medium, 7)), describe(*makePuzzle(t, kind, lesson.Medium, 7)); a != b {
		t.Errorf("one seed gave %s and then %s", a, b)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := kind.Make(ctx, lesson.Hard, 7); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: got %v", err)
	}
}

func describeMines(task mineslearn.Task) string { return task.Board.Game().Position().String() }

func describeMorris(task morrislearn.Task) string { return fmt.Sprint(task.Diagram) }

func positionOf(t *testing.T, task morrislearn.Task) morris.Position {
	game, err := task.Game()
	if err != nil {
		t.Fatal(err)
	}
	return game.Position()
}

func TestASafeCellPuzzleTakesExactlyTheCellsThatNoLayoutMines(t *testing.T) {
	each(t, mineslearn.SafeCellPuzzles(), describeMines, func(task mineslearn.Task, _ lesson.Grade) {
		position, answers := task.Board.Game().Position(), safeCells(step{Mines: &task})
		if len(answers) == 0 {
			t.Errorf("no answer to\n%s", position)
		}
		for c := range position.Size().Cells() {
			if position.Face(c).IsOpen() {
				continue
			}
			var field mineslearn.Attempt
			field.Begin(task)
			answer, safe := field.Try(minesweeper.Open, c), !canHoldMine(position, c)
			if safe != slices.Contains(answers, c) || safe != field.Done() || safe && len(answer.Proof) == 0 {
				t.Errorf("%s is safe: %v, but gives %+v in\n%s", c, safe, answer, position)
			}
		}
	})
}

func TestAWinPuzzleTakesExactlyTheMovesThatWinInTime(t *testing.T) {
	each(t, morrislearn.WinPuzzles(), describeMorris, func(task morrislearn.Task, grade lesson.Grade) {
		position := positionOf(t, task)
		known := minimax{}
		if task.Within != int(grade)+1 || len(task.Moves) == 0 || known.wins(position, task.Within-1) {
			t.Errorf("%s is no win in exactly %d", position, task.Within)
		}
		for _, m := range position.AppendMoves(nil) {
			after, ruling := position.After(m), morrislearn.Judge(t.Context(), task, position, m, task.Within)
			wins := known.loses(after, task.Within-1)
			if wins != slices.Contains(task.Moves, m) || wins != (ruling.Flaw == morrislearn.NoFlaw) ||
				wins != known.wins(after.After(ruling.Reply), task.Within-1) {
				t.Errorf("in %s, %s wins: %v, but gives %+v", position, m, wins, ruling)
			}
		}
	})
}

// A plain search cannot see to the end of a game, so it confirms the engine's
// exact values only as far as it reaches. With -v the puzzles are listed, for a
// solver of the whole game to check.
func TestAHoldPuzzleTakesTheOneMoveThatDoesNotLose(t *testing.T) {
	const reach = 3
	each(t, morrislearn.HoldPuzzles(), describeMorris, func(task morrislearn.Task, _ lesson.Grade) {
		position := positionOf(t, task)
		t.Logf("%s\t%s", position, task.Moves[0])
		known := minimax{}
		for _, m := range position.AppendMoves(nil) {
			after, ruling := position.After(m), morrislearn.Judge(t.Context(), task, position, m, 0)
			holds := slices.Equal(task.Moves, []morris.Move{m})
			if holds != (ruling.Flaw == morrislearn.NoFlaw) || holds == ruling.Replies {
				t.Fatalf("in %s, %s gives %+v", position, m, ruling)
			}
			if standing, _ := ai.Known(after.After(ruling.Reply)); !holds && standing.Result != morris.BlackWins {
				t.Errorf("in %s, %s does not refute %s", position, ruling.Reply, m)
			}
			if after.Hand(morris.Black) > 0 {
				continue
			}
			if holds && known.wins(after, reach) || ruling.LostIn > 0 && ruling.LostIn <= reach && !known.wins(after, ruling.LostIn) {
				t.Errorf("in %s, a plain search disagrees with %+v on %s", position, ruling, m)
			}
		}
	})
}
