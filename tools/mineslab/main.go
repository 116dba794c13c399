// Mineslab measures the Minesweeper solver, and writes replays to measure their import.
// It exits with 1 if a measure finds a fault, such as a wrong hint.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"minemill/minesweeper"
)

const usage = `usage: mineslab [-n N] [-seed N] COMMAND

  odds         CPU time of exact odds, in positions from played games
  noguess      CPU time of no-guess boards, beside Simon Tatham's Mines if installed
  hard         CPU time of hard-logic boards, from every first cell
  hardlooks    hard-logic boards, beside random boards that happen to be such
  journey      CPU time of each stage's boards, and that they need its proof
  wins         Expert games won by the solver, from row 4, column 4
  hints        no-guess boards won by following hints alone
  looks        3BV of no-guess boards, beside random boards that need no guess
  even         how evenly new boards spread their mines
  archive DIR  writes a made-up player's replays, the same on every run
`

var (
	count     = flag.Int("n", 0, "the number of boards (default the command's own)")
	firstSeed = flag.Uint64("seed", 1, "the first board's seed")

	ctx    = context.Background()
	expert = minesweeper.Expert()

	standardSizes = []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), expert}
)

func main() {
	log.SetFlags(0)
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage, "\n")
		flag.PrintDefaults()
		os.Exit(2)
	}
	flag.Parse()
	command := flag.Arg(0)
	switch {
	case command == "archive" && flag.NArg() == 2:
		writeArchive(flag.Arg(1), countOr(24_000))
	case flag.NArg() != 1:
		flag.Usage()
	case command == "odds":
		timeOdds(countOr(200))
	case command == "noguess":
		timeNoGuess(countOr(200))
	case command == "hard":
		timeHardLogic(countOr(1000))
	case command == "hardlooks":
		compareHardLooks(countOr(100))
	case command == "journey":
		checkJourney(countOr(100))
	case command == "wins":
		countWins(countOr(20_000))
	case command == "hints":
		followHints(countOr(10_000))
	case command == "looks":
		compareLooks(countOr(1000))
	case command == "even":
		checkEvenness(countOr(100_000))
	default:
		flag.Usage()
	}
}

func countOr(usual int) int {
	if *count > 0 {
		return *count
	}
	return usual
}

// seed returns that of the nth board.
func seed(n int) uint64 { return *firstSeed + uint64(n) }

// check ends the program on an error: no command can go on after one.
func check(err error) {
	if err != nil {
		log.Fatal("mineslab: ", err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
