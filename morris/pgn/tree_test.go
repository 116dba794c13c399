package pgn_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/morris"
	"minemill/morris/pgn"
)

func tree(t testing.TB, text string) *pgn.Tree {
	t.Helper()
	read, err := pgn.ReadTree([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return read
}

// moveText returns a tree's PGN below the tags, on one line.
func moveText(t *pgn.Tree) string {
	_, moves, _ := strings.Cut(t.PGN(), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

// describe returns all that a node and those after it hold, without using PGN.
func describe(n *pgn.Node) string {
	if n == nil {
		return ""
	}
	text := fmt.Sprintf("%v %v %d %v %v", n.Move(), n.Position(), n.Marks, strings.Fields(n.Preface), strings.Fields(n.Comment))
	for _, side := range n.SideLines() {
		text += "<" + describe(side) + ">"
	}
	return text + describe(n.Next())
}

func anyTree(t *rapid.T) *pgn.Tree {
	words := rapid.StringOfN(rapid.RuneFrom([]rune(`a6d1.ø白 –"\[]{};()%$!*`)), 1, 20, -1)
	grown := pgn.TreeOf(anyGame(t).Record())
	grown.Tags = []morris.Tag{{Name: "White", Value: words.Draw(t, "name")}}
	nodes := append(slices.Collect(grown.Root().Line()), grown.Root())
	for range rapid.IntRange(0, 60).Draw(t, "changes") {
		n := rapid.SampledFrom(nodes).Draw(t, "node")
		switch change, moves := rapid.IntRange(0, 9).Draw(t, "change"), n.Position().AppendMoves(nil); {
		case change == 0:
			n.Comment = words.Draw(t, "comment")
		case change == 1 && n.StartsSideLine():
			n.Preface = words.Draw(t, "preface")
		case change == 2 && n.Parent() != nil:
			n.Marks = rapid.SliceOfNDistinct(rapid.SampledFrom([]pgn.Mark{0, 1, 2, 3, 4, 5, 6, 14, 255}), 0, 3, rapid.ID).Draw(t, "marks")
		case change == 3:
			if err := n.Promote(); err != nil {
				t.Fatal(err)
			}
		case len(moves) > 0:
			next, err := n.Play(rapid.SampledFrom(moves).Draw(t, "move"))
			if err != nil {
				t.Fatal(err)
			}
			nodes = append(nodes, next, next, next)
		}
	}
	return grown
}

func TestPGNIsReadBackAsWritten(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		trees := rapid.SliceOfN(rapid.Custom(anyTree), 1, 3).Draw(t, "trees")
		var file string
		for _, written := range trees {
			file += written.PGN() + "\n"
		}
		for got, err := range pgn.Read(strings.NewReader(file)) {
			if err != nil || len(trees) == 0 {
				t.Fatalf("%v in\n%s", err, file)
			}
			want := trees[0]
			trees = trees[1:]
			if got.PGN() != want.PGN() || describe(got.Root()) != describe(want.Root()) ||
				got.Tag("White") != want.Tag("White") || got.Root().Position() != want.Root().Position() || len(got.Warnings) > 0 {
				t.Fatalf("%s\nread back as\n%s", want.PGN(), got.PGN())
			}
		}
		if len(trees) > 0 {
			t.Fatalf("%d games are missing from\n%s", len(trees), file)
		}
	})
}

func TestAllThatIsSaidOfAGameIsKept(t *testing.T) {
	for text, want := range map[string]string{

		"1. d6 {The usual.} f4 2. b6 d2?? (2... f6 3. b4 (3. d2) b2) 3. f6xf4 *": "" +
			"1. d6 {The usual.} 1... f4 2. b6 d2?? (2... f6 3. b4 (3. d2) 3... b2) 3. f6xf4 *",

		"{Intro} 1. {more} d6 $1 $14 ({Or} a1) f4 ; slow – or?\n1-0 {Well done}": "" +
			"{Intro more} 1. d6! $14 ({Or} 1. a1) 1... f4 {slow – or? Well done} 1-0",

		"From Tuesday\n1. d2 b4 （too slow）\n2. f2 [so so]\n\nWhere did I go wrong?": "" +
			"{From Tuesday} 1. d2 b4 {too slow} 2. f2 {so so Where did I go wrong?} *",

		"d6 f4 (d6 is taken) b6 Black resigns":      "1. d6 f4 {d6 is taken} 2. b6 {Black resigns} *",
		"[GameType \"70,0\"] 1. 5 14 (1... 20) 0-1": "1. d6 f4 (1... d2) 0-1",
	} {
		if got := tree(t, text); moveText(got) != want || len(got.Warnings) > 0 {
			t.Errorf("%q is read as %s, with %v", text, moveText(got), got.Warnings)
		}
	}
}

func TestWhatCannotBeAMoveIsKeptOutWithAWarning(t *testing.T) {
	for _, c := range []struct{ text, moves, warning string }{
		{"1. d6 f4\n2. b6 d2\n3. f6 {mill}", "1. d6 f4 2. b6 d2 {mill} *",
			"line 3: move 3. f6 closes a mill but takes no piece, so it is left out"},
		{"1. d6 f4\n(1... a1 (1... g7) 2. d6) 2. b6",
			"1. d6 f4 {1... a1 (1... g7) 2. d6} 2. b6 *",
			"line 2: a side line is kept as a comment: move 2. d6 is illegal: the point is occupied"},
	} {
		if got := tree(t, c.text); moveText(got) != c.moves || len(got.Warnings) != 1 || got.Warnings[0].Error() != c.warning {
			t.Errorf("%q is read as %s, with %v", c.text, moveText(got), got.Warnings)
		}
	}
}

func TestAFileIsSplitIntoItsGames(t *testing.T) {
	for text, want := range map[string]string{
		"[Event \"a\"]\n1. d6 f4\n[Event \"b\"]\n*\n[Event \"c\"]\n1. a1 1-0": "1. d6 f4 * | * | 1. a1 1-0",
		"1. d6 f4 1-0 1. a1 a4 0-1\ng7 g4":                                    "1. d6 f4 1-0 | 1. a1 a4 0-1 | 1. g7 g4 *",

		"Game 1\n1. d6 f4\n2. b6\nToo short\n\nGame 2\n\n1. a1 a4": "" +
			"{Game 1} 1. d6 f4 2. b6 {Too short} * | {Game 2} 1. a1 a4 *",

		"1. 5 14 1-0\n1. 22 10 0-1":                                         "1. d6 f4 1-0 | 1. a1 a4 0-1",
		"WW.BB.....W..B.....W.B.. w 5 5\nWW.BB.....W..B.....W.B.. b 5 5 g7": "* | 1... g7 *",

		"1. d6 f4 *\n\n[Event \"b\"]\n1. a1 a1 *\n\n[Event \"c\"]\n1. g7 * {never": "" +
			`1. d6 f4 * | line 4: move 1... a1 is illegal: the point is occupied | line 7: "{" is never closed`,

		"1. d6 f4 1-0\n\nLasker Morris\n1. a1 g7 2. a1-a4\nWhite resigns\n1. d6 f4": "" +
			"1. d6 f4 1-0 | {Lasker Morris} 1. a1 g7 2. a1-a4 {White resigns} * | 1. d6 f4 *",
	} {
		var games []string
		for game, err := range pgn.Read(strings.NewReader(text)) {
			if err != nil {
				games = append(games, err.Error())
			} else {
				games = append(games, moveText(game))
			}
		}
		if got := strings.Join(games, " | "); got != want {
			t.Errorf("%q is read as %s", text, got)
		}
	}
}

func TestTheVariantTagGivesTheRules(t *testing.T) {
	for name, want := range map[string]morris.Rules{
		"Twelve Men's Morris": morris.Twelve, "twelve_mens_morris": morris.Twelve,
		"Lasker Morris": morris.Lasker, "Custom": morris.Standard,
		"lasker+no-flying": morris.Lasker | morris.NoFlying, "Nine Men’s Morris +take-any +fifty-moves": morris.TakeAny | morris.FiftyMoves,
	} {
		if got := tree(t, `[Variant "`+name+`"] 1. d6`).Root().Position(); got != want.Start() {
			t.Errorf("%s starts at %v under %v", name, got, got.Rules())
		}
	}
}

func TestLinesArePromotedAndDeleted(t *testing.T) {
	game := tree(t, "1. d6 f4 ({Sharper} a1 2. g7 (2. b4)) 2. b6")
	inner := game.Root().Next().SideLines()[0].SideLines()[0]
	for _, want := range []string{
		"1. d6 f4 ({Sharper} 1... a1 2. b4 (2. g7)) 2. b6 *",
		"1. d6 a1 {Sharper} (1... f4 2. b6) 2. b4 (2. g7) *",
	} {
		if err := inner.Promote(); err != nil || moveText(game) != want {
			t.Errorf("promoted: %s, %v", moveText(game), err)
		}
	}
	inner.Parent().Delete()
	if got := moveText(game); got != "1. d6 f4 2. b6 *" {
		t.Errorf("deleted: %s", got)
	}
}

func TestNoChangeMakesATreeThatCannotBeReadBack(t *testing.T) {
	game := tree(t, "W.WBWB.B.W.B.WB..W.BW.B. w 0 0")
	n := game.Root()
	for nesting := 0; ; nesting++ {
		moves := slices.DeleteFunc(n.Position().AppendMoves(nil), func(m morris.Move) bool { return m.Take != morris.NoPoint })
		if _, err := n.Play(moves[0]); err != nil {
			t.Fatal(err)
		}
		side, err := n.Play(moves[1])
		if err != nil {
			if !errors.Is(err, pgn.ErrTooDeep) || nesting != pgn.MaxNesting {
				t.Fatalf("at depth %d: %v", nesting, err)
			}
			break
		}
		n = side
	}
	if got := tree(t, game.PGN()); got.PGN() != game.PGN() {
		t.Errorf("read back as\n%s", got.PGN())
	}
}

func TestAPositionIsCopiedAsSanmillWritesIt(t *testing.T) {
	got := tree(t, "....W................... b 8 9").Root().Position().SanmillFEN()
	if got != "********/O*******/******** b p p 1 8 0 9 0 0 0 0 0 0 0 0 1" {
		t.Errorf("got %s", got)
	}
	proptest.Check(t, func(t *rapid.T) {
		p := anyPosition(t)
		text := fmt.Sprintf("[Variant \"%v\"] %s", p.Rules(), p.SanmillFEN())
		if got, err := pgn.ReadRecord([]byte(text)); err != nil || got.Start != p || len(strings.Fields(p.SanmillFEN())) != 17 {
			t.Fatalf("%s is read as %v, %v", text, got.Start, err)
		}
	})
}

func BenchmarkReadTenThousandGames(b *testing.B) {
	b.ReportAllocs()
	file := []byte(strings.Repeat(tree(b, repeating+" {Drawn by repetition.}").PGN()+"\n", 10_000))
	for b.Loop() {
		for _, err := range pgn.Read(bytes.NewReader(file)) {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
