package main

import (
	"fmt"
	"log"

	"minemill/minesweeper/journey"
	"minemill/minesweeper/journey/journeytest"
)

// checkJourney deals boards of every stage, times that, and checks each by following its hints.
func checkJourney(boards int) {
	const walks = 3 // over each board, with the hints asked from other cells
	var sum float64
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
		sum += total
		fmt.Printf("stage %d, %v: mean %.1f ms, slowest %.0f ms\n", stage, stage.Size(), total/float64(boards), slowest)
	}
	fmt.Printf("journey: %d boards a stage all need its proof; mean %.1f ms\n", boards, sum/float64(boards*journey.Stages))
}
