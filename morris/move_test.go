package morris_test

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/morris"
)

func position(t testing.TB, text string) morris.Position {
	t.Helper()
	return positionUnder(t, morris.Standard, text)
}

func positionUnder(t testing.TB, rules morris.Rules, text string) morris.Position {
	t.Helper()
	p, err := rules.ParsePosition(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return p
}

func move(t testing.TB, text string) morris.Move {
	t.Helper()
	m, err := morris.ParseMove(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return m
}

// anyPosition draws any position that can be set up, reachable or not, under
// any rules.
func anyPosition(t *rapid.T) morris.Position {
	rules := rapid.SampledFrom(allRules()).Draw(t, "rules")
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

func TestPerftMatchesAnIndependentCount(t *testing.T) {
	table, err := os.ReadFile("testdata/perft.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		row := strings.Split(strings.TrimSpace(line), "\t")
		depth, _ := strconv.Atoi(row[1])
		if got := strconv.FormatUint(position(t, row[0]).Perft(depth), 10); got != row[2] {
			t.Errorf("%s, depth %d: %s sequences, want %s", row[3], depth, got, row[2])
		}
	}
}

func TestCheckAllowsExactlyTheListedMoves(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := anyPosition(t)
		listed := p.AppendMoves(nil)
		if (len(listed) == 0) != p.Outcome().Over() || len(listed) > morris.MaxMoves {
			t.Fatalf("%v has %d moves and the outcome %v", p, len(listed), p.Outcome())
		}
		legal := 0
		for n := range 25 * 25 * 25 {
			m := morris.Move{From: morris.Point(n % 25), To: morris.Point(n / 25 % 25), Take: morris.Point(n / 625)}
			if p.Check(m) == nil {
				legal++
				if !slices.Contains(listed, m) {
					t.Fatalf("%v allows %v, which it does not list", p, m)
				}
			}
		}
		if legal != len(listed) {
			t.Fatalf("%v allows %d moves and lists %d", p, legal, len(listed))
		}
	})
}

func TestARefusedMoveNamesItsRule(t *testing.T) {
	const (
		placing = "WW.BBB....W..B.......... w 5 5"
		moving  = "W.WBWB.B.W.B.WB..W.BW.B. w 0 0"
	)
	for _, c := range []struct {
		position, move string
		want           morris.IllegalMove
	}{
		{"BBW.W....BW..........BW. b 0 0", "a7-g1", morris.GameOver},
		{placing, "b4-a4", morris.MustPlace},
		{placing, "d6", morris.PointTaken},
		{placing, "g7", morris.MustTake},
		{placing, "g1xf4", morris.NoMill},
		{placing, "g7xb4", morris.NotOpposingPiece},
		{placing, "g7xg1", morris.NotOpposingPiece},
		{placing, "g7xd6", morris.Protected},
		{moving, "g1", morris.HandEmpty},
		{moving, "b6-b4", morris.NotOwnPiece},
		{moving, "a7-g1", morris.NotNeighbour},
		{moving, "a7-d7xb6", morris.NoMill},
	} {
		if err := position(t, c.position).Check(move(t, c.move)); !errors.Is(err, c.want) {
			t.Errorf("%s in %s: %v, want %v", c.move, c.position, err, c.want)
		}
	}
}

func TestEachPointLiesOnItsRowAndColumn(t *testing.T) {
	lines := map[morris.Points]bool{}
	for p := range morris.AllPoints.All() {
		for i, line := range p.Lines() {
			lines[line] = true
			if !line.Has(p) || line.Count() != 3 || morris.Standard.InMills(line) != line {
				t.Errorf("line %d of %v is %06x", i, p, line)
			}
			for q := range line.All() {
				if i == 0 && q.Rank() != p.Rank() || i == 1 && q.File() != p.File() {
					t.Errorf("line %d of %v holds %v", i, p, q)
				}
			}
		}
	}
	if len(lines) != 16 {
		t.Errorf("%d lines, want 16", len(lines))
	}
}

func TestMovesDoNotAllocate(t *testing.T) {
	p := position(t, "W.WBWB.B.W.B.WB..W.BW.B. w 0 0")
	if n := testing.AllocsPerRun(3, func() { p.Perft(3) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkPerft(b *testing.B) {
	p := position(b, "W.WBWB.B.W.B.WB..W.BW.B. w 0 0")
	var sequences uint64
	for b.Loop() {
		sequences += p.Perft(6)
	}
	b.ReportMetric(float64(sequences)/b.Elapsed().Seconds(), "sequences/s")
}
