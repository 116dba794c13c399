package ai_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"minemill/ai"
	"minemill/morris"
	"minemill/morris/pgn"
)

func recordOf(text string) morris.Record {
	record, err := pgn.ReadRecord([]byte(text))
	if err != nil {
		panic(err)
	}
	return record
}

// winInTwo has White to fly in and make two threats at once.
const winInTwo = "W...B.....B....B.W.....W w 0 0"

func ExampleAnalyst_Review() {
	record, _ := pgn.ReadRecord([]byte("f4 b4 d6 d2 d3 b2 a4 f6 c4"))
	for v := range ai.NewAnalyst(nil).Review(context.Background(), record) {
		if v.Decisive {
			fmt.Println(v.Index+1, v.Move, v.Grade, v.Exact, v.Before.Result, "then", v.After.Result)
		}
	}
	// Output: 9 c4 blunder true draw then black wins
}

func ExampleWinningMoves() {
	p, _ := morris.Standard.ParsePosition("WW..B.....B....B.W...... w 0 0")
	fmt.Println(ai.WinningMoves(context.Background(), p, 1))
	// Output: [e3-g7xd6 e3-g7xb4 e3-g7xc3] <nil>
}

// The clock stands still here, since a search cut short may know only a longer win.
func TestAnalyseTellsTheLengthOfAWin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, analyst := recordOf(winInTwo).Game(), ai.NewAnalyst(nil)
		for _, winIn := range []int{2, 1, 1} {
			got, err := analyst.Analyse(t.Context(), g)
			want := ai.Standing{Result: morris.WhiteWins, Exact: true, WinIn: winIn, Score: 1}
			if known, _ := ai.Known(g.Position()); err != nil || got.Standing != want || known != want {
				t.Fatalf("%v: analysed %+v, known %+v, error %v", g.Position(), got, known, err)
			}
			if err := g.Play(got.Move); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := analyst.Analyse(t.Context(), g); !errors.Is(err, ai.ErrGameOver) {
			t.Errorf("got %v after the end", err)
		}
	})
}

func TestAnalyseTakesAnyPositionThatCanBeSetUp(t *testing.T) {
	analyst := ai.NewAnalyst(nil)
	for _, text := range []string{
		"........................ b 9 9", "........................ w 3 9", "WW...................... w 1 3",
		"WWW...BBB............... w 6 0", "WWW...BBB............... b 6 0", "WWWWWWWWW............... w 0 4",
		".B.BWBWWB.WBBW.BWW.WBWB. b 0 0",
	} {
		g := recordOf(text).Game()
		ctx, stop := context.WithTimeout(t.Context(), 20*time.Millisecond)
		got, err := analyst.Analyse(ctx, g)
		stop()
		if err != nil || g.Position().Check(got.Move) != nil || got.Score < -1 || got.Score > 1 {
			t.Errorf("%s: got %+v and error %v", text, got, err)
		}
	}
}

func TestCancellingEndsAnalysisAndReview(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	analyst, record := ai.NewAnalyst(nil), recordOf("d6 f4 d2")
	if _, err := analyst.Analyse(ctx, record.Game()); !errors.Is(err, context.Canceled) {
		t.Errorf("Analyse gave %v", err)
	}
	if verdicts := slices.Collect(analyst.Review(ctx, record)); len(verdicts) > 0 {
		t.Errorf("Review gave %v", verdicts)
	}
	if _, err := ai.WinningMoves(ctx, morris.Standard.Start(), 30); !errors.Is(err, context.Canceled) {
		t.Errorf("WinningMoves gave %v", err)
	}
}

func TestReviewGradesEveryMoveLastFirst(t *testing.T) {
	// White lets a win slip into a loss, and Black takes it.
	record := recordOf("WW..B.....B..B...W...... w 0 0 e3-a1 f4-b6 a1-g1 b4-f6xg1")
	verdicts := slices.Collect(ai.NewAnalyst(nil).Review(t.Context(), record))
	if len(verdicts) != len(record.Moves) {
		t.Fatalf("got %d verdicts", len(verdicts))
	}
	slices.Reverse(verdicts)
	for i, v := range verdicts {
		before, _ := ai.Known(record.Positions()[i])
		keeps := func(m morris.Move) bool {
			after, _ := ai.Known(record.Positions()[i].After(m))
			return after.Result == before.Result
		}
		switch {
		case v.Index != i, !v.Exact, v.Before.Result != before.Result, v.Decisive != (i == 2),
			(v.Grade == ai.OK) != keeps(v.Move),
			v.Grade != ai.OK && !keeps(v.Better):
			t.Errorf("move %d: %+v", i+1, v)
		}
	}
}

func TestNoMoveLostADrawnGame(t *testing.T) {
	record := recordOf("WW..B.....B..B...W...... w 0 0 e3-a1 f4-b6 a1-g1")
	record.Stated = morris.Draw
	for v := range ai.NewAnalyst(nil).Review(t.Context(), record) {
		if v.Decisive {
			t.Errorf("got %+v", v)
		}
	}
}

func TestProvedMoves(t *testing.T) {
	p := recordOf(winInTwo).Start
	if moves, _ := ai.WinningMoves(t.Context(), p, 1); len(moves) > 0 {
		t.Errorf("%v are said to win at once", moves)
	}
	winning, _ := ai.WinningMoves(t.Context(), p, 2)
	if len(winning) == 0 {
		t.Fatal("nothing wins in two")
	}
	if _, ok := ai.Known(recordOf(".B.BWBWWB.WBBW.BWW.WBWB. b 0 0").Start); ok {
		t.Error("a middle game is said to be known")
	}
}
