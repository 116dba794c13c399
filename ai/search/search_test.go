package search_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minemill/ai"
	"minemill/ai/book"
	"minemill/ai/network"
	"minemill/ai/search"
	"minemill/morris"
)

// unlimited is more positions than any test searches.
const unlimited = 1e12

// request allows so many positions.
func request(ctx context.Context, p morris.Position, positions float64) search.Request {
	return search.NewRequest(p, search.History{}, search.NewTimer(ctx, time.Hour, positions/3600))
}

func master(cores int) *search.Searcher {
	return search.New(network.Standard().Evaluate, book.Embedded(), cores)
}

// isProved reports whether the prover agrees with a line that ends the game in so many moves.
func isProved(ctx context.Context, p morris.Position, line search.Line, moves int) bool {
	if line.Score > 0 {
		winning, _ := ai.WinningMoves(ctx, p, moves/2+1)
		return slices.Contains(winning, line.Move)
	}
	return !slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool {
		winning, _ := ai.WinningMoves(ctx, p.After(m), moves/2)
		return len(winning) == 0
	})
}

func parse(t testing.TB, text string) morris.Position {
	t.Helper()
	p, err := morris.Standard.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const middleGame = ".B.BWBWWB.WBBW.BWW.WBWB. b 0 0"

// Several cores share the table in an order that differs from run to run, and so
// play other games: the test plays on until it has met enough proofs. Half of the
// games are searched to a depth, since helpers may use up a small allowance before
// the first worker starts. The others are cut short wherever that runs out.
func TestWhatIsCalledProvedIs(t *testing.T) {
	const depth, mostGames = 5, 1000
	wanted := 150
	if testing.Short() {
		wanted = 20
	}
	for _, cores := range []int{1, 3} {
		rng, none := rand.New(rand.NewPCG(1, 2)), new(book.Book)
		s, proofs := search.New(network.Standard().Evaluate, none, cores), 0
		for game := 0; game < mostGames && proofs < wanted; game++ {
			for p := morris.Standard.Start(); !p.Outcome().Over(); {
				q := request(t.Context(), p, 1000)
				if game%2 == 0 {
					q = request(t.Context(), p, unlimited)
					q.Depth = depth
				}
				line := s.Search(q).Lines[0]
				if moves, ok := search.Proved(line.Score); ok && moves <= 6 {
					proofs++
					if !isProved(t.Context(), p, line, moves) {
						t.Fatalf("%v: %v is said to score %d", p, line.Move, line.Score)
					}
				}
				if p.Turn() == morris.Black {
					line.Move = q.Moves[rng.IntN(len(q.Moves))]
				}
				p = p.After(line.Move)
			}
		}
		if proofs < wanted {
			t.Errorf("only %d proofs on %d cores", proofs, cores)
		}
	}
}

func TestRepetition(t *testing.T) {
	won := parse(t, "WW.W.W.WW.W...W..B.B.B.B w 0 0")
	best := master(1).Search(request(t.Context(), won, 20000)).Lines[0]

	t.Run("is avoided by the side that is winning", func(t *testing.T) {
		q := request(t.Context(), won, 20000)
		q.History.Once = []morris.Position{won.After(best.Move)}
		if got := master(1).Search(q).Lines[0]; got.Move == best.Move || got.Score <= 0 {
			t.Errorf("got %+v", got)
		}
	})
	t.Run("saves the side that is losing, but only the third time", func(t *testing.T) {
		lost := won.After(best.Move)
		moves := lost.AppendMoves(nil)
		for times, saved := range map[int]bool{1: false, 2: true} {
			q := request(t.Context(), lost, 20000)
			q.History.Once = []morris.Position{lost.After(moves[1])}
			if times == 2 {
				q.History.Twice = q.History.Once
			}
			if got := master(1).Search(q).Lines[0]; (got == search.Line{Move: moves[1]}) != saved {
				t.Errorf("seen %d times: got %+v", times, got)
			}
		}
	})
}

func TestACancelledSearchStillAnswers(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := parse(t, middleGame)
	q := request(ctx, p, unlimited)
	if m := master(2).Search(q).Lines[0].Move; p.Check(m) != nil || q.Timer.Positions() > 5000 {
		t.Errorf("got %v after %d positions", m, q.Timer.Positions())
	}
}

func TestDeeperSearchesAllocateNoMore(t *testing.T) {
	p := parse(t, middleGame)
	s := master(1)
	allocations := func(positions float64) float64 {
		return testing.AllocsPerRun(2, func() { s.Search(request(t.Context(), p, positions)) })
	}
	if short, long := allocations(1000), allocations(100000); long > short {
		t.Errorf("%v allocations in a short search, %v in a long one", short, long)
	}
}

func BenchmarkSearch(b *testing.B) {
	for name, text := range map[string]string{"placing": "W..BWB...BW..W..B..WB... w 4 4", "moving": middleGame} {
		b.Run(name, func(b *testing.B) {
			p := parse(b, text)
			var positions int64
			for b.Loop() {
				q := request(b.Context(), p, 1e6)
				master(1).Search(q)
				positions += q.Timer.Positions()
			}
			b.ReportMetric(float64(positions)/b.Elapsed().Seconds(), "positions/s")
		})
	}
}
