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

func TestNoLevelStandsInForAnother(t *testing.T) {
	hard, _ := newEngine(Hard).(basicEngine)
	if _, isMaster := newEngine(Master).(*masterEngine); !isMaster || hard.depth != basicMaxDepth {
		t.Errorf("Master is %T, and Hard looks %d moves ahead", newEngine(Master), hard.depth)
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

// minimax is the score that the search must find, with none of its short cuts.
func minimax(p morris.Position, depth, ply int) int {
	if p.Outcome().Over() {
		return ply - basicWin
	}
	if depth == 0 {
		return hardEval(p)
	}
	best := -basicInfinity
	for _, m := range p.AppendMoves(nil) {
		best = max(best, -minimax(p.After(m), depth-1, ply+1))
	}
	return best
}

func TestPlainSearchFindsJustTheMovesThatMinimaxDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2 {
		for p, n := morris.Standard.Start(), 0; !p.Outcome().Over() && n < 120; n++ {
			moves := p.AppendMoves(nil)
			depth := 5 - min(2, len(moves)/8)
			if p.Phase(p.Turn().Other()) != morris.Moving {
				depth = 3
			}
			got, score := newBasicSearch(t.Context(), morris.NewGame(p), depth, hardEval).bestMoves(0)
			if want := minimax(p, depth, 0); score != want {
				t.Fatalf("%v at depth %d scores %d, want %d", p, depth, score, want)
			}
			for _, m := range moves {
				if best := -minimax(p.After(m), depth-1, 1) == score; best != slices.Contains(got, m) {
					t.Fatalf("%v at depth %d: best are %v, but for %v that is %v", p, depth, got, m, best)
				}
			}
			p = p.After(moves[rng.IntN(len(moves))])
		}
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
		newBasicSearch(b.Context(), g, basicMaxDepth, hardEval).bestMoves(0)
	}
}
