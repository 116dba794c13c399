package ai

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minemill/ai/book"
	"minemill/morris"
)

// wins is the definition, with no short cuts.
func wins(p morris.Position, n int) bool {
	return n > 0 && slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool {
		after := p.After(m)
		return !slices.ContainsFunc(after.AppendMoves(nil), func(reply morris.Move) bool { return !wins(after.After(reply), n-1) })
	})
}

func TestProofsMatchTheDefinition(t *testing.T) {
	rng, pr, won := rand.New(rand.NewPCG(1, 2)), &prover{t.Context(), new(book.Book), map[morris.Position]span{}}, 0
	games := shortOr(60, 400)
	for range games {
		var game []morris.Position
		for p := morris.Standard.Start(); !p.Outcome().Over() && len(game) < 300; {
			moves := p.AppendMoves(nil)
			game, p = append(game, p), p.After(moves[rng.IntN(len(moves))])
		}
		for _, p := range append(game[len(game)-4:], game[16:18]...) {
			for _, n := range []int{2, 1, 0} {
				want := wins(p, n)
				if got := pr.wins(p, n); got != want {
					t.Fatalf("%v: wins in %d is %t", p, n, got)
				}
				if want {
					won++
				}
			}
		}
	}
	if won < games {
		t.Errorf("only %d of the questions were wins", won)
	}
}
