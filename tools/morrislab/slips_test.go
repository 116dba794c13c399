package main

import (
	"math/rand/v2"
	"testing"
	"time"

	"minemill/ai"
	"minemill/morris"
)

func TestSlipsAreThoseOfThePlainChecker(t *testing.T) {
	games := 10
	if testing.Short() {
		games = 4
	}
	for _, rules := range []morris.Rules{morris.Standard, morris.Lasker | morris.TakeAny, morris.Twelve | morris.NoFlying} {
		l := lab{count: games, longest: 90, rules: rules, pace: ai.Pace{Time: time.Second, Speed: 5000}, rng: rand.New(rand.NewPCG(1, 2))}
		trial := l.slips()
		for _, part := range []tally{trial.moves, trial.marked, trial.unmarked, trial.hints, trial.master} {
			if part.of == 0 || part.good < part.of {
				t.Fatalf("%v: %v", rules, trial)
			}
		}
	}
}
