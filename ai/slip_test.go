package ai

import (
	"math/rand/v2"
	"os"
	"testing"

	"minemill/morris"
)

func gameInFile(t testing.TB, name string) *morris.Game {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return gameOf(t, string(data))
}

func TestASlipInALostPositionIsAMistake(t *testing.T) {
	for _, c := range []struct {
		file    string
		index   int
		kind    SlipKind
		replyTo string
	}{
		{"good-move-g1.pgn", 10, GivesPiece, "b4"},
		{"good-move-allows-loss-in-1.pgn", 37, AllowsWin, "a4"},
	} {
		g, a := gameInFile(t, c.file), counted(speed)
		var got Verdict
		for got = range a.Review(t.Context(), g.Record()) {
			g.Undo()
			if got.Index == c.index {
				break
			}
		}
		if got.Grade != Mistake || !got.Lost || got.Slip.Kind != c.kind || got.Slip.Reply.To.String() != c.replyTo {
			t.Errorf("%s: got %+v", c.file, got)
		}
		if p := g.Position(); p.Check(got.Better) != nil || SlipOf(p, got.Better).Kind != NoSlip {
			t.Errorf("%s: %v is said to be better", c.file, got.Better)
		}
		values := lastValues(t, a, g)
		if valueOf(values, got.Move).Slip != got.Slip || values[0].Slip.Kind != NoSlip {
			t.Errorf("%s: the values are %+v", c.file, values)
		}
	}
}

func TestNeitherAHintNorMasterGivesAPieceAwayWhenLost(t *testing.T) {
	g := gameInFile(t, "hint-ignores-mill.pgn")
	for _, positions := range []float64{1, speed, 10 * speed} {
		a := counted(positions)
		hint, _ := hintOf(t, a, g)
		choice := a.choose(g, a.Pace.start(t.Context()), rand.New(rand.NewPCG(1, 2)))
		if hint.String() != "c4" || choice.String() != "c4" {
			t.Errorf("after %v positions the hint is %v, and Master plays %v", positions, hint, choice)
		}
	}
}

func BenchmarkSlips(b *testing.B) {
	positions := gameInFile(b, "good-move-allows-loss-in-1.pgn").Record().Positions()
	for i := 0; b.Loop(); i++ {
		Slips(positions[i%len(positions)])
	}
}
