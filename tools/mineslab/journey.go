package main

import (
	"fmt"
	"log"
	"slices"

	"minemill/minesweeper/journey"
	"minemill/minesweeper/journey/journeytest"
)

// checkJourney deals boards of every stage, times that, and checks each by following its hints.
func checkJourney(boards int) {
	const walks = 3               // over each board, with the hints asked from other cells
	var means, slowests []float64 // of each stage
	for stage := journey.Stage(1); stage.Exists(); stage++ {
		var total, slowest float64
		for i := range boards {
			start, before := stage.Start(seed(i)), cpuTime()
			layout := must(stage.Deal(ctx, start, seed(i)))
			took := millisEach(before, 1)
			total += took
			slowest = max(slowest, took)
			for walk := range walks {
				if err := journeytest.Check(ctx, stage, layout, start, seed(i*walks+walk)); err != nil {
					log.Fatalf("stage %d, seed %d: %v", stage, seed(i), err)
				}
			}
		}
		means = append(means, total/float64(boards))
		slowests = append(slowests, slowest)
		fmt.Printf("stage %d, %v: mean %.1f ms, slowest %.0f ms\n", stage, stage.Size(), total/float64(boards), slowest)
	}
	var mean float64
	for _, stageMean := range means {
		mean += stageMean / journey.Stages
	}
	fmt.Printf("journey: %d boards a stage all need its proof, none later and no guess\n", boards)
	fmt.Printf("journey: mean %.1f ms, worst stage's mean %s, slowest board %s\n", mean, worstOf(means), worstOf(slowests))
}

// worstOf names the longest of the stages' times, and its stage.
func worstOf(millis []float64) string {
	worst := slices.Max(millis)
	return fmt.Sprintf("%.1f ms (stage %d)", worst, slices.Index(millis, worst)+1)
}
