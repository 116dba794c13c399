package morris_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minemill/morris"
)

// allRules returns each game with each choice of house rules.
func allRules() []morris.Rules {
	all := morris.Games()
	for _, house := range morris.HouseRules() {
		for _, rules := range all {
			all = append(all, rules|house)
		}
	}
	return all
}

func TestPerftUnderOtherRulesMatchesAnIndependentCount(t *testing.T) {
	table, err := os.ReadFile("testdata/perft-variants.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		row := strings.Split(strings.TrimSpace(line), "\t")
		rules, err := morris.ParseRules(row[0])
		if err != nil {
			t.Fatal(err)
		}
		depth, _ := strconv.Atoi(row[2])
		if got := strconv.FormatUint(positionUnder(t, rules, row[1]).Perft(depth), 10); got != row[3] {
			t.Errorf("%s: %s sequences", strings.Join(row, " "), got)
		}
	}
}

func TestRulesAreReadAsTheyAreNamed(t *testing.T) {
	keys := map[uint64]bool{}
	for _, rules := range allRules() {
		if got, err := morris.ParseRules(rules.String()); got != rules || err != nil {
			t.Errorf("%v is read as %v, %v", rules, got, err)
		}
		keys[positionUnder(t, rules, "W.WBWB.B.W.B.WB..W.BW.B. w 0 0").Key()] = true
	}
	if len(keys) != 24 {
		t.Errorf("%d keys for the same pieces under 24 sets of rules", len(keys))
	}
	if got, err := morris.ParseRules(" +Take-Any + no-flying"); got != morris.NoFlying|morris.TakeAny || err != nil {
		t.Errorf("house rules alone are read as %v, %v", got, err)
	}
	for _, name := range []string{"morabaraba", "lasker+twelve", "twelve+", "standard+flying"} {
		if _, err := morris.ParseRules(name); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTwelveHasFourMoreLines(t *testing.T) {
	var more []string
	for _, line := range morris.Twelve.Lines() {
		if !slices.Contains(morris.Standard.Lines(), line) {
			var names []string
			for p := range line.All() {
				names = append(names, p.String())
			}
			more = append(more, strings.Join(names, "-"))
		}
	}
	if got := strings.Join(more, " "); got != "g7-f6-e5 g1-f2-e3 a1-b2-c3 a7-b6-c5" || len(morris.Lasker.Lines()) != 16 {
		t.Errorf("the lines are %s", got)
	}
}

func TestAFullBoardIsADraw(t *testing.T) {
	g := played(t, positionUnder(t, morris.Twelve, "WBWBWBWBWBWBWBWBWBWBWBW. b 0 1"), "g1")
	if want := (morris.Outcome{Result: morris.Draw, Reason: morris.BoardFull}); g.Outcome() != want {
		t.Errorf("outcome %v", g.Outcome())
	}
}

func TestFiftyQuietMovesEachDrawOnlyUnderTheHouseRule(t *testing.T) {
	for rules, want := range map[morris.Rules]morris.Outcome{
		morris.Standard:   {},
		morris.FiftyMoves: {Result: morris.Draw, Reason: morris.NoProgress},
	} {
		g := played(t, positionUnder(t, rules, "W..B....W......B....W... b 0 1"), "g1")
		for range 100 {
			moves := g.Position().AppendMoves(nil)
			fresh := slices.IndexFunc(moves, func(m morris.Move) bool {
				return m.Take == morris.NoPoint && g.Occurrences(g.Position().After(m)) == 0
			})
			if err := g.Play(moves[fresh]); err != nil {
				t.Fatalf("%v, move %d: %v", rules, g.Len(), err)
			}
		}
		if g.Outcome() != want {
			t.Errorf("%v: outcome %v", rules, g.Outcome())
		}
	}
}
