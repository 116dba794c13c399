package ai

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"minemill/ai/search"
	"minemill/morris"
	"minemill/morris/pgn"
)

// gameOf reads a position, moves, or both.
func gameOf(t testing.TB, text string) *morris.Game {
	t.Helper()
	record, err := pgn.ReadRecord([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return record.Game()
}

// unhurried runs think on a clock that stands still, so that a search reaches its
// depth however busy the machine is.
func unhurried(t *testing.T, think func(ctx context.Context)) {
	synctest.Test(t, func(t *testing.T) { think(t.Context()) })
}

// choicesOf returns the different moves that a level plays over some seeds.
func choicesOf(t *testing.T, level Level, g *morris.Game, seeds uint64) []string {
	t.Helper()
	var choices []string
	for seed := range seeds {
		var m morris.Move
		var err error
		unhurried(t, func(ctx context.Context) { m, err = NewPlayer(level, seed).Move(ctx, g) })
		if err != nil || g.Position().Check(m) != nil {
			t.Fatalf("%v plays %v: %v", level, m, err)
		}
		choices = append(choices, m.String())
	}
	slices.Sort(choices)
	return slices.Compact(choices)
}

func TestMediumAndHardBlockAMill(t *testing.T) {
	for _, level := range []Level{Medium, Hard} {
		if got := choicesOf(t, level, gameOf(t, "a1 d6 d1"), 5); !slices.Equal(got, []string{"g1"}) {
			t.Errorf("%v plays %v", level, got)
		}
	}
}

// shortOr returns the size of a test: small under -short, and else full.
func shortOr(small, full int) int {
	if testing.Short() {
		return small
	}
	return full
}

func TestEachLevelSeesAWinOnlyWithinItsDepth(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, length := range []int{3, 5, 7} {
		g := morris.NewGame(wonEnding(rng, 6, func(moves int) bool { return moves == length }))
		for level, depth := range map[Level]int{Easy: 2, Medium: 4, Hard: 6} {
			e := levelEngine{level, search.NewSmall(nil)}
			if score := e.fairMoves(g, search.NoLimit(), e.sight())[0].Score; isProved(score) != (length <= depth) {
				t.Errorf("%v scores %d in %v, which is won in %d", level, score, g.Position(), length)
			}
		}
	}
}

func TestEasySometimesBlocksAndSometimesOverlooks(t *testing.T) {
	if got := choicesOf(t, Easy, gameOf(t, "a1 d6 d1"), 20); !slices.Contains(got, "g1") || len(got) < 2 {
		t.Errorf("Easy plays %v", got)
	}
}

func TestAWinOnTheBoardIsTaken(t *testing.T) {
	g := gameOf(t, "WW.B.W..B.W...W....B...W w 0 0")
	for _, level := range []Level{Easy, Medium, Hard} {
		for _, m := range choicesOf(t, level, g, 20) {
			if !strings.Contains(m, "-g7x") {
				t.Errorf("%v plays %s", level, m)
			}
		}
	}
}

func TestRepetitionIsSoughtWhenBehindAndShunnedWhenAhead(t *testing.T) {
	// White has six pieces to Black's four.
	const board = "W.W.W..W..W..B..B.W.B.B."
	const white, black = "a7-a4 d3-e3 a4-a7 e3-d3 ", "d3-e3 a7-a4 e3-d3 a4-a7 "
	for _, level := range []Level{Easy, Medium, Hard} {
		behind := gameOf(t, board+" w 0 0 "+white+strings.TrimSuffix(white, "e3-d3 "))
		if got := choicesOf(t, level, behind, 10); !slices.Equal(got, []string{"e3-d3"}) {
			t.Errorf("%v, behind, plays %v", level, got)
		}
		ahead := gameOf(t, board+" b 0 0 "+black+strings.TrimSuffix(black, "a4-a7 "))
		if got := choicesOf(t, level, ahead, 10); slices.Contains(got, "a4-a7") {
			t.Errorf("%v, ahead, plays %v", level, got)
		}
	}
}

func TestPlayVariesWithTheSeedAndOnlyWithIt(t *testing.T) {
	start := morris.NewGame(morris.Standard.Start())
	for _, level := range []Level{Easy, Medium, Hard} {
		first, second := choicesOf(t, level, start, 4), choicesOf(t, level, start, 4)
		if len(first) < 2 || !slices.Equal(first, second) {
			t.Errorf("%v plays %v, then %v", level, first, second)
		}
	}
}

// minimax is the score that a level must find, with none of the search's short cuts.
func minimax(p morris.Position, depth, ply int) int {
	switch {
	case p.Outcome().Over():
		return ply - search.Win
	case depth == 0:
		return hardEval(p)
	}
	best := -search.Win
	for _, m := range p.AppendMoves(nil) {
		best = max(best, -minimax(p.After(m), depth-1, ply+1))
	}
	return best
}

func TestALevelFindsJustTheMovesThatMinimaxDoes(t *testing.T) {
	rng, e := rand.New(rand.NewPCG(1, 2)), levelEngine{Hard, search.NewSmall(nil)}
	for range shortOr(1, 4) {
		for p, n := morris.Standard.Start(), 0; !p.Outcome().Over() && n < 120; n++ {
			moves := p.AppendMoves(nil)
			depth := 5 - min(2, len(moves)/8)
			if p.Phase(p.Turn().Other()) != morris.Moving {
				depth = 3
			}
			got := e.fairMoves(morris.NewGame(p), search.NoLimit(), sight{depth: depth, eval: hardEval})
			for _, m := range moves {
				want := search.Line{Move: m, Score: -minimax(p.After(m), depth-1, 1)}
				if (want.Score >= got[0].Score) != slices.Contains(got, want) {
					t.Fatalf("%v at depth %d: the best are %v, but minimax has %v", p, depth, got, want)
				}
			}
			p = p.After(moves[rng.IntN(len(moves))])
		}
	}
}

func TestASecondVisitIsSoughtWhenBehindAndShunnedWhenAhead(t *testing.T) {
	// White has six pieces to Black's four.
	const board = "W.W.W..W..W..B..B.W.B.B."
	if got := choicesOf(t, Medium, gameOf(t, board+" w 0 0 a7-a4 d3-e3 a4-a7"), 10); !slices.Equal(got, []string{"e3-d3"}) {
		t.Errorf("behind, Medium plays %v", got)
	}
	if got := choicesOf(t, Medium, gameOf(t, board+" b 0 0 d3-e3 a7-a4 e3-d3"), 10); slices.Contains(got, "a4-a7") {
		t.Errorf("ahead, Medium plays %v", got)
	}
}

func TestADeadlineStillGivesAMoveAndCancellingDoesNot(t *testing.T) {
	g := gameOf(t, "WW.BB.....W........B.... b 0 0")
	late, stop := context.WithDeadline(t.Context(), time.Time{}.Add(1))
	defer stop()
	if m, err := NewPlayer(Hard, 1).Move(late, g); err != nil || g.Position().Check(m) != nil {
		t.Errorf("past the deadline: %v, %v", m, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewPlayer(Hard, 1).Move(cancelled, g); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := NewPlayer(Hard, 1).Move(t.Context(), gameOf(t, "BBW.W....BW..........BW. b 0 0")); !errors.Is(err, ErrGameOver) {
		t.Errorf("after the end: %v", err)
	}
}

func TestWhenADrawIsAccepted(t *testing.T) {
	const whiteAhead = "W.W.W..W..W..B..B.W.B.B. w 0 0"
	stale := gameOf(t, whiteAhead)
	for rng := rand.New(rand.NewPCG(1, 2)); stale.Len() < drawAfterQuietMoves; {
		moves := stale.Position().AppendMoves(nil)
		if m := moves[rng.IntN(len(moves))]; m.Take == morris.NoPoint && stale.Play(m) == nil && stale.Outcome().Over() {
			stale.Undo()
		}
	}
	for name, c := range map[string]struct {
		game *morris.Game
		side morris.Side
		want bool
	}{
		"while placing":      {gameOf(t, "a1 d6 a7 f4"), morris.White, false},
		"ahead":              {gameOf(t, whiteAhead), morris.White, false},
		"behind":             {gameOf(t, whiteAhead), morris.Black, true},
		"ahead but stalling": {stale, morris.White, true},
	} {
		for _, level := range []Level{Easy, Medium, Hard} {
			var got bool
			unhurried(t, func(ctx context.Context) { got = NewPlayer(level, 1).AcceptsDraw(ctx, c.game, c.side) })
			if got != c.want {
				t.Errorf("%v, %s: %v", level, name, got)
			}
		}
	}
}

// BenchmarkHard searches an opening, where there are many moves and none is forced.
func BenchmarkHard(b *testing.B) {
	g := gameOf(b, "d6 f4")
	for b.Loop() {
		if _, err := NewPlayer(Hard, 1).Move(b.Context(), g); err != nil {
			b.Fatal(err)
		}
	}
}
