package main

import (
	"context"
	"fmt"
	"log"
	"sync"

	"minemill/ai"
	"minemill/morris"
)

func (b *bench) review() {
	var found tally
	for _, right := range each(b, b.count, func(b *bench, _ int) bool {
		g, winner := b.decisiveGame()
		positions := morris.Record{Start: morris.Standard.Start(), Moves: g.Moves()}.Positions()
		// The move that truly lost is the loser's last from a position that was not lost.
		truth, named := g.Len()-1, -1
		for positions[truth].Turn() == winner || b.value(positions[truth]) < 0 {
			truth--
		}
		for step := range b.engine().Review(context.Background(), positions, g.Moves(), b.thinking(), new(sync.Mutex)) {
			if step.Decisive {
				named = step.Index
				break
			}
		}
		if named != truth {
			log.Printf("move %d lost, not move %d: %v", truth+1, named+1, g.Moves())
		}
		return named == truth
	}) {
		found.add(right)
	}
	fmt.Printf("named the move that lost in %v\n", found)
}

// decisiveGame has the lower levels play until one of them wins.
func (b *bench) decisiveGame() (*morris.Game, morris.Side) {
	for {
		g := play(morris.Standard.Start(), [2]player{b.level(ai.Level(b.rng.IntN(3))), b.level(ai.Level(b.rng.IntN(3)))})
		if winner, decided := g.Outcome().Result.Winner(); decided {
			return g, winner
		}
	}
}
