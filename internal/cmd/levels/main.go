// Levels plays matches between the Morris computer's levels and ratings, and
// prints for each its score and how long the first player thought.
//
//	go run ./internal/cmd/levels [-games 200] [-seed 1] [-rules NAME] [FIRST:SECOND ...]
//
// A player is easy, medium, hard, master, a rating from 400 to 2000, random or
// greedy. The second may also be mylevel, which adapts to the first. With no
// match named, it plays all those of docs/morris-levels.md for the standard game.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"

	"minemill/ai"
	"minemill/morris"
)

func main() {
	log.SetFlags(0)
	var rules morris.Rules
	games := flag.Int("games", 200, "games in each match")
	seed := flag.Uint64("seed", 1, "fixes the openings and the players' choices")
	flag.TextVar(&rules, "rules", morris.Standard, "the `name` of the rules")
	flag.Parse()
	pairs := flag.Args()
	if len(pairs) == 0 {
		pairs = allPairs()
	}
	fmt.Println("match           won drawn  lost  score  mean ms  slowest ms")
	for _, pair := range pairs {
		m := match{rules: rules, rng: rand.New(rand.NewPCG(*seed, 0))}
		if first, second, _ := strings.Cut(pair, ":"); second == "mylevel" {
			m.playMyLevel(newMover(first, m.rng), *games)
		} else {
			m.play(newMover(first, m.rng), newMover(second, m.rng), *games)
		}
		fmt.Printf("%-14s %4d  %4d  %4d %5.1f%%  %7.1f  %10d\n", pair, m.won, m.drawn, m.lost, 100*m.score(),
			1000*m.thought.Seconds()/float64(m.answers), m.slowest.Milliseconds())
	}
}

func allPairs() []string {
	pairs := []string{"easy:random", "easy:greedy", "medium:easy", "hard:medium"}
	const step = 200
	for r := ai.MinRating; r < ai.MaxRating; r += step {
		pairs = append(pairs, fmt.Sprintf("%d:%d", r+step, r))
	}
	for _, level := range []ai.Level{ai.Easy, ai.Medium} {
		pairs = append(pairs, fmt.Sprintf("%v:%d", level, level.Rating()))
	}
	return append(pairs, "easy:mylevel", "medium:mylevel", "hard:mylevel")
}
