package solver_test

import (
	"context"
	"errors"
	"flag"
	"slices"
	"testing"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

var hardBoards = flag.Int("hardboards", 6, "how many hard-logic boards to check at each size")

// eachHardBoard makes boards of the standard sizes, from first cells all over the board.
func eachHardBoard(t *testing.T, check func(t *testing.T, layout *minesweeper.Layout, first minesweeper.Cell)) {
	t.Helper()
	for _, size := range []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()} {
		t.Run(size.String(), func(t *testing.T) {
			for i := range *hardBoards {
				first := size.Cell(i * 97 % size.Area())
				layout, err := solver.Lay(t.Context(), minesweeper.HardLogic, size, first, uint64(i))
				if err != nil || layout.Size() != size || layout.Face(first) != 0 {
					t.Fatalf("seed %d from %v: got %v, %v", i, first, layout, err)
				}
				check(t, layout, first)
			}
		})
	}
}

func TestHardLogicBoardsMeetTheDefinition(t *testing.T) {
	least, boards := map[int]int{10: 1, 40: 2, 99: 3}, map[[2]int]int{}
	eachHardBoard(t, func(t *testing.T, layout *minesweeper.Layout, first minesweeper.Cell) {
		steps, err := hardSteps(layout, first)
		if err != nil || steps < least[layout.Size().Mines] {
			t.Fatalf("%v\nfrom %v has %d hard steps: %v", layout, first, steps, err)
		}
		boards[[2]int{layout.Size().Mines, steps}]++
	})
	t.Log("boards by their mines and hard steps:", boards)
}

func TestTheCheckerTellsOtherBoardsApart(t *testing.T) {
	size, guesses := minesweeper.Expert(), 0
	for seed := range uint64(5) {
		fair, _ := solver.Lay(t.Context(), minesweeper.NoGuess, size, size.Middle(), seed)
		if steps, err := hardSteps(fair, size.Middle()); steps != 0 || err != nil || solver.IsHardLogic(t.Context(), fair, size.Middle()) {
			t.Errorf("a no-guess board has %d hard steps: %v", steps, err)
		}
		random, _ := solver.Lay(t.Context(), minesweeper.Ordinary, size, size.Middle(), seed)
		if _, err := hardSteps(random, size.Middle()); err != nil {
			guesses++
		}
	}
	if guesses == 0 {
		t.Error("no random board needs a guess")
	}
}

func TestHintsThatAPersonCanFollowWinHardLogicBoards(t *testing.T) {
	bySteps, byFault := map[int]int{}, map[solver.Fault]int{}
	eachHardBoard(t, func(t *testing.T, layout *minesweeper.Layout, first minesweeper.Cell) {
		winByHints(t, layout, first, func(game *minesweeper.Game, proof solver.Proof) {
			if proof.Reason.Grade() < solver.AllLayouts {
				return
			}
			if proof.Supposition == nil || len(proof.Numbers) > 6 || !follows(game, proof) {
				t.Fatalf("%v\ngot %+v, supposing %+v", game.Position(), proof, proof.Supposition)
			}
			bySteps[len(proof.Supposition.Steps)]++
			byFault[proof.Supposition.Then.Fault]++
		})
	})
	if len(bySteps) == 0 {
		t.Error("no hint was a supposition")
	}
	t.Log("suppositions by their steps:", bySteps, "and by their fault:", byFault)
}

// follows reports whether each step of a supposition holds, given the game's flags and the steps before it.
func follows(game *minesweeper.Game, proof solver.Proof) bool {
	s := proof.Supposition
	supposed := map[minesweeper.Cell]bool{s.Cell: s.Mine}
	stated := true
	rulesOf := func(numbers []minesweeper.Cell, needs []int) (more, less rule) {
		var rules [2]rule
		for i, number := range numbers {
			rules[i].mines = int(game.Face(number))
			for n := range game.Size().Neighbours(number) {
				if mine, known := supposed[n]; mine || game.Face(n) == minesweeper.Flagged {
					rules[i].mines--
				} else if !known && !game.IsOpen(n) {
					rules[i].cells = append(rules[i].cells, game.Size().Index(n))
				}
			}
			stated = stated && rules[i].mines == needs[i] && slices.Contains(proof.Numbers, number)
		}
		return rules[0], rules[1]
	}
	for _, step := range s.Steps {
		more, less := rulesOf(step.Numbers, step.Needs)
		if step.Reason == solver.Satisfied {
			more, less = less, more
		}
		mines, safe := more.without(less), less.without(more)
		stated = stated && more.mines-less.mines == len(mines) && len(mines) == len(step.Mines) && len(safe) == len(step.Safe)
		for _, c := range slices.Concat(step.Mines, step.Safe) {
			supposed[c] = slices.Contains(step.Mines, c)
			stated = stated && supposed[c] == slices.Contains(mines, game.Size().Index(c))
		}
	}
	more, less := rulesOf(s.Then.Numbers, s.Then.Needs)
	if s.Then.Fault == solver.TooManyMines {
		return stated && more.mines < 0
	}
	return stated && s.Then.Room == len(more.without(less))+less.mines && more.mines > s.Then.Room
}

func TestHardLogicOnOtherSizes(t *testing.T) {
	for _, text := range []string{"8x8x10", "5x5x5", "30x16x130", "16x16x90", "40x3x20"} {
		size, _ := minesweeper.ParseSize(text)
		layout, err := solver.HardLogic(t.Context(), size, at(1, 1), 1)
		again, _ := solver.HardLogic(t.Context(), size, at(1, 1), 1)
		if err != nil || layout.String() != again.String() {
			t.Fatalf("%s: got %v and %v, %v", text, layout, again, err)
		}
		if steps, err := hardSteps(layout, at(1, 1)); err != nil || steps < solver.LeastHardSteps(size) {
			t.Errorf("%v\nhas %d hard steps: %v", layout, steps, err)
		}
	}
}

func TestASearchForHardLogicEnds(t *testing.T) {
	for _, text := range []string{"9x9x0", "1x30x3", "4x3x3"} {
		size, _ := minesweeper.ParseSize(text)
		if layout, err := solver.HardLogic(t.Context(), size, size.Middle(), 1); !errors.Is(err, solver.ErrNoHardBoard) {
			t.Errorf("%s: got %v, %v", text, layout, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solver.HardLogic(ctx, minesweeper.Expert(), at(1, 1), 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
