package ai

import (
	"errors"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"minemill/ai/book"
	"minemill/ai/search"
	"minemill/morris"
)

// speed makes a second's thought quick, and the same on every machine.
const speed = 30_000

// counted returns an analyst that thinks for so many positions.
func counted(positions float64) *Analyst {
	a := NewAnalyst(nil)
	a.Pace = Pace{time.Second, positions}
	return a
}

func hintOf(t *testing.T, a *Analyst, g *morris.Game) (morris.Move, evaluation) {
	return a.analyse(g.Position(), search.HistoryOf(g), a.Pace.start(t.Context()))
}

// wonEnding returns a position that White, with so many pieces against three, wins in a wanted number of moves.
func wonEnding(rng *rand.Rand, whites int, wanted func(moves int) bool) morris.Position {
	for {
		var pieces [2]morris.Points
		for i, point := range rng.Perm(24)[:whites+3] {
			pieces[min(i/whites, 1)] |= morris.Point(point).Set()
		}
		p, _ := morris.Standard.NewPosition(pieces[0], pieces[1], 0, 0, morris.White)
		if value, moves, _ := book.Embedded().Ending(p); value > 0 && wanted(moves) {
			return p
		}
	}
}

func TestEmbeddedKnowledgeFits(t *testing.T) {
	weights, weightsErr := os.Stat("network/network.bin")
	tables, tablesErr := os.Stat("book/book.bin")
	twelve, twelveErr := os.Stat("network/twelve.bin")
	if err := errors.Join(weightsErr, tablesErr, twelveErr); err != nil {
		t.Fatal(err)
	}
	if size := weights.Size() + tables.Size(); size > 16e6 || twelve.Size() > 2e6 {
		t.Errorf("%d bytes, and %d for Twelve Men's Morris", size, twelve.Size())
	}
}

func TestTheBookAgreesWithItself(t *testing.T) {
	a, rng := book.Embedded(), rand.New(rand.NewPCG(1, 2))
	if value, ok := a.Value(morris.Standard.Start()); !ok || value != 0 {
		t.Fatalf("the start has value %d (%t), but the game is a draw", value, ok)
	}
	for range shortOr(10, 100) {
		for p := morris.Standard.Start(); p.Hand(morris.White)+p.Hand(morris.Black) > book.OpeningHands; {
			moves := p.AppendMoves(nil)
			_, best, known := NewAnalyst(nil).keepBest(search.NewRequest(p, search.History{}, nil))
			if value, ok := a.Value(p); !ok || !known || value != best.value {
				t.Fatalf("%v has value %d (%t), its best move %d (%t)", p, value, ok, best.value, known)
			}
			// Takings come first, and lead to the rarer tables.
			if moves[0].Take == morris.NoPoint {
				moves = moves[rng.IntN(len(moves)):]
			}
			p = p.After(moves[0])
		}
	}
}

func TestEndingsAreWonInTheirStatedNumberOfMoves(t *testing.T) {
	e, rng := counted(speed), rand.New(rand.NewPCG(1, 2))
	for played := range shortOr(6, 30) {
		p := wonEnding(rng, 3+played%2*3, func(moves int) bool { return moves >= 3 })
		_, moves, _ := book.Embedded().Ending(p)
		g := morris.NewGame(p)
		for !g.Outcome().Over() {
			if err := g.Play(e.choose(g, e.Pace.start(t.Context()), rng)); err != nil {
				t.Fatal(err)
			}
		}
		if g.Len() != moves || g.Outcome().Result != morris.WhiteWins {
			t.Errorf("%v: %v after %d moves, want a win after %d", p, g.Outcome().Result, g.Len(), moves)
		}
	}
}

func TestTheDrawIsKeptWhereC4Loses(t *testing.T) {
	g := gameOf(t, "f4 b4 d6 d2 d3 b2 a4 f6")
	c4, _ := morris.ParseMove("c4")
	if value, _ := book.Embedded().Value(g.Position().After(c4)); value != 1 {
		t.Fatalf("c4 leaves the opponent %d", value)
	}
	for name, known := range map[string]*book.Book{"with the book": book.Embedded(), "by search alone": {}} {
		for seed := range uint64(3) {
			e := counted(10 * speed)
			e.book = func() *book.Book { return known }
			m := e.choose(g, e.Pace.start(t.Context()), rand.New(rand.NewPCG(seed, 0)))
			if value, _ := book.Embedded().Value(g.Position().After(m)); value != 0 {
				t.Errorf("%s: %v loses", name, m)
			}
		}
	}
}

func TestOpeningsVary(t *testing.T) {
	e, seen := counted(speed), map[morris.Move]bool{}
	for seed := range uint64(12) {
		seen[e.choose(morris.NewGame(morris.Standard.Start()), e.Pace.start(t.Context()), rand.New(rand.NewPCG(seed, 0)))] = true
	}
	if len(seen) < 5 {
		t.Errorf("the only first moves are %v", seen)
	}
}

// oneWin is tables in which one position is lost, and all others drawn.
type oneWin struct{ lost morris.Position }

func (o oneWin) Value(p morris.Position) (int, bool) {
	if p == o.lost {
		return -1, true
	}
	return 0, true
}

func TestTablesOverruleTheSearch(t *testing.T) {
	g := gameOf(t, ".B.BWBWWB.WBBW.BWW.WBWB. b 0 0")
	e := counted(speed)
	for _, want := range g.Position().AppendMoves(nil) {
		e.tables = oneWin{g.Position().After(want)}
		if got := e.choose(g, e.Pace.start(t.Context()), rand.New(rand.NewPCG(1, 2))); got != want {
			t.Errorf("played %v, want %v", got, want)
		}
	}
}

func TestAHiddenTrapCountsForMoreThanAPlainOne(t *testing.T) {
	a := counted(speed)
	a.prepare(search.NoLimit())
	if replies := a.likelyReplies(gameOf(t, "a7 d6 d7").Position()); replies[0].Move.String() != "g7" {
		t.Errorf("%v looks better than blocking the mill", replies[0].Move)
	}
}
