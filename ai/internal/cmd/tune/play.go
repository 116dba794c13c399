package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"minemill/ai/internal/heuristic"
	"minemill/ai/internal/network"
	"minemill/ai/internal/search"
	"minemill/morris"
)

const (
	// depth is how far the players look.
	depth = 3
	// longestGame is where a game is called a draw.
	longestGame = 150
	// A game opens with so many random moves, and has a few more later on, so
	// that the weights also learn of positions that good play avoids.
	randomOpening, randomShare = 4, 0.02
	// houseRuleShare is the share of games that have each house rule.
	houseRuleShare = 0.2
	// hindsight is how much of a position's worth is taken from how the game went
	// on, and not from its own search: the λ of temporal-difference learning.
	hindsight = 0.9
)

// sample is a position with the share of the point that its mover can expect.
type sample struct {
	position morris.Position
	worth    float64
}

// match returns the first player's share of the points, and the games' positions.
func match(game morris.Rules, first, second *heuristic.Weights, games int, rng *rand.Rand) (score float64, samples []sample) {
	players := [2]*search.Searcher{search.NewSmall(first), search.NewSmall(second)}
	for n := range games {
		rules := game
		for _, houseRule := range morris.HouseRules() {
			if rng.Float64() < houseRuleShare {
				rules |= houseRule
			}
		}
		side := morris.Side(n % 2)
		g, searched := play(rules, [2]*search.Searcher{players[side], players[side.Other()]}, rng)
		score += points(g, side) / float64(games)
		samples = appendSamples(samples, g, searched)
	}
	return score, samples
}

// play returns a game, and the line that the search found before each move.
func play(rules morris.Rules, players [2]*search.Searcher, rng *rand.Rand) (g *morris.Game, searched []search.Line) {
	for g = morris.NewGame(rules.Start()); !g.Outcome().Over() && g.Len() < longestGame; {
		p := g.Position()
		moves, player := p.AppendMoves(nil), players[p.Turn()]
		player.Age()
		line := player.Search(search.Request{
			Position: p, Moves: moves, History: search.HistoryOf(g),
			Timer: search.NewTimer(context.Background(), time.Hour, 1e6), Until: 1,
			Enough: func(r search.Result) bool { return r.Depth >= depth },
		}).Lines[0]
		searched = append(searched, line)
		if g.Len() < randomOpening || rng.Float64() < randomShare {
			line.Move = moves[rng.IntN(len(moves))]
		}
		_ = g.Play(line.Move) // one of the legal moves
	}
	return g, searched
}

func points(g *morris.Game, side morris.Side) float64 {
	switch winner, decided := g.Outcome().Result.Winner(); {
	case !decided:
		return 0.5
	case winner == side:
		return 1
	}
	return 0
}

// appendSamples goes through a game backwards. What followed a random move says
// nothing of the position before it.
func appendSamples(samples []sample, g *morris.Game, searched []search.Line) []sample {
	worth, moves := points(g, g.Position().Turn()), g.Moves()
	for i, line := range slices.Backward(searched) {
		own := share(float64(line.Score) / network.Nat)
		if worth = hindsight*(1-worth) + (1-hindsight)*own; moves[i] != line.Move {
			worth = own
		}
		samples = append(samples, sample{g.PositionAt(i), worth})
	}
	return samples
}

// share turns log odds into a share of the point.
func share(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }
