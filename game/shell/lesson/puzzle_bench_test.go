//go:build unix

package lesson_test

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	mineslearn "minemill/game/mines/learn"
	morrislearn "minemill/game/morris/learn"
	"minemill/game/shell/lesson"
)

// BenchmarkPuzzle times the making of a puzzle from nothing, as for the first of
// a sitting. The processor's time is what the clock shows on an idle machine.
func BenchmarkPuzzle(b *testing.B) {
	benchmarkKind(b, mineslearn.SafeCellPuzzles())
	benchmarkKind(b, morrislearn.WinPuzzles())
	benchmarkKind(b, morrislearn.HoldPuzzles())
}

func benchmarkKind[T any](b *testing.B, kind lesson.PuzzleKind[T]) {
	for _, grade := range lesson.Grades() {
		b.Run(fmt.Sprintf("%s/%d", kind.ID, grade), func(b *testing.B) {
			var total, slowest time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				start := processorTime(b)
				makePuzzle(b, kind, grade, seed)
				took := processorTime(b) - start
				total, slowest = total+took, max(slowest, took)
			}
			b.ReportMetric(total.Seconds()*1000/float64(b.N), "cpu-ms/op")
			b.ReportMetric(slowest.Seconds()*1000, "cpu-ms-slowest")
		})
	}
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
