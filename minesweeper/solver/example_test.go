package solver_test

import (
	"context"
	"fmt"
	"log"

	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/solver"
)

func ExampleOdds() {
	file, err := format.Read([]byte("4x2x2\n1HHH\nHHHH"))
	if err != nil {
		log.Fatal(err)
	}
	odds, err := solver.Odds(context.Background(), *file.Position)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3f %.3f\n", odds.At(minesweeper.Cell{Col: 1}), odds.At(minesweeper.Cell{Col: 3}))
	// Output: 0.333 0.250
}

func ExampleNextHint() {
	file, err := format.Read([]byte("3x2x2\nHHH\n121"))
	if err != nil {
		log.Fatal(err)
	}
	hint, err := solver.NextHint(context.Background(), *file.Position, minesweeper.Cell{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hint.Proof.Reason == solver.OneTwoOne, "safe:", hint.Proof.Safe, "mines:", hint.Proof.Mines)
	// Output: true safe: [1,2] mines: [1,1 1,3]
}
