package session

import (
	"math/rand/v2"
	"testing"

	"minemill/morris"
)

func TestTheThreatsAreWhereTheOpponentsMovesCloseAMill(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []morris.Rules{morris.Standard, morris.Lasker, morris.Twelve, morris.NoFlying} {
		for range 20 {
			p := rules.Start()
			for n := 0; n < 300 && !p.Outcome().Over(); n++ {
				passed, err := rules.NewPosition(
					p.Pieces(morris.White), p.Pieces(morris.Black), p.Hand(morris.White), p.Hand(morris.Black), p.Turn().Other())
				if err != nil {
					t.Fatal(err)
				}
				var want morris.Points
				for _, m := range passed.AppendMoves(nil) {
					if passed.Closes(m) != 0 {
						want |= m.To.Set()
					}
				}
				if got := threatsIn(p); got != want {
					t.Fatalf("%s, %s: %v, want %v", rules, p, got, want)
				}
				moves := p.AppendMoves(nil)
				p = p.After(moves[rng.IntN(len(moves))])
			}
		}
	}
}
