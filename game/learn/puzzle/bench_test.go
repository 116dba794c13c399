//go:build unix

package puzzle_test

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"minemill/game/learn/puzzle"
)

// BenchmarkPuzzle times the making of a puzzle from nothing, as for the first of
// a sitting. The processor's time is what the clock shows on an idle machine.
func BenchmarkPuzzle(b *testing.B) {
	for _, kind := range []puzzle.Kind{puzzle.SafeCell, puzzle.Win, puzzle.Hold} {
		for _, grade := range puzzle.Grades() {
			b.Run(fmt.Sprintf("%s/%d", kind, grade), func(b *testing.B) {
				var total, slowest time.Duration
				for seed := uint64(0); b.Loop(); seed++ {
					start := processorTime(b)
					made(b, kind, grade, seed)
					took := processorTime(b) - start
					total, slowest = total+took, max(slowest, took)
				}
				b.ReportMetric(total.Seconds()*1000/float64(b.N), "cpu-ms/op")
				b.ReportMetric(slowest.Seconds()*1000, "cpu-ms-slowest")
			})
		}
	}
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
