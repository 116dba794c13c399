package master

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minemill/ai/internal/book"
	"minemill/ai/internal/search"
	"minemill/morris"
	"minemill/morris/pgn"
)

// speed makes a second's thought quick, and the same on every machine.
const speed = 30_000

func game(t *testing.T, text string) *morris.Game {
	t.Helper()
	record, err := pgn.ReadRecord([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return record.Game()
}

func TestEmbeddedKnowledgeFits(t *testing.T) {
	if size := len(networkFile) + len(bookFile); size > 16e6 {
		t.Errorf("%d bytes", size)
	}
}

func TestTheBookAgreesWithItself(t *testing.T) {
	a, rng := Embedded().Book, rand.New(rand.NewPCG(1, 2))
	if value, ok := a.Value(morris.Standard.Start()); !ok || value != 0 {
		t.Fatalf("the start has value %d (%t), but the game is a draw", value, ok)
	}
	for range 100 {
		for p := morris.Standard.Start(); p.Hand(morris.White)+p.Hand(morris.Black) > book.OpeningHands; {
			moves := p.AppendMoves(nil)
			_, best, known := (&Engine{Knowledge: Embedded()}).KeepBest(p, moves, search.History{})
			if value, ok := a.Value(p); !ok || !known || value != best.Value {
				t.Fatalf("%v has value %d (%t), its best move %d (%t)", p, value, ok, best.Value, known)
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
	e, rng := &Engine{Speed: speed}, rand.New(rand.NewPCG(1, 2))
	for played := 0; played < 30; {
		var pieces [2]morris.Points
		whites := 3 + played%2*3
		for i, point := range rng.Perm(24)[:whites+3] {
			pieces[min(i/whites, 1)] |= morris.Point(point).Set()
		}
		p, _ := morris.Standard.NewPosition(pieces[0], pieces[1], 0, 0, morris.White)
		value, moves, _ := Embedded().Book.Ending(p)
		if value <= 0 || moves < 3 {
			continue
		}
		g := morris.NewGame(p)
		for !g.Outcome().Over() {
			if err := g.Play(e.Choose(t.Context(), g, time.Second, rng)); err != nil {
				t.Fatal(err)
			}
		}
		if played++; g.Len() != moves || g.Outcome().Result != morris.WhiteWins {
			t.Errorf("%v: %v after %d moves, want a win after %d", p, g.Outcome().Result, g.Len(), moves)
		}
	}
}

func TestTheDrawIsKeptWhereC4Loses(t *testing.T) {
	g := game(t, "f4 b4 d6 d2 d3 b2 a4 f6")
	c4, _ := morris.ParseMove("c4")
	if value, _ := Embedded().Book.Value(g.Position().After(c4)); value != 1 {
		t.Fatalf("c4 leaves the opponent %d", value)
	}
	for name, k := range map[string]Knowledge{"with the book": Embedded(), "by search alone": {Embedded().Network, new(book.Book)}} {
		for seed := range uint64(3) {
			e := &Engine{Knowledge: k, Speed: 10 * speed}
			m := e.Choose(t.Context(), g, time.Second, rand.New(rand.NewPCG(seed, 0)))
			if value, _ := Embedded().Book.Value(g.Position().After(m)); value != 0 {
				t.Errorf("%s: %v loses", name, m)
			}
		}
	}
}

func TestOpeningsVary(t *testing.T) {
	e, seen := &Engine{Speed: speed}, map[morris.Move]bool{}
	for seed := range uint64(12) {
		seen[e.Choose(t.Context(), morris.NewGame(morris.Standard.Start()), time.Second, rand.New(rand.NewPCG(seed, 0)))] = true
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
	g := game(t, ".B.BWBWWB.WBBW.BWW.WBWB. b 0 0")
	e := &Engine{Speed: speed}
	for _, want := range g.Position().AppendMoves(nil) {
		e.Tables = oneWin{g.Position().After(want)}
		if got := e.Choose(t.Context(), g, time.Second, rand.New(rand.NewPCG(1, 2))); got != want {
			t.Errorf("played %v, want %v", got, want)
		}
	}
}

func TestAHiddenTrapCountsForMoreThanAPlainOne(t *testing.T) {
	p := game(t, "a7 d6 d7").Position()
	moves := p.AppendMoves(nil)
	list := moveWeights(p, moves)
	if best := moves[slices.Index(list, 1)]; best.String() != "g7" {
		t.Errorf("%v looks better than blocking the mill", best)
	}
}
