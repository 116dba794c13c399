package screen_test

import (
	"fmt"
	"testing"

	"minemill/game/internal/apptest"
	"minemill/game/internal/route"
	"minemill/game/internal/store"
)

// BenchmarkStartAndRecords times all that lies between reading the settings and
// the first frame of Records, but for opening the window.
func BenchmarkStartAndRecords(b *testing.B) {
	for _, games := range []int{10, 100_000} {
		d := apptest.Start(b, apptest.Setup{Prepare: func(s *store.Store) {
			for range games / 10 {
				seasonMines(s)
			}
		}})
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				d.Stop()
				b.StartTimer()
				d.Restart(route.Home{})
				d.Go(route.Records{})
				d.Tick()
			}
			if !d.Shows(fmt.Sprint("Played: ", games, ",")) {
				b.Fatal(d.Text())
			}
		})
	}
}
