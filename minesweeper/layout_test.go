package minesweeper_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"testing"

	"minemill/minesweeper"
)

func TestSizesAreReadAndLimited(t *testing.T) {
	for text, want := range map[string]string{
		"Beginner": "9x9x10", "intermediate": "16x16x40", "EXPERT": "30x16x99", "100 X 100 x 9991": "100x100x9991", "4×3×0": "4x3x0",
	} {
		if size, err := minesweeper.ParseSize(text); err != nil || size.String() != want || size.CheckNew() != nil {
			t.Errorf("%q: got %v, %v", text, size, err)
		}
	}
	for text, want := range map[string]minesweeper.SizeFault{
		"101x5x1": minesweeper.BadSide, "5x0x0": minesweeper.BadSide, "99999999999999999999x9x1": minesweeper.BadSide,
		"2x4x0": minesweeper.TooFewCells, "9x9x73": minesweeper.BadMineCount, "9x9x-1": minesweeper.BadMineCount,
	} {
		size, _ := minesweeper.ParseSize(text)
		if got, ok := errors.AsType[*minesweeper.SizeError](size.CheckNew()); !ok || got.Fault != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
	for _, text := range []string{"", "huge", "9x9", "9x9x9x9", "9x9xa"} {
		if _, err := minesweeper.ParseSize(text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

// If this fails, seeded and daily boards have changed for every player.
func TestASeedGivesTheSameBoardInEveryRelease(t *testing.T) {
	hash := sha256.New()
	for _, size := range []minesweeper.Size{minesweeper.Beginner(), minesweeper.Expert(), {Width: 100, Height: 100, Mines: 5000}} {
		for _, seed := range []uint64{0, 1, 2, math.MaxUint64} {
			layout, err := minesweeper.Generate(size, at(1, 4), seed)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintln(hash, layout)
		}
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != "f2fb8b2bf4e0c9df" {
		t.Errorf("got %s", got)
	}
}

func TestMinesFallEvenlyOutsideTheFirstOpening(t *testing.T) {
	const boards = 100_000
	size, first := minesweeper.Beginner(), at(1, 4)
	mined := make([]float64, size.Area())
	for seed := range uint64(boards) {
		layout, _ := minesweeper.Generate(size, first, seed)
		for _, c := range layout.Mines() {
			mined[size.Index(c)]++
		}
	}
	share := 10.0 / (81 - 6)
	for c := range size.Cells() {
		want, slack := boards*share, 4*math.Sqrt(boards*share*(1-share))
		if c.Distance(first) <= 1 {
			want, slack = 0, 0
		}
		if got := mined[size.Index(c)]; math.Abs(got-want) > slack {
			t.Errorf("%v was mined %v times, want %.0f ± %.0f", c, got, want, slack)
		}
	}
}

func TestImpossibleLayoutsAreRefused(t *testing.T) {
	for name, mines := range map[string][]minesweeper.Cell{
		"off the board": {at(1, 4)}, "twice": {at(1, 1), at(1, 1)}, "no safe cell": {at(1, 1), at(1, 2), at(1, 3)},
	} {
		if _, err := minesweeper.NewLayout(3, 1, mines); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	if _, err := minesweeper.Generate(minesweeper.Beginner(), at(10, 1), 0); err == nil {
		t.Error("a first cell off the board: no error")
	}
}

func TestThreeBVCountsOpeningsAndLoneNumbers(t *testing.T) {
	for rows, want := range map[string][2]int{
		"... ... ...":          {1, 1},
		"... .*. ...":          {8, 0},
		"..*.. ..*.. ..*..":    {2, 2},
		"*.*... ...... ......": {2, 1},
		"...* .... .... *...":  {1, 1}, // empty cells that meet only at a corner
	} {
		if l := layoutOf(t, rows); l.ThreeBV() != want[0] || l.Openings() != want[1] {
			t.Errorf("%s: got 3BV %d and %d openings, want %v", rows, l.ThreeBV(), l.Openings(), want)
		}
	}
}
