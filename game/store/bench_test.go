package store_test

import (
	"fmt"
	"testing"
	"time"

	mines "minemill/game/mines/history"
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

// BenchmarkMigration opens a store of format 1 with 100,000 games, of which nine in
// ten are on Expert. It also reports how soon the window could be used.
func BenchmarkMigration(b *testing.B) {
	benchmarkOpening(b, oldStore(b, minesweeper.Expert(), 100_000))
}

// BenchmarkOpening is BenchmarkMigration for a store that has been migrated.
func BenchmarkOpening(b *testing.B) {
	root := oldStore(b, minesweeper.Expert(), 100_000)
	ok(b, open(b, store.DirsIn(root)).Close())
	benchmarkOpening(b, root)
}

func benchmarkOpening(b *testing.B, root string) {
	for b.Loop() {
		b.StopTimer()
		dirs := store.DirsIn(copyOf(b, root))
		b.StartTimer()
		began := time.Now()
		s := storetest.Start(dirs)
		<-s.Ready()
		b.ReportMetric(float64(time.Since(began).Milliseconds()), "ready-ms")
		ok(b, s.Flush(b.Context()))
		if played := s.Mines.Tally(mines.Board{Size: minesweeper.Expert()}).Played; played != 90_000 {
			b.Fatal(played, s.TakeNotices())
		}
		ok(b, s.Close())
	}
}
