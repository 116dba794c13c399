package main

import (
	"fmt"
	"log"
	"math"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// compareLooks compares no-guess boards with the random boards that the full solver
// clears with no guess.
func compareLooks(boards int) {
	var made, lucky, drawn int
	for i := range boards {
		made += fairBoard(expert, firstCell, seed(i)).ThreeBV()
	}
	for found := 0; found < boards; drawn++ {
		layout := must(minesweeper.Generate(expert, firstCell, ^seed(drawn)))
		if needsNoGuess(layout) {
			found++
			lucky += layout.ThreeBV()
		}
	}
	fmt.Printf("looks: mean 3BV %.1f, against %.1f for the %d of %d random boards that need no guess\n",
		float64(made)/float64(boards), float64(lucky)/float64(boards), boards, drawn)
}

func needsNoGuess(layout *minesweeper.Layout) bool {
	game := minesweeper.NewGameOn(layout)
	for safe := []minesweeper.Cell{firstCell}; len(safe) > 0; {
		open(game, safe...)
		safe = must(solver.Odds(ctx, game.Position())).Safe()
	}
	return game.Status() == minesweeper.Won
}

// checkEvenness checks that the first cell is always an opening, and that all cells
// outside its ring are mined equally often.
func checkEvenness(boards int) {
	const tooFar = 5 // standard deviations
	for _, size := range standardSizes {
		first, mined := size.Middle(), make([]int, size.Area())
		for i := range boards {
			layout := must(minesweeper.Generate(size, first, seed(i)))
			if layout.Face(first) != 0 {
				log.Fatalf("%v, seed %d: the first cell is no opening", size, seed(i))
			}
			for _, c := range layout.Mines() {
				mined[size.Index(c)]++
			}
		}
		cells := size.MaxNewMines()
		share := float64(size.Mines) / float64(cells)
		var chiSquared, furthest float64
		for c := range size.Cells() {
			if c.Distance(first) > 1 {
				z := (float64(mined[size.Index(c)]) - share*float64(boards)) / math.Sqrt(share*(1-share)*float64(boards))
				chiSquared += z * z
				furthest = max(furthest, math.Abs(z))
			}
		}
		fmt.Printf("even %v: %d boards; chi-squared %.0f over %d cells; the furthest cell is %.1f standard deviations out\n",
			size, boards, chiSquared, cells, furthest)
		if furthest > tooFar || math.Abs(chiSquared-float64(cells)) > tooFar*math.Sqrt(2*float64(cells)) {
			log.Fatal("the mines are not spread evenly")
		}
	}
}
