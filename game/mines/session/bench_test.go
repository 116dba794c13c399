package session_test

import (
	"fmt"
	"testing"
	"time"

	"minemill/game/mines/history"
	"minemill/minesweeper"
)

// BenchmarkMove makes a move after ten steps of the pointer, and waits until it is
// on the disk, in a game that already has some moves.
func BenchmarkMove(b *testing.B) {
	for _, moves := range []int{10, 10_000} {
		b.Run(fmt.Sprint("after ", moves), func(b *testing.B) {
			game := open(b)
			game.New(history.Board{Size: minesweeper.Expert()})
			game.Play(minesweeper.Open, minesweeper.Expert().Middle())
			move := func() {
				for i := range 10 {
					game.pass(8 * time.Millisecond)
					game.Track(float64(i), 0.5, 0)
				}
				game.Play(minesweeper.Flag, minesweeper.Cell{})
				game.Events()
			}
			for range moves {
				move()
			}
			game.flush()
			b.ReportAllocs()
			for b.Loop() {
				move()
				game.flush()
			}
		})
	}
}
