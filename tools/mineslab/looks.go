package main

import (
	"fmt"
	"math"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// look is something about a board that a player might notice.
type look struct {
	name    string
	measure func(*minesweeper.Layout) int
}

var looks = []look{
	{"3BV", (*minesweeper.Layout).ThreeBV},
	{"openings", (*minesweeper.Layout).Openings},
	{"cells opened by the first click", func(l *minesweeper.Layout) int {
		return len(minesweeper.NewGameOn(l).Play(minesweeper.Move{Cell: firstCell}).Opened)
	}},
	{"mines on the edge", minesWhere(func(l *minesweeper.Layout, c minesweeper.Cell) bool {
		return c.Row == 0 || c.Col == 0 || c.Row == l.Size().Height-1 || c.Col == l.Size().Width-1
	})},
	{"mines in the first cell's half", minesWhere(func(l *minesweeper.Layout, c minesweeper.Cell) bool {
		return c.Col < l.Size().Width/2
	})},
	{"mines with a mine to the right", minesWhere(func(l *minesweeper.Layout, c minesweeper.Cell) bool {
		c.Col++
		return l.Size().Contains(c) && l.IsMine(c)
	})},
}

func minesWhere(counts func(*minesweeper.Layout, minesweeper.Cell) bool) func(*minesweeper.Layout) int {
	return func(layout *minesweeper.Layout) int {
		mines := 0
		for _, c := range layout.Mines() {
			if counts(layout, c) {
				mines++
			}
		}
		return mines
	}
}

// compareHardLooks compares hard-logic boards with the random boards that meet the same demand.
func compareHardLooks(boards int) {
	for _, size := range standardSizes {
		var made, lucky []*minesweeper.Layout
		drawn := 0
		for ; len(lucky) < boards; drawn++ {
			if layout := must(minesweeper.Generate(size, firstCell, ^seed(drawn))); solver.IsHardLogic(ctx, layout, firstCell) {
				lucky = append(lucky, layout)
				made = append(made, must(solver.HardLogic(ctx, size, firstCell, seed(len(made)))))
			}
		}
		fmt.Printf("hard-logic %v, against the %d of %d random boards that are such (mean ± standard deviation)\n", size, boards, drawn)
		for _, look := range looks {
			fmt.Printf("  %s: %s against %s\n", look.name, look.over(made), look.over(lucky))
		}
	}
}

func (l look) over(layouts []*minesweeper.Layout) string {
	var sum, squares float64
	for _, layout := range layouts {
		value := float64(l.measure(layout))
		sum += value
		squares += value * value
	}
	mean := sum / float64(len(layouts))
	return fmt.Sprintf("%.1f ± %.1f", mean, math.Sqrt(squares/float64(len(layouts))-mean*mean))
}
