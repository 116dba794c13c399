package main

import (
	"fmt"
	"log"
	"math"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// firstCell is row 4, column 4, where published win rates start.
var firstCell = minesweeper.Cell{Row: 3, Col: 3}

// open opens cells, and ends the program if one that was called safe is a mine.
func open(game *minesweeper.Game, safe ...minesweeper.Cell) {
	for _, c := range safe {
		if game.Layout().IsMine(c) {
			log.Fatalf("the mine at %v was called safe in\n%v", c, game.Layout())
		}
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
	}
}

// solve has the solver play a random board as "mines solve" would, and reports
// whether it won. It calls guessed with each position in which it had to guess.
func solve(size minesweeper.Size, seed uint64, guessed func(minesweeper.Position)) bool {
	game := minesweeper.NewGameOn(must(minesweeper.Generate(size, firstCell, seed)))
	open(game, firstCell)
	for !game.Status().Over() {
		position := game.Position()
		advice := must(solver.Solve(ctx, position))
		open(game, advice.Safe...)
		if advice.Guess != nil {
			guessed(position)
			game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: advice.Guess.Cell})
		}
	}
	return game.Status() == minesweeper.Won
}

func countWins(games int) {
	start := cpuTime()
	var won, guesses int
	var slowest time.Duration
	for i := range games {
		last := cpuTime()
		guessed := func(minesweeper.Position) {
			guesses++
			slowest = max(slowest, cpuTime()-last)
			last = cpuTime()
		}
		if solve(expert, seed(i), guessed) {
			won++
		}
	}
	rate := float64(won) / float64(games)
	fmt.Printf("wins: %d of %d, %.2f%% ± %.2f (one standard error); %.2f guesses and %.2f ms a game; slowest guess %d ms\n",
		won, games, 100*rate, 100*math.Sqrt(rate*(1-rate)/float64(games)),
		float64(guesses)/float64(games), millisEach(start, games), slowest.Milliseconds())
}

// followHints plays every cell that each hint proves, and checks it against the mines.
func followHints(games int) {
	start, hints := cpuTime(), 0
	for i := range games {
		near := expert.Cell(i % expert.Area()) // Every cell gets its turn as the first.
		game := minesweeper.NewGameOn(fairBoard(expert, near, seed(i)))
		open(game, near)
		for !game.Status().Over() {
			hint := must(solver.NextHint(ctx, game.Position(), near))
			if hint.Kind != solver.OpenSafe && hint.Kind != solver.FlagMine {
				log.Fatalf("seed %d: a hint of kind %d on a board that needs no guess", seed(i), hint.Kind)
			}
			for _, c := range hint.Proof.Mines {
				if !game.Layout().IsMine(c) {
					log.Fatalf("seed %d: the safe cell %v was called a mine", seed(i), c)
				}
				game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
			}
			open(game, hint.Proof.Safe...)
			near = hint.Cell
			hints++
		}
	}
	fmt.Printf("hints: all %d boards won; %d hints at %.3f ms each\n", games, hints, millisEach(start, hints))
}
