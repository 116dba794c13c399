package store_test

import (
	"fmt"
	"testing"
	"time"

	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/storetest"

	"minemill/minesweeper"
)

// BenchmarkSaveAMove saves one more move of a game that has gone on for a second,
// and of one with an hour's path behind it.
func BenchmarkSaveAMove(b *testing.B) {
	for _, played := range []time.Duration{time.Second, time.Hour} {
		b.Run(fmt.Sprint(played), func(b *testing.B) {
			s, saved := open(b, store.DirsIn(b.TempDir())), storetest.Played(minesweeper.Expert(), play.GivenUp, 0)
			game := saved.Replay.Game()
			playOn := func(length time.Duration) {
				for end := saved.Elapsed + length; saved.Elapsed < end; saved.Elapsed += 10 * time.Millisecond {
					game.Track(minesweeper.Pointer{At: saved.Elapsed, X: float64(saved.Elapsed.Milliseconds()%1000) / 40})
				}
				game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: game.Layout().Mines()[0], At: saved.Elapsed})
				saved.Replay = game.Replay()
				s.Save(saved)
				ok(b, s.Flush(b.Context()))
			}
			playOn(played)
			for b.Loop() {
				playOn(300 * time.Millisecond)
			}
		})
	}
}
