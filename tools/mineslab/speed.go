package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// millisEach returns the CPU time since start, shared among so many things.
func millisEach(start time.Duration, things int) float64 {
	return 1000 * (cpuTime() - start).Seconds() / float64(things)
}

// timeOdds times the positions where a player most wants them: those with no safe cell.
func timeOdds(wanted int) {
	const repeats = 10
	for _, size := range []minesweeper.Size{expert, {Width: 50, Height: 50, Mines: 600}} {
		var times []float64
		for i := 0; len(times) < wanted; i++ {
			solve(size, seed(i), func(p minesweeper.Position) {
				start := cpuTime()
				for range repeats {
					must(solver.Odds(ctx, p))
				}
				times = append(times, millisEach(start, repeats))
			})
		}
		slices.Sort(times)
		fmt.Printf("odds %v: median %.3f ms, slowest %.3f ms, of %d positions\n",
			size, times[len(times)/2], times[len(times)-1], len(times))
	}
}

// fairBoard makes a no-guess board with the time that the game allows.
func fairBoard(size minesweeper.Size, first minesweeper.Cell, seed uint64) *minesweeper.Layout {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return must(solver.NoGuess(ctx, size, first, seed))
}

// peer is Simon Tatham's Mines, from Debian's sgt-puzzles.
const peer = "/usr/games/sgt-mines"

func timeNoGuess(boards int) {
	for _, size := range []minesweeper.Size{expert, {Width: 30, Height: 16, Mines: 170}} {
		start := cpuTime()
		for i := range boards {
			// The peer starts on a random cell, so these are spread over the board too.
			fairBoard(size, size.Cell(i*7%size.Area()), seed(i))
		}
		fmt.Printf("no-guess %v: mean %.2f ms\n", size, millisEach(start, boards))
		if _, err := os.Stat(peer); err == nil {
			fmt.Printf("  Tatham's Mines: mean %.2f ms\n", peerMillis(size, boards))
		}
	}
}

// peerMillis returns the mean of the CPU times that the peer reports for its boards.
func peerMillis(size minesweeper.Size, boards int) float64 {
	params := fmt.Sprintf("%dx%dn%d#%d", size.Width, size.Height, size.Mines, seed(0))
	cmd := exec.Command(peer, "--generate", strconv.Itoa(boards), "--time-generation", params)
	cmd.Env = []string{} // With no display it opens no window.
	var total float64
	for line := range strings.Lines(string(must(cmd.Output()))) {
		_, seconds, _ := strings.Cut(line, ": ")
		total += must(strconv.ParseFloat(strings.TrimSpace(seconds), 64))
	}
	return 1000 * total / float64(boards)
}

func timeHardLogic(boards int) {
	for _, size := range standardSizes {
		start, slowest := cpuTime(), 0.0
		for i := range boards {
			before := cpuTime()
			must(solver.HardLogic(ctx, size, size.Cell(i*7%size.Area()), seed(i)))
			slowest = max(slowest, millisEach(before, 1))
		}
		fmt.Printf("hard-logic %v: mean %.1f ms, slowest %.0f ms, of %d boards\n", size, millisEach(start, boards), slowest, boards)
	}
}
