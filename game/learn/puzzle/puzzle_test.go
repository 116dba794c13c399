package puzzle_test

import (
	"context"
	"errors"
	"flag"
	"slices"
	"testing"

	"minemill/ai"
	"minemill/game/learn/lesson"
	"minemill/game/learn/puzzle"
	minesexercise "minemill/game/mines/exercise"
	morrisexercise "minemill/game/morris/exercise"
	"minemill/minesweeper"
	"minemill/morris"
)

var count = flag.Int("puzzles", 18, "how many puzzles of each kind to check")

// each checks puzzles of a kind, taking the grades in turn.
func each(t *testing.T, kind puzzle.Kind, check func(puzzle.Puzzle)) {
	seen := map[string]bool{}
	for seed := range *count {
		p := made(t, kind, puzzle.Grades()[seed%3], uint64(seed))
		check(p)
		seen[describe(p)] = true
	}
	if t.Logf("%d puzzles, %d of them different", *count, len(seen)); len(seen) < *count*9/10 {
		t.Error("too many are the same")
	}
}

func made(tb testing.TB, kind puzzle.Kind, grade puzzle.Grade, seed uint64) puzzle.Puzzle {
	p, err := puzzle.New(tb.Context(), kind, grade, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func describe(p puzzle.Puzzle) string {
	if p.Kind == puzzle.SafeCell {
		return p.Field.Position().String()
	}
	return p.Position.String()
}

func TestASafeCellPuzzleTakesExactlyTheCellsThatNoLayoutMines(t *testing.T) {
	each(t, puzzle.SafeCell, func(p puzzle.Puzzle) {
		position := p.Field.Position()
		if len(p.Safe) == 0 {
			t.Errorf("no answer to\n%s", position)
		}
		for c := range position.Size().Cells() {
			if position.Face(c).IsOpen() {
				continue
			}
			var field minesexercise.Attempt
			field.Begin(*lesson.StepOf(p).Mines)
			answer, safe := field.Try(minesweeper.Open, c), !canHoldMine(position, c)
			if safe != slices.Contains(p.Safe, c) || safe != field.Done() || safe && len(answer.Proof) == 0 {
				t.Errorf("%s is safe: %v, but gives %+v in\n%s", c, safe, answer, position)
			}
		}
	})
}

func TestAWinPuzzleTakesExactlyTheMovesThatWinInTime(t *testing.T) {
	each(t, puzzle.Win, func(p puzzle.Puzzle) {
		known, task := minimax{}, lesson.StepOf(p).Morris
		if p.Within != int(p.Grade)+1 || len(p.Moves) == 0 || known.wins(p.Position, p.Within-1) {
			t.Errorf("%s is no win in exactly %d", p.Position, p.Within)
		}
		for _, m := range p.Position.AppendMoves(nil) {
			after, ruling := p.Position.After(m), morrisexercise.Judge(t.Context(), *task, p.Position, m, p.Within)
			wins := known.loses(after, p.Within-1)
			if wins != slices.Contains(p.Moves, m) || wins != (ruling.Flaw == morrisexercise.NoFlaw) || wins != known.wins(after.After(ruling.Reply), p.Within-1) {
				t.Errorf("in %s, %s wins: %v, but gives %+v", p.Position, m, wins, ruling)
			}
		}
	})
}

// A plain search cannot see to the end of a game, so it confirms the engine's
// exact values only as far as it reaches. With -v the puzzles are listed, for a
// solver of the whole game to check.
func TestAHoldPuzzleTakesTheOneMoveThatDoesNotLose(t *testing.T) {
	const reach = 3
	each(t, puzzle.Hold, func(p puzzle.Puzzle) {
		t.Logf("%s\t%s", p.Position, p.Moves[0])
		known, task := minimax{}, lesson.StepOf(p).Morris
		for _, m := range p.Position.AppendMoves(nil) {
			after, ruling := p.Position.After(m), morrisexercise.Judge(t.Context(), *task, p.Position, m, 0)
			holds := slices.Equal(p.Moves, []morris.Move{m})
			if holds != (ruling.Flaw == morrisexercise.NoFlaw) || holds == ruling.Replies {
				t.Fatalf("in %s, %s gives %+v", p.Position, m, ruling)
			}
			if standing, _ := ai.Known(after.After(ruling.Reply)); !holds && standing.Result != morris.BlackWins {
				t.Errorf("in %s, %s does not refute %s", p.Position, ruling.Reply, m)
			}
			if after.Hand(morris.Black) > 0 {
				continue
			}
			if holds && known.wins(after, reach) || ruling.LostIn > 0 && ruling.LostIn <= reach && !known.wins(after, ruling.LostIn) {
				t.Errorf("in %s, a plain search disagrees with %+v on %s", p.Position, ruling, m)
			}
		}
	})
}

func TestASeedGivesOnePuzzleAndCancellingNone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range []puzzle.Kind{puzzle.SafeCell, puzzle.Win, puzzle.Hold} {
		if a, b := made(t, kind, puzzle.Medium, 7), made(t, kind, puzzle.Medium, 7); describe(a) != describe(b) {
			t.Errorf("%s gave %s and then %s", kind, describe(a), describe(b))
		}
		if _, err := puzzle.New(ctx, kind, puzzle.Hard, 7); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", kind, err)
		}
	}
}
