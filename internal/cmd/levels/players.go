package main

import (
	"context"
	"log"
	"math/rand/v2"
	"strconv"

	"minemill/ai"
	"minemill/morris"
)

// mover returns its move in an unfinished game.
type mover func(*morris.Game) morris.Move

func newMover(name string, rng *rand.Rand) mover {
	switch name {
	case "random":
		return func(g *morris.Game) morris.Move { return anyOf(g.Position().AppendMoves(nil), rng) }
	case "greedy":
		return func(g *morris.Game) morris.Move { return anyOf(greediest(g.Position()), rng) }
	}
	if level, ok := ai.ParseLevel(name); ok {
		return computer(ai.NewPlayer(level, rng.Uint64()))
	}
	number, err := strconv.Atoi(name)
	if rating := ai.Rating(number); err != nil || rating < ai.MinRating || rating > ai.MaxRating {
		log.Fatalf("levels: no player is called %q", name)
	}
	return computer(ai.NewRatedPlayer(ai.Rating(number), rng.Uint64()))
}

func computer(player *ai.Player) mover {
	return func(g *morris.Game) morris.Move {
		m, err := player.Move(context.Background(), g)
		if err != nil {
			log.Fatalf("levels: %v", err)
		}
		return m
	}
}

func anyOf(moves []morris.Move, rng *rand.Rand) morris.Move { return moves[rng.IntN(len(moves))] }

// greediest looks one move deep: it returns the moves that win, or else those
// that take, or else all.
func greediest(p morris.Position) []morris.Move {
	var wins, takings []morris.Move
	all := p.AppendMoves(nil)
	for _, m := range all {
		if p.After(m).Outcome().Over() {
			wins = append(wins, m)
		} else if m.Take != morris.NoPoint {
			takings = append(takings, m)
		}
	}
	switch {
	case len(wins) > 0:
		return wins
	case len(takings) > 0:
		return takings
	}
	return all
}
