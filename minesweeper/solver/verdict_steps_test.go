package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

func TestAVerdictHasEveryStepAndEveryWrongFlag(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	chains, chords := 0, 0
	for range 2000 {
		p := smallPosition(t, random)
		game, err := solver.Resume(t.Context(), p, nil, random.Uint64())
		if err != nil {
			t.Fatal(err)
		}
		last, loses := losingMove(game, random)
		if !loses {
			continue
		}
		game.Play(last)
		v, err := solver.Judge(t.Context(), game.Replay())
		if err != nil {
			t.Fatal(err)
		}
		target := v.Cell
		if v.Loss == solver.NeedlessGuess {
			target = v.Safe
		}
		if (v.Loss == solver.ForcedGuess) != (v.Steps == nil) || v.Steps != nil && !v.Steps[len(v.Steps)-1].Settles(target) {
			t.Fatalf("%v\n%+v does not lead to its cell", p, v)
		}
		checkSteps(t, p, provedFlags(p, bruteForce(p))&^setOf(p.Size(), target), v.Steps...)
		if len(v.Steps) > 1 {
			chains++
		}
		var wrong []minesweeper.Cell
		if last.Action == minesweeper.Chord {
			chords++
			wrong = slices.DeleteFunc(slices.Collect(p.Size().Neighbours(last.Cell)), func(c minesweeper.Cell) bool {
				return p.Face(c) != minesweeper.Flagged || game.Layout().IsMine(c)
			})
		}
		if !slices.Equal(v.WrongFlags, wrong) {
			t.Fatalf("%v\nafter %+v the wrong flags are %v, not %v", p, last, wrong, v.WrongFlags)
		}
	}
	if chains < 100 || chords < 20 {
		t.Errorf("only %d chains and %d chords came up", chains, chords)
	}
}

// losingMove returns a chord that loses, or else any click that does.
func losingMove(game *minesweeper.Game, random *rand.Rand) (minesweeper.Move, bool) {
	for _, action := range []minesweeper.Action{minesweeper.Chord, minesweeper.Open} {
		for _, i := range random.Perm(game.Size().Area()) {
			if move := (minesweeper.Move{Action: action, Cell: game.Size().Cell(i)}); len(game.Clone().Play(move).Hit) > 0 {
				return move, true
			}
		}
	}
	return minesweeper.Move{}, false
}
