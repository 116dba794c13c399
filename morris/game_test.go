package morris_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/morris"
)

// repeating is drawn by its last move.
const repeating = "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5 e3-e4 a7-a4 e4-e3 a4-a7 e3-e4 a7-a4 e4-e3 a4-a7"

func played(t *testing.T, start morris.Position, moves string) *morris.Game {
	t.Helper()
	g := morris.NewGame(start)
	for text := range strings.FieldsSeq(moves) {
		if err := g.Play(move(t, text)); err != nil {
			t.Fatalf("move %d, %s: %v", g.Len()+1, text, err)
		}
	}
	return g
}

func TestAThirdOccurrenceDrawsAndUndoRestoresTheCount(t *testing.T) {
	g := played(t, morris.Standard.Start(), repeating)
	drawn := morris.Outcome{Result: morris.Draw, Reason: morris.Repeated}
	if g.Outcome() != drawn {
		t.Fatalf("outcome %v", g.Outcome())
	}
	if err := g.Play(move(t, "e3-e4")); !errors.Is(err, morris.GameOver) {
		t.Errorf("a move after the end: %v", err)
	}
	last := g.Moves()[g.Len()-1]
	g.Undo()
	if g.Outcome().Over() {
		t.Errorf("after Undo: %v", g.Outcome())
	}
	if err := g.Play(last); err != nil || g.Outcome() != drawn {
		t.Errorf("played again: %v, %v", err, g.Outcome())
	}
}

func TestAMillOnTheLastPlacementsIsTakenByItsOwner(t *testing.T) {
	for _, c := range []struct{ start, move, want string }{
		{"WW.BBWW.BB.W.B..W.BW.BWB w 1 1", "g7xb6", "WWW.BWW.BB.W.B..W.BW.BWB b 0 1"},
		{"BB.WWBB.WW.B.W..B.WB.WBW b 0 1", "g7xb6", "BBB.WBB.WW.B.W..B.WB.WBW w 0 0"},
	} {
		if got := played(t, position(t, c.start), c.move).Position().String(); got != c.want {
			t.Errorf("%s in %s gives %s, want %s", c.move, c.start, got, c.want)
		}
	}
}

func TestHowAGameIsLost(t *testing.T) {
	for name, c := range map[string]struct {
		start, moves string
		want         morris.Outcome
	}{
		"blocked after placing": {"WWB.B....WB........B.WW. b 0 1", "g1", morris.Outcome{Result: morris.BlackWins, Reason: morris.Blocked}},
		"down to two in a mill": {"WW.BBB....W............. w 0 0", "b4-g7xd6",
			morris.Outcome{Result: morris.WhiteWins, Reason: morris.Reduced}},
		"the hand counts too": {"WW.BB................... w 1 2", "g7xd6", morris.Outcome{}},
		"nothing to take":     {"WW...................... w 7 9", "g7", morris.Outcome{}},
	} {
		if got := played(t, position(t, c.start), c.moves).Outcome(); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestOnlyTheFirstEndCounts(t *testing.T) {
	g := played(t, morris.Standard.Start(), "d6")
	g.Resign(morris.White)
	g.AgreeDraw()
	if want := (morris.Outcome{Result: morris.BlackWins, Reason: morris.Resigned}); g.Outcome() != want {
		t.Errorf("outcome %v", g.Outcome())
	}
	if !g.Reopen() || g.Outcome().Over() || g.Len() != 1 {
		t.Errorf("reopened: %v after %d moves", g.Outcome(), g.Len())
	}
	if played(t, morris.Standard.Start(), repeating).Reopen() {
		t.Error("a repetition was reopened")
	}
}

func TestPositionsAndMovesSurviveTheirText(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := anyPosition(t)
		if got, err := p.Rules().ParsePosition(strings.ToLower(p.String())); got != p || err != nil {
			t.Fatalf("%v read as %v, %v", p, got, err)
		}
		for _, m := range p.AppendMoves(nil) {
			if got, err := morris.ParseMove(strings.ToUpper(m.String())); got != m || err != nil {
				t.Fatalf("%v read as %v, %v", m, got, err)
			}
		}
	})
}

func TestABadPositionNamesItsFault(t *testing.T) {
	for text, want := range map[string]morris.PositionFault{
		"........................ w 9":    morris.BadFields,
		"....................... w 9 9":   morris.BadBoard,
		"...........X............ w 9 9":  morris.BadBoard,
		"........................ x 9 9":  morris.BadTurn,
		"........................ w 9 -1": morris.BadHand,
		"........................ w 10 9": morris.BadHand,
		"B....................... w 9 9":  morris.TooManyPieces,
		"........................ w 2 2":  morris.TooFewPieces,
	} {
		_, err := morris.Standard.ParsePosition(text)
		if got, ok := errors.AsType[*morris.PositionError](err); !ok || got.Fault != want {
			t.Errorf("%q: %v, want fault %d", text, err, want)
		}
	}
}
