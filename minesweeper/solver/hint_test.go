package solver_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

func TestHints(t *testing.T) {
	for _, test := range []struct {
		name, position string
		near           minesweeper.Cell
		kind           solver.HintKind
		reason         solver.Reason
		want           string // the cell, the numbers, their needs, the safe cells and the mines
	}{
		{"the mine comes first if it is not flagged", "5x1x2 1H1HH", at(1, 1), solver.FlagMine, solver.Filled, "1,2 [1,1] [1] [] [1,2]"},
		{"then the cell that it clears", "5x1x2 1F1HH", at(1, 1), solver.OpenSafe, solver.Satisfied, "1,4 [1,3] [0] [1,4] []"},
		{"the nearest of equal proofs", "9x1x3 1F1HHH1F1", at(1, 9), solver.OpenSafe, solver.Satisfied, "1,6 [1,7] [0] [1,6] []"},
		{"a wrong flag goes first", "9x1x3 1F1FHH1F1", at(1, 9), solver.WrongFlag, solver.Satisfied, "1,4 [1,3] [0] [1,4] []"},
		{"a flag that cannot be proved is not trusted", "3x1x1 F1H", at(1, 1), solver.TakeGuess, 0, "1,1 [] [] [] []"},
		{"1-1 from a wall", "4x2x2 HHHH 11HH", at(1, 1), solver.OpenSafe, solver.Subset, "1,3 [2,1 2,2] [1 1] [1,3 2,3] []"},
		{"a 4 beside a 1", "4x3x4 HHHH H41H HHHH", at(1, 1), solver.OpenSafe, solver.Difference,
			"1,4 [2,2 2,3] [4 1] [1,4 2,4 3,4] [1,1 2,1 3,1]"},
		{"1-2-1", "5x2x2 HHHHH 11211", at(1, 3), solver.OpenSafe, solver.OneTwoOne, "1,3 [2,2 2,3 2,4] [1 2 1] [1,1 1,3 1,5] [1,2 1,4]"},
		{"1-2-2-1 upright", "2x4x2 1H 2H 2H 1H", at(1, 1), solver.OpenSafe, solver.OneTwoTwoOne,
			"1,2 [1,1 2,1 3,1 4,1] [1 2 2 1] [1,2 4,2] [2,2 3,2]"},
		{"no mines left", "3x1x1 1FH", at(1, 1), solver.OpenSafe, solver.NoMinesLeft, "1,3 [] [] [1,3] []"},
		{"the numbers need every mine", "4x1x1 H1HH", at(1, 1), solver.OpenSafe, solver.NoneToSpare, "1,4 [1,2] [1] [1,4] []"},
		{"nothing is left", "2x1x1 1H", at(1, 1), solver.NothingLeft, 0, "1,1 [] [] [] []"},
	} {
		t.Run(test.name, func(t *testing.T) {
			hint, err := solver.NextHint(t.Context(), position(t, test.position), test.near)
			p := hint.Proof
			if got := fmt.Sprint(hint.Cell, p.Numbers, p.Needs, p.Safe, p.Mines); err != nil || hint.Kind != test.kind ||
				p.Reason != test.reason || got != test.want {
				t.Errorf("got kind %d, reason %d, %s, %v", hint.Kind, p.Reason, got, err)
			}
		})
	}
}

// checkSteps fails unless each proof follows from just its own numbers, the
// given mines and the steps before it.
func checkSteps(t *testing.T, p minesweeper.Position, mines uint64, steps ...solver.Proof) {
	t.Helper()
	size, safe := p.Size(), factsOf(p).safe
	for _, proof := range steps {
		f := facts{size: size, numbers: map[minesweeper.Cell]minesweeper.Face{}, mines: mines, safe: safe}
		provedSafe, provedMines := setOf(size, proof.Safe...), setOf(size, proof.Mines...)
		touched := provedSafe | provedMines
		for i, c := range proof.Numbers {
			f.numbers[c] = p.Face(c)
			need := int(p.Face(c))
			for n := range size.Neighbours(c) {
				touched |= setOf(size, n)
				need -= int(mines >> size.Index(n) & 1)
			}
			if need != proof.Needs[i] {
				t.Fatalf("%v\n%+v: the number at %v needs %d", p, proof, c, need)
			}
		}
		if proof.Reason.Grade() != solver.MinesLeft && proof.Reason != solver.EveryLayoutWithTotal {
			f.anyTotal, f.safe = true, f.safe|^touched
		}
		layouts := f.layouts()
		if len(layouts) == 0 || provedSafe|provedMines == 0 ||
			slices.ContainsFunc(layouts, func(l uint64) bool { return l&provedSafe != 0 || l&provedMines != provedMines }) {
			t.Fatalf("%v\n%+v does not follow", p, proof)
		}
		mines, safe = mines|provedMines, safe|provedSafe
	}
}

// provedFlags returns the flags that are mines in every layout.
func provedFlags(p minesweeper.Position, layouts []uint64) (flags uint64) {
	for c := range p.Size().Cells() {
		if p.Face(c) == minesweeper.Flagged && shareMined(p.Size(), layouts, c) == 1 {
			flags |= setOf(p.Size(), c)
		}
	}
	return flags
}

func TestEveryHintFollowsFromWhatItShows(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 3000 {
		p := smallPosition(t, random)
		layouts := bruteForce(p)
		anySafe := slices.ContainsFunc(slices.Collect(p.Size().Cells()), func(c minesweeper.Cell) bool {
			return !p.Face(c).IsOpen() && shareMined(p.Size(), layouts, c) == 0
		})
		if !anySafe && len(layouts) > 50 {
			continue // guesses have tests of their own
		}
		hint, err := solver.NextHint(t.Context(), p, at(1, 1))
		if err != nil || anySafe != hint.Proof.Settles(hint.Cell) {
			t.Fatalf("%v\ngot %+v, %v", p, hint, err)
		}
		if anySafe {
			checkSteps(t, p, provedFlags(p, layouts), hint.Proof)
		}
	}
}

func TestEveryCertainCellHasASoundProof(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	used := map[solver.Reason]bool{}
	for range 2500 {
		p := smallPosition(t, random)
		layouts := bruteForce(p)
		for c := range p.Size().Cells() {
			steps, err := solver.Prove(t.Context(), p, c)
			share := shareMined(p.Size(), layouts, c)
			certain := !p.Face(c).IsOpen() && (share == 0 || share == 1)
			if err != nil || certain != (steps != nil) || certain && !steps[len(steps)-1].Settles(c) {
				t.Fatalf("%v\nat %v: got %+v, %v", p, c, steps, err)
			}
			checkSteps(t, p, provedFlags(p, layouts)&^setOf(p.Size(), c), steps...)
			for _, step := range steps {
				used[step.Reason] = true
			}
		}
	}
	if len(used) < 11 {
		t.Errorf("only these reasons came up: %v", used)
	}
}

func TestAProofIsGradedByItsHardestStep(t *testing.T) {
	for _, test := range []struct {
		position string
		cell     minesweeper.Cell
		want     solver.Grade
	}{
		{"5x1x2 1H1HH", at(1, 4), solver.OneNumber},
		{"5x1x2 1H1HH", at(1, 5), solver.MinesLeft},
		{"5x2x2 HHHHH 11211", at(1, 2), solver.TwoNumbers},
		{"3x1x1 H1H", at(1, 1), 0},
	} {
		if steps, err := solver.Prove(t.Context(), position(t, test.position), test.cell); err != nil || steps.Grade() != test.want {
			t.Errorf("%s at %v: got %+v, %v", test.position, test.cell, steps, err)
		}
	}
}
