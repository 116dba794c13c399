package mines

import (
	"maps"
	"testing"
	"time"

	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/journey"
)

type edit = func(*history.Record)

// win returns a slow and wasteful ranked win with flags, and then edits it.
func win(size minesweeper.Size, edits ...edit) history.Record {
	r := history.Record{
		Size: history.Size{Size: size}, Result: play.Won, Ranked: true, Ms: 300_000, ThreeBV: 50, Solved: 50, Clicks: 100, Right: 10,
	}
	for _, edit := range edits {
		edit(&r)
	}
	return r
}

func unranked(r *history.Record) { r.Ranked = false }

func helped(r *history.Record) {
	r.Ranked = false
	r.Helped = true
}

func imported(r *history.Record) {
	r.Ranked = false
	r.Imported = true
}

func daily(r *history.Record) {
	r.Ranked = false
	r.Daily = "2026-05-01"
}

func lostHalfway(r *history.Record) {
	r.Ranked = false
	r.Result = play.Lost
	r.Solved = r.ThreeBV / 2
}

func masterly(r *history.Record) {
	r.Ms = 15_000
	r.Right = 0
	r.Clicks = r.ThreeBV
	r.Flawless = true
}

func stages(from, to journey.Stage) (wins []history.Record) {
	for stage := from; stage <= to; stage++ {
		wins = append(wins, win(minesweeper.Expert(), unranked, func(r *history.Record) { r.Stage = stage }))
	}
	return wins
}

const earned = storetest.EarnedTrophy

func TestWhatEarnsEachTrophy(t *testing.T) {
	type games = []history.Record
	type want = map[string]int
	beginner, intermediate, expert := minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()
	plain, lost := win(beginner), win(beginner, lostHalfway)
	look := win(beginner, unranked, func(r *history.Record) { r.Result, r.Clicks = play.GivenUp, 1 })
	for name, c := range map[string]struct {
		games
		want
	}{
		"an imported game": {games{win(expert, masterly, imported)}, want{}},
		"a win with help":  {games{win(expert, masterly, helped)}, want{"firstClearing": earned, "logic": 1}},
		"a win on a seed":  {games{win(expert, masterly, unranked)}, want{"firstClearing": earned}},
		"a tiny board":     {games{win(minesweeper.Size{Width: 9, Height: 9, Mines: 2}, masterly)}, want{"firstClearing": earned}},
		"a loss":           {games{win(expert, masterly, lostHalfway)}, want{"expert": 50, "noFlags": 50}},
		"a second try at a daily board": {
			games{win(intermediate, daily, lostHalfway), win(intermediate, masterly, daily)},
			want{"firstClearing": earned, "intermediate": 50},
		},
		"a first try at a daily board": {
			games{win(intermediate, daily)},
			want{"firstClearing": earned, "intermediate": earned, "logic": 2, "efficient": 50, "fiveInARow": 1},
		},
		"a masterly Expert": {
			games{win(expert, masterly)},
			want{
				"firstClearing": earned, "logic": earned, "noFlags": earned, "expert": earned,
				"efficient": earned, "underHundred": earned, "fiveInARow": 1,
			},
		},
		"a masterly Beginner": {
			games{win(beginner, masterly)}, want{"firstClearing": earned, "logic": earned, "lightning": earned, "fiveInARow": 1},
		},
		"runs that a loss and help break": {
			games{plain, plain, lost, plain, plain, plain, win(beginner, helped), plain, plain},
			want{"firstClearing": earned, "logic": 2, "lightning": 300_000, "fiveInARow": 3},
		},
		"a run with a look at an opening": {
			games{plain, plain, look, plain, plain, plain},
			want{"firstClearing": earned, "logic": 2, "lightning": 300_000, "fiveInARow": earned},
		},
		"stages of two chapters, some twice": {
			append(stages(4, 14), stages(9, 14)...), want{"firstClearing": earned, "logic": 2, "chapter": 6, "journey": 11},
		},
		"every stage": {stages(1, journey.Stages), want{"firstClearing": earned, "logic": 2, "chapter": earned, "journey": earned}},
	} {
		s := storetest.New(t)
		for i, r := range c.games {
			r.ID, r.Ended = store.NewID(), time.Date(2026, time.May, 1, 0, i, 0, 0, time.UTC)
			s.Add(store.NewEntry(history.Kind, &r))
		}
		if got := storetest.Standings(trophiesIn(s.Store)); !maps.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
