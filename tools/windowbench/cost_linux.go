package main

import (
	"fmt"
	"slices"
	"time"
)

// firstFrame starts the two windows by turns, so that both meet the same load.
func (b *bench) firstFrame() {
	const rounds = 9
	var waits, costs [2][]time.Duration
	for round := -1; round < rounds; round++ { // The first fills the shader cache.
		for i, s := range []subject{b.empty(), b.expert()} {
			began := time.Now()
			p := b.open(s)
			if round >= 0 {
				waits[i] = append(waits[i], time.Since(began))
				costs[i] = append(costs[i], p.CPU())
			}
			p.Stop()
		}
	}
	compare("first frame", waits)
	compare("CPU time until then", costs)
}

func median(d []time.Duration) time.Duration { return slices.Sorted(slices.Values(d))[len(d)/2] }

func compare(what string, times [2][]time.Duration) {
	empty, game := median(times[0]), median(times[1])
	fmt.Printf("%s: %d ms, empty window %d ms, %.2f times\n", what, game.Milliseconds(), empty.Milliseconds(), float64(game)/float64(empty))
}

// idle measures a board that nobody touches, by turns with an empty window.
func (b *bench) idle(what string, empty subject) {
	const rounds, settle, length = 3, 2 * time.Second, 4 * time.Second
	var percent [2]float64
	for range rounds {
		for i, s := range []subject{empty, b.expert()} {
			p := b.open(s)
			time.Sleep(settle)
			began, before := time.Now(), p.CPU()
			time.Sleep(length)
			percent[i] += 100 * float64(p.CPU()-before) / float64(time.Since(began)) / rounds
			p.Stop()
		}
	}
	fmt.Printf("%s: %.1f%% of a core, empty window %.1f%%, %+.1f points\n", what, percent[1], percent[0], percent[1]-percent[0])
}
