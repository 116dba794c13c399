package pgn_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minemill/morris"
	"minemill/morris/pgn"
)

const repeating = "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5 e3-e4 a7-a4 e4-e3 a4-a7 e3-e4 a7-a4 e4-e3 a4-a7"

// anyGame draws a game of random moves, from the start or a set-up position.
func anyGame(t *rapid.T) *morris.Game {
	g := morris.NewGame(morris.Standard.Start())
	if rapid.Bool().Draw(t, "set up") {
		g = morris.NewGame(anyPosition(t))
	}
	for n := rapid.IntRange(0, 80).Draw(t, "moves"); n > 0 && !g.Outcome().Over(); n-- {
		if err := g.Play(rapid.SampledFrom(g.Position().AppendMoves(nil)).Draw(t, "move")); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// anyPosition draws any position that can be set up, reachable or not, under
// any rules.
func anyPosition(t *rapid.T) morris.Position {
	rules := rapid.SampledFrom(morris.Games()).Draw(t, "game") | rapid.SampledFrom(append(morris.HouseRules(), 0)).Draw(t, "house rule")
	order := morris.ReadingOrder()
	points := rapid.Permutation(order[:]).Draw(t, "points")
	var pieces [2]morris.Points
	var hands [2]int
	for side := range pieces {
		all := rapid.IntRange(3, rules.Pieces()).Draw(t, "pieces")
		hands[side] = max(0, rapid.IntRange(-all, all).Draw(t, "hand"))
		for _, p := range points[12*side:][:all-hands[side]] {
			pieces[side] |= p.Set()
		}
	}
	p, err := rules.NewPosition(pieces[0], pieces[1], hands[0], hands[1], morris.Side(rapid.IntRange(0, 1).Draw(t, "turn")))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// sample returns the text of a file in testdata.
func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// play plays moves from a node, and returns the last.
func play(t testing.TB, n *pgn.Node, moves string) *pgn.Node {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := morris.ParseMove(text)
		if err == nil {
			n, err = n.Play(m)
		}
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return n
}
