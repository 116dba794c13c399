package ai

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"minemill/ai/book"
	"minemill/ai/search"
	"minemill/morris"
)

func lastValues(t *testing.T, e *Analyst, g *morris.Game) (values []MoveValue) {
	t.Helper()
	turn := g.Position().Turn()
	for values = range e.values(t.Context(), g, g.Position().AppendMoves(nil), time.Second) {
		if !slices.IsSortedFunc(values, func(a, b MoveValue) int { return b.For(turn) - a.For(turn) }) {
			t.Fatalf("%v: the values are out of order: %v", g.Position(), values)
		}
	}
	return values
}

func valueOf(values []MoveValue, m morris.Move) MoveValue {
	return values[slices.IndexFunc(values, func(v MoveValue) bool { return v.Move == m })]
}

func TestOpeningValuesRepliesAndLinesAreTheBooks(t *testing.T) {
	g, a := gameOf(t, "d6 f4 d2 d7 b4 b6 g7 e4"), book.Embedded()
	values := lastValues(t, counted(30*speed), g)
	if len(values) != len(g.Position().AppendMoves(nil)) {
		t.Fatalf("got %d values", len(values))
	}
	for _, v := range values {
		after, losing := g.Position().After(v.Move), 0
		for _, reply := range after.AppendMoves(nil) {
			if value, _ := a.Value(after.After(reply)); value > 0 {
				losing++
			}
		}
		value, _ := a.Value(after)
		refuted, _ := a.Value(after.After(v.Line[1]))
		got := v.For(morris.White)
		if !v.Exact || got != -value || !v.RepliesExact || v.LosingReplies != losing || v.Line[0] != v.Move || refuted != got {
			t.Errorf("got %+v, want value %d and %d losing replies", v, -value, losing)
		}
	}
}

func TestValuesImproveUntilTheTimeIsUp(t *testing.T) {
	g, e := gameOf(t, ".B.BWBWWB.WBBW.BWW.WBWB. b 0 0"), counted(10*speed)
	lists := slices.Collect(e.values(t.Context(), g, g.Position().AppendMoves(nil), time.Second))
	var got []int
	for _, v := range lists[len(lists)-1] {
		got = append(got, evaluation{value: v.For(morris.Black), exact: v.Exact}.rank())
	}
	// One move holds the draw, one seems to lose, and one is proved to.
	if len(lists) < 4 || !slices.Equal(got, []int{0, -1, -2}) {
		t.Errorf("%d lists, the last of which is %+v", len(lists), lists[len(lists)-1])
	}
}

