package heuristic

import (
	"math/rand/v2"
	"testing"

	"minemill/morris"
)

// eachPosition visits the unfinished positions of some random games under each game's rules.
func eachPosition(visit func(morris.Position)) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, rules := range append(morris.Games(), morris.NoFlying) {
		for range 20 {
			for p, n := rules.Start(), 0; !p.Outcome().Over() && n < 150; n++ {
				visit(p)
				moves := p.AppendMoves(nil)
				p = p.After(moves[rng.IntN(len(moves))])
			}
		}
	}
}

func TestThreatsAndSlidesAreThoseOfTheLegalMoves(t *testing.T) {
	eachPosition(func(p morris.Position) {
		var threats morris.Points
		slid := map[[2]morris.Point]bool{}
		for _, m := range p.AppendMoves(nil) {
			slid[[2]morris.Point{m.From, m.To}] = true
			if p.Closes(m) != 0 {
				threats |= m.To.Set()
			}
		}
		if got := MillThreats(p, p.Turn()); got != threats {
			t.Fatalf("%v, %v: threats %x, want %x", p.Rules(), p, got, threats)
		}
		if got := Mobility(p, p.Turn()); p.Phase(p.Turn()) == morris.Moving && got != len(slid) {
			t.Fatalf("%v, %v: %d slides, want %d", p.Rules(), p, got, len(slid))
		}
	})
}

func TestTheScoreIsTheSameWithColoursSwappedAndTheBoardTurned(t *testing.T) {
	turned := func(s morris.Points) (image morris.Points) {
		for p := range s.All() {
			image |= morris.PointAt(p.Rank(), p.File()).Set()
		}
		return image
	}
	eachPosition(func(p morris.Position) {
		image, err := p.Rules().NewPosition(turned(p.Pieces(morris.Black)), turned(p.Pieces(morris.White)),
			p.Hand(morris.Black), p.Hand(morris.White), p.Turn().Other())
		if err != nil || Evaluate(image) != Evaluate(p) {
			t.Fatalf("%v, %v scores %d, and its image %d (%v)", p.Rules(), p, Evaluate(p), Evaluate(image), err)
		}
	})
}
