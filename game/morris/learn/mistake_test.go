package learn_test

import (
	"slices"
	"testing"

	"minemill/ai"
	"minemill/game/morris/learn"
	"minemill/game/morris/reason"
	"minemill/morris"
	"minemill/morris/pgn"
)

func TestTheLessonOnCrossingsIsOfferedOnlyForACrossing(t *testing.T) {
	finder, blunders := reason.NewFinder(nil), 0
	for _, opening := range []string{"a7 d6 g1", "c5 b4 e3 d6", "d6 f4 d2 d7 b4 b6 g7"} {
		record, err := pgn.ReadRecord([]byte(opening))
		if err != nil {
			t.Fatal(err)
		}
		p := record.Game().Position()
		before, _ := ai.Known(p)
		keeping := slices.DeleteFunc(p.AppendMoves(nil), func(m morris.Move) bool {
			after, _ := ai.Known(p.After(m))
			return after.Result != before.Result
		})
		for i, m := range p.AppendMoves(nil) {
			after, _ := ai.Known(p.After(m))
			if after.Result == before.Result || i%3 != 0 {
				continue
			}
			blunders++
			better := keeping[i%len(keeping)]
			why := finder.OfMistake(t.Context(), p, ai.Verdict{Move: m, Better: better, Before: before, After: after}, morris.Move{})
			if got, _ := learn.MistakeOf(why, better); got == learn.LostRoom && morris.Standard.Neighbours(better.To.Set()).Count() < 4 {
				t.Errorf("after %s, %s in place of %s leads to the lesson on crossings", opening, better, m)
			}
			if !why.Refutation.Refutes() {
				t.Errorf("after %s, %s has no refutation", opening, m)
			}
		}
	}
	if blunders == 0 {
		t.Error("no mistake was tried")
	}
}
