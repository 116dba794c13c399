package session_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"minemill/game/mines/history"
	"minemill/game/settings"
	"minemill/game/storetest"

	"minemill/game/chance"
	"minemill/game/mines/session"
	"minemill/minesweeper"
)

// BenchmarkMove makes a move after ten steps of the pointer, and waits until it is
// on the disk, in a game that already has some moves.
func BenchmarkMove(b *testing.B) {
	for _, moves := range []int{10, 10_000} {
		b.Run(fmt.Sprint("after ", moves), func(b *testing.B) {
			stored := storetest.New(b)
			now := time.Now()
			game := session.Open(stored.Mines, &choices{stored.Settings()}, chance.Seeds{Fixed: new(uint64(1))}, func() time.Time { return now })
			game.New(history.Board{Size: minesweeper.Expert()})
			game.Play(minesweeper.Open, minesweeper.Expert().Middle())
			move := func() {
				for i := range 10 {
					now = now.Add(8 * time.Millisecond)
					game.Track(float64(i), 0.5, 0)
				}
				game.Play(minesweeper.Flag, minesweeper.Cell{})
				game.Events()
			}
			flush := func() {
				if err := stored.Flush(context.Background()); err != nil {
					b.Fatal(err)
				}
			}
			for range moves {
				move()
			}
			flush()
			b.ReportAllocs()
			for b.Loop() {
				move()
				flush()
			}
		})
	}
}

// choices keeps the settings in memory.
type choices struct{ chosen settings.Settings }

func (c *choices) Settings() settings.Settings { return c.chosen }

func (c *choices) Change(edit func(*settings.Settings)) { edit(&c.chosen) }
