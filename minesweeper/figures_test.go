package minesweeper_test

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/minesweeper"
	"minemill/minesweeper/gametest"
)

func TestClicksAreCountedByKindAndByEffect(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	play(t, game, "o2,1 o2,1 c2,1 f1,1 m2,1 c2,1 o1,3")
	f := game.Figures()
	if f.Left != 3 || f.Right != 2 || f.Double != 2 || f.Effective != 4 || f.Correctness() != 4.0/7 || f.Throughput() != 2.0/4 {
		t.Errorf("got %+v", f)
	}
	// Two of the three 3BV took six seconds.
	if _, scored := f.STNB(); scored || f.EstimatedTime() != 9*time.Second {
		t.Errorf("got %v, and a score: %v", f.EstimatedTime(), scored)
	}
	if none := (minesweeper.Figures{}); none.EstimatedTime() != 0 || none.Throughput() != 0 || none.Correctness() != 0 {
		t.Error("a game with no clicks has figures")
	}
}

func TestSTNBMatchesAKnownGame(t *testing.T) {
	f := minesweeper.Figures{Size: minesweeper.Expert(), ThreeBV: 127, Solved: 22, Time: 10 * time.Second}
	if got, ok := f.STNB(); !ok || math.Abs(got-79.47333) > 1e-5 {
		t.Errorf("got %v, %v", got, ok)
	}
}

func TestZiNiChordsWhereThatSavesClicks(t *testing.T) {
	for rows, want := range map[string][2]int{
		"... ... ...": {1, 1},
		"... .*. ...": {5, 6}, // a side, the flag and three chords; from a corner, four chords
		"*.*.*":       {2, 2},
	} {
		if l := layoutOf(t, rows); l.ZiNi() != want[0] || l.HumanZiNi() != want[1] {
			t.Errorf("%s: got %d and %d, want %v", rows, l.ZiNi(), l.HumanZiNi(), want)
		}
	}
}

func TestZiNiIsNeverAboveThe3BV(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		if l := gametest.AnyGame(t).Layout(); max(l.ZiNi(), l.HumanZiNi()) > l.ThreeBV() || l.HumanZiNi() < l.Openings() {
			t.Fatalf("%v\ngot %d and %d with a 3BV of %d", l, l.ZiNi(), l.HumanZiNi(), l.ThreeBV())
		}
	})
}

func BenchmarkFigures(b *testing.B) {
	for _, size := range []minesweeper.Size{minesweeper.Expert(), {Width: 100, Height: 100, Mines: 2000}} {
		layout, err := minesweeper.Generate(size, size.Middle(), 1)
		if err != nil {
			b.Fatal(err)
		}
		game := minesweeper.NewGameOn(layout)
		b.Run("Figures/"+size.String(), func(b *testing.B) {
			for b.Loop() {
				game.Figures()
			}
		})
		b.Run("ZiNi/"+size.String(), func(b *testing.B) {
			for b.Loop() {
				layout.ZiNi()
			}
		})
	}
}
