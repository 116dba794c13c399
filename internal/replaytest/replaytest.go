// Package replaytest makes Minesweeper replays for tests and benchmarks.
package replaytest

import (
	"slices"
	"testing"
	"time"

	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// The simulated player's waits before a click.
const (
	Quick = 300 * time.Millisecond // where one number is enough
	Slow  = 3 * time.Second        // before any harder proof, or a guess
)

// Play returns a won game with a path, by a player who follows the solver's
// hints with the mouse, and whose guesses are all lucky.
func Play(t testing.TB, size minesweeper.Size, seed uint64) minesweeper.Replay {
	t.Helper()
	layout, err := minesweeper.Generate(size, size.Middle(), seed)
	if err != nil {
		t.Fatal(err)
	}
	game, last := minesweeper.NewGameOn(layout), minesweeper.Move{Cell: size.Middle()}
	click(game, last, last)
	for !game.Status().Over() {
		hint, err := solver.NextHint(t.Context(), game.Position(), last.Cell)
		if err != nil {
			t.Fatal(err)
		}
		move := minesweeper.Move{Cell: hint.Cell, At: last.At + Slow}
		if hint.Proof.Reason.Grade() == solver.OneNumber {
			move.At = last.At + Quick
		}
		if hint.Kind == solver.FlagMine {
			move.Action = minesweeper.Flag
		} else if layout.IsMine(move.Cell) {
			move.Cell = luckyCell(game, move.Cell)
		}
		click(game, last, move)
		last = move
	}
	return game.Replay()
}

// luckyCell returns the safe covered cell nearest to c.
func luckyCell(game *minesweeper.Game, c minesweeper.Cell) minesweeper.Cell {
	cells := slices.DeleteFunc(slices.Collect(game.Size().Cells()), func(d minesweeper.Cell) bool {
		return game.Face(d).IsOpen() || game.Layout().IsMine(d)
	})
	return slices.MinFunc(cells, func(a, b minesweeper.Cell) int { return a.Distance(c) - b.Distance(c) })
}

// click moves the pointer in a straight line from one move's cell to the next,
// and makes that move.
func click(game *minesweeper.Game, from, to minesweeper.Move) {
	const steps, step, press = 20, 10 * time.Millisecond, 60 * time.Millisecond
	var p minesweeper.Pointer
	for i := range steps + 1 {
		part := float64(i) / steps
		p.At = to.At - press - time.Duration(steps-i)*step
		p.X = 0.5 + float64(from.Cell.Col) + part*float64(to.Cell.Col-from.Cell.Col)
		p.Y = 0.5 + float64(from.Cell.Row) + part*float64(to.Cell.Row-from.Cell.Row)
		game.Track(p)
	}
	// A flag goes on at the press, and a cell opens at the release.
	if to.Action == minesweeper.Flag {
		game.Track(minesweeper.Pointer{At: to.At, X: p.X, Y: p.Y, Held: minesweeper.RightButton})
		game.Play(to)
		game.Track(minesweeper.Pointer{At: to.At + press/2, X: p.X, Y: p.Y})
		return
	}
	game.Track(minesweeper.Pointer{At: p.At, X: p.X, Y: p.Y, Held: minesweeper.LeftButton})
	game.Track(minesweeper.Pointer{At: to.At, X: p.X, Y: p.Y})
	game.Play(to)
}
