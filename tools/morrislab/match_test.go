package main

import (
	"maps"
	"math/rand/v2"
	"testing"

	"minemill/ai"
	"minemill/morris"
)

// pieceCount is made-up tables, in which the side with more pieces wins.
type pieceCount struct{}

func (pieceCount) Value(p morris.Position) (int, bool) {
	return min(max(p.Count(p.Turn())-p.Count(p.Turn().Other()), -1), 1), true
}

func newLab() *lab {
	return &lab{count: 20, opening: 2, longest: 150, rng: rand.New(rand.NewPCG(1, 0)), tables: func() ai.Tables { return pieceCount{} }}
}

func TestAMatchCountsEveryGameForTheFirstPlayerAndFollowsItsSeed(t *testing.T) {
	for _, opponent := range []string{"random", "mylevel"} {
		l, again := newLab(), newLab()
		games := l.match(l.player("1200"), opponent)
		if games[0]+games[0.5]+games[1] != l.count || !maps.Equal(games, again.match(again.player("1200"), opponent)) {
			t.Errorf("against %s: %v", opponent, games)
		}
		if opponent == "random" && games[1] < l.count-1 {
			t.Errorf("a rating of 1200 wins only %d games against chance", games[1])
		}
	}
}

func TestTheLosingMoveIsTheLastIntoALostPosition(t *testing.T) {
	g := morris.NewGame(morris.Standard.Start())
	for _, text := range []string{"a1", "d6", "d1", "f4", "g1xd6", "b2"} {
		check(g.Play(must(morris.ParseMove(text))))
	}
	l := newLab()
	l.tables = func() ai.Tables { return oneWin{g.PositionAt(4)} }
	if index, ok := l.losingMove(g, morris.Black); !ok || index != 3 {
		t.Errorf("got %d (%t), want f4, which does not block", index, ok)
	}
	if index, ok := l.losingMove(g, morris.White); ok {
		t.Errorf("White is said to have lost by move %d", index)
	}
}

// oneWin is pieceCount that also knows one position to be won.
type oneWin struct{ won morris.Position }

func (o oneWin) Value(p morris.Position) (int, bool) {
	if p == o.won {
		return 1, true
	}
	return pieceCount{}.Value(p)
}
