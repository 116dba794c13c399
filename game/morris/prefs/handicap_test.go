package prefs_test

import (
	"testing"

	"minemill/game/morris/prefs"
	"minemill/morris"
)

func TestAHandicapIsKnownByItsStart(t *testing.T) {
	for _, rules := range morris.Games() {
		for h := prefs.Handicap(-prefs.LargestHandicap); h <= prefs.LargestHandicap; h++ {
			start := h.Start(rules)
			hands := [2]int{start.Hand(h.Side()) + h.Pieces(), start.Hand(h.Side().Other())}
			if got := prefs.HandicapOf(start); got != h || hands != [2]int{rules.Pieces(), rules.Pieces()} {
				t.Errorf("%v: %d starts at %v, which gives %d", rules, h, start, got)
			}
			if got := prefs.HandicapOf(start.After(start.AppendMoves(nil)[0])); got != prefs.NoHandicap {
				t.Errorf("%v: a game under way passes for the handicap %d", rules, got)
			}
		}
	}
}