func TestAScoreThatStandsStillWithDepthIsADraw(t *testing.T) {
	const slight, large, deep = likelyWin * 3 / 2, likelyWin * 3, 2 * faceValueDepth
	for _, c := range []struct {
		rules              morris.Rules
		score, depth, want int
	}{
		{morris.Standard, slight, faceValueDepth, 1},
		{morris.Standard, slight, deep, 0},
		{morris.Standard, -slight, deep, 0},
		{morris.Standard, -large, deep, -1},
		{morris.Lasker, slight, deep, 1}, // rules of thumb do not grow with depth
	} {
		got := searched(search.Request{Position: c.rules.Start()}, search.Result{Lines: []search.Line{{Score: c.score}}, Depth: c.depth})
		if got.value != c.want || got.exact {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

// circling returns a game in a won ending that has gone round in a circle, and the
// winning move that would now let the loser end it with a third repetition.
func circling(rng *rand.Rand) (g *morris.Game, slip morris.Move) {
	back := func(m morris.Move) morris.Move { return morris.Move{From: m.To, To: m.From, Take: morris.NoPoint} }
	for {
		p := wonEnding(rng, 6, func(int) bool { return true })
		moves := p.AppendMoves(nil)
		first := moves[rng.IntN(len(moves))]
		moves = p.After(first).AppendMoves(nil)
		if len(moves) == 0 {
			continue
		}
		second := moves[rng.IntN(len(moves))]
		g = morris.NewGame(p)
		for _, m := range []morris.Move{first, second, back(first), back(second), first, second} {
			_ = g.Play(m) // the length tells whether all were legal
		}
		if g.Len() == 6 && g.QuietMoves() == 6 && g.Position().Check(back(first)) == nil {
			if value, _, _ := book.Embedded().Ending(g.Position().After(back(first))); value < 0 {
				return g, back(first)
			}
		}
	}
}

func TestAWinThatAllowsTheThirdRepetitionIsADraw(t *testing.T) {
	e, rng := counted(speed/10), rand.New(rand.NewPCG(1, 2))
	for range shortOr(3, 10) {
		g, slip := circling(rng)
		if v := valueOf(lastValues(t, e, morris.NewGame(g.Position())), slip); v.For(g.Position().Turn()) != 1 || !v.Exact {
			t.Fatalf("%v with no history: got %+v", g.Position(), v)
		}
		values := lastValues(t, e, g)
		if v := valueOf(values, slip); v.For(g.Position().Turn()) != 0 || !v.Exact {
			t.Errorf("%v: got %+v", g.Position(), v)
		}
		hint, _ := hintOf(t, e, g)
		choice := e.choose(g, e.Pace.start(t.Context()), rng)
		if values[0].For(g.Position().Turn()) > 0 && (hint == slip || choice == slip) {
			t.Errorf("%v: the hint is %v, and Master plays %v", g.Position(), hint, choice)
		}
	}
}

func TestAWinLostToRepetitionIsSeenBySearchAlone(t *testing.T) {
	data, err := os.ReadFile("testdata/win-lost-to-repetition.txt")
	if err != nil {
		t.Fatal(err)
	}
	const slip = 53 // 27... c5-d5
	g, e := gameOf(t, string(data)), counted(5*speed)
	record := g.Record()
	for step := range e.Review(t.Context(), record) {
		if (step.Grade == Mistake) != (step.Index == slip) || step.Grade == Blunder {
			t.Errorf("move %d: %+v", step.Index+1, step)
		}
		if step.Index == slip-3 {
			break
		}
	}
	for g.Len() > slip {
		g.Undo()
	}
	// What is learned of the position with no history must not carry over.
	if v := valueOf(lastValues(t, e, morris.NewGame(g.Position())), record.Moves[slip]); v.For(g.Position().Turn()) != 1 {
		t.Errorf("with no history: %+v", v)
	}
	if v := valueOf(lastValues(t, e, g), record.Moves[slip]); v.For(g.Position().Turn()) != 0 {
		t.Errorf("with its history: %+v", v)
	}
	if hint, eval := hintOf(t, e, g); hint == record.Moves[slip] || eval.value != 1 {
		t.Errorf("the hint is %v, worth %+v", hint, eval)
	}
}

// allWon is tables that must not be asked.
type allWon struct{}

func (allWon) Value(morris.Position) (int, bool) { return 1, true }

func TestOtherRulesGetNothingFromTheStandardKnowledge(t *testing.T) {
	e := counted(speed / 10)
	e.tables = allWon{}
	for _, rules := range append(morris.Games()[1:], morris.NoFlying, morris.TakeAny, morris.Twelve|morris.FiftyMoves) {
		ending, _ := rules.ParsePosition("W..B...W....W..B..B..W.B w 0 0")
		for _, p := range []morris.Position{rules.Start(), ending} {
			if _, ok := Known(p); ok {
				t.Errorf("%v: the book knows %v", rules, p)
			}
			if v := lastValues(t, e, morris.NewGame(p))[0]; v.Exact {
				t.Errorf("%v, %v: got %+v", rules, p, v)
			}
		}
	}
}

func TestAFullBoardIsADraw(t *testing.T) {
	p, err := morris.Twelve.ParsePosition("WBWBWBWBWBWBBWBWBWBWBWW. b 0 1")
	if err != nil {
		t.Fatal(err)
	}
	e := counted(speed)
	if v := lastValues(t, e, morris.NewGame(p))[0]; v.Standing != (Standing{Result: morris.Draw, Exact: true}) {
		t.Errorf("got %+v", v)
	}
	if _, eval := hintOf(t, e, morris.NewGame(p)); eval.score != 0 {
		t.Errorf("the search gives %+v", eval)
	}
}

func TestNoWinIsProvedPastTheLimitOnQuietMoves(t *testing.T) {
	p, _ := morris.FiftyMoves.ParsePosition("W...B.....B....B.W.....W w 0 0") // a win with White's second move
	for quiet, want := range map[int]int{0: 2, morris.QuietMoveLimit - 3: 2, morris.QuietMoveLimit - 2: 0} {
		e := counted(speed)
		if _, eval := e.analyse(p, search.History{Quiet: quiet}, e.Pace.start(t.Context())); eval.rank() != want {
			t.Errorf("after %d quiet moves: %+v", quiet, eval)
		}
	}
}

func TestUnderFiftyMovesADrawStaysProvedAndALossIsAnEstimate(t *testing.T) {
	g, a := gameInFile(t, "fifty-opening.pgn"), counted(speed)
	for _, v := range lastValues(t, a, g) {
		holds := v.Move.String() == "a4"
		if v.Exact != holds || (v.Result == morris.Draw) != holds || v.Result == morris.BlackWins {
			t.Errorf("got %+v", v)
		}
		if _, known := Known(g.Position().After(v.Move)); known != holds {
			t.Errorf("after %v, known is %t", v.Move, known)
		}
	}
	if m := a.choose(g, a.Pace.start(t.Context()), rand.New(rand.NewPCG(1, 2))); m.String() != "a4" {
		t.Errorf("Master plays %v", m)
	}
	slip, _ := morris.ParseMove("d6")
	if err := g.Play(slip); err != nil {
		t.Fatal(err)
	}
	for v := range a.Review(t.Context(), g.Record()) {
		if lost := v.Move == slip; (v.Grade == Blunder) != lost || v.Exact == lost || !v.Before.Exact {
			t.Errorf("got %+v", v)
		}
	}
}

func TestUnderFiftyMovesTheTablesAreAsked(t *testing.T) {
	const text = ".B.BWBWWB.WBBW.BWW.WBWB. b 0 0"
	standard, _ := morris.Standard.ParsePosition(text)
	limited, _ := morris.FiftyMoves.ParsePosition(text)
	a, winning := counted(speed), standard.AppendMoves(nil)[0]
	a.tables = oneWin{standard.After(winning)}
	if got, _ := a.lookUpMove(limited, winning, search.History{}); got.rank() != 1 {
		t.Errorf("the win is %+v", got)
	}
	if got, _ := a.lookUp(limited, search.History{}); got != exactly(0) {
		t.Errorf("the draw is %+v", got)
	}
}

func TestUnderFiftyMovesAnEndingIsProvedIfItIsShortEnough(t *testing.T) {
	won := wonEnding(rand.New(rand.NewPCG(1, 2)), 6, func(moves int) bool { return moves >= 5 })
	_, moves, _ := book.Embedded().Ending(won)
	p, _ := morris.FiftyMoves.ParsePosition(won.String())
	for left, want := range map[int]int{morris.QuietMoveLimit: 2, moves: 2, 2: 0} {
		a := counted(speed)
		if _, eval := a.analyse(p, search.History{Quiet: morris.QuietMoveLimit - left}, a.Pace.start(t.Context())); eval.rank() != want {
			t.Errorf("a win in %d with %d moves left: %+v", moves, left, eval)
		}
	}
}
