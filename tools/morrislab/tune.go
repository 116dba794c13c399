package main

import (
	"encoding/json"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"minemill/ai/heuristic"
	"minemill/ai/network"
	"minemill/ai/search"
	"minemill/morris"
)

const (
	// roundsKept is the number of rounds whose games go into a fit.
	roundsKept = 3
	// tuningDepth is how far the players look.
	tuningDepth = 3
	// A game opens with so many random moves, and has a few more later on, so
	// that the weights also learn of positions that good play avoids.
	randomMoves, randomShare = 4, 0.02
	// houseRuleShare is the share of games that have each house rule.
	houseRuleShare = 0.2
	// hindsight is how much of a position's worth is taken from how the game went
	// on, and not from its own search: the λ of temporal-difference learning.
	hindsight = 0.9
)

func (l *lab) tuneGames(names []string) {
	for _, name := range names {
		game := must(morris.ParseRules(name)).Game()
		l.rng = rand.New(rand.NewPCG(l.seed, uint64(game)))
		*heuristic.Tuned(game) = *l.tune(game)
		data := must(json.Marshal(heuristic.Tuned(game)))
		check(os.WriteFile("ai/heuristic/weights/"+game.String()+".json", append(data, '\n'), 0o644))
	}
}

// tune finds a game's weights. Each round fits new ones to the latest games and plays
// them against the best so far, whose place they take only if they win the match.
// The standard game starts from counting pieces and slides, and the others from its weights.
func (l *lab) tune(game morris.Rules) *heuristic.Weights {
	first := heuristic.Plain()
	if game != morris.Standard {
		first = heuristic.Tuned(morris.Standard)
	}
	best, challenger := first, first
	var kept [][]sample
	for round := range l.rounds {
		score, samples := l.selfPlay(game, challenger, best, l.count)
		log.Printf("%v, round %d: the new weights score %.1f%%", game, round+1, 100*score)
		if score > 0.5 {
			best = challenger
		}
		kept = append(kept[max(len(kept)+1-roundsKept, 0):], samples)
		challenger = fit(best, slices.Concat(kept...))
	}
	score, _ := l.selfPlay(game, best, first, l.count/3)
	log.Printf("%v: the best score %.1f%% against the first", game, 100*score)
	return best
}

// sample is a position with the share of the point that its mover can expect.
type sample struct {
	position morris.Position
	worth    float64
}

// selfPlay returns the first weights' share of the points, and the games' positions.
func (l *lab) selfPlay(game morris.Rules, first, second *heuristic.Weights, games int) (score float64, samples []sample) {
	var searched []search.Line // before each move of a game
	playerWith := func(weights *heuristic.Weights) player {
		searcher := search.NewSmall(weights.Evaluate)
		return func(g *morris.Game) morris.Move {
			q := search.NewRequest(g.Position(), search.HistoryOf(g), search.NoLimit())
			q.Depth = tuningDepth
			searcher.Age()
			line := searcher.Search(q).Lines[0]
			searched = append(searched, line)
			if g.Len() < randomMoves || l.rng.Float64() < randomShare {
				return l.random(g)
			}
			return line.Move
		}
	}
	firstPlayer, secondPlayer := playerWith(first), playerWith(second)
	for n := range games {
		rules := game
		for _, houseRule := range morris.HouseRules() {
			if l.rng.Float64() < houseRuleShare {
				rules |= houseRule
			}
		}
		g := morris.NewGame(rules.Start())
		searched = nil
		score += l.play(g, morris.Side(n%2), firstPlayer, secondPlayer) / float64(games)
		samples = appendSamples(samples, g, searched)
	}
	return score, samples
}

// appendSamples goes through a game backwards. What followed a random move says
// nothing of the position before it.
func appendSamples(samples []sample, g *morris.Game, searched []search.Line) []sample {
	worth, moves := points(g, g.Position().Turn()), g.Moves()
	for i, line := range slices.Backward(searched) {
		own := share(float64(line.Score) / network.Nat)
		worth = hindsight*(1-worth) + (1-hindsight)*own
		if moves[i] != line.Move {
			worth = own
		}
		samples = append(samples, sample{g.PositionAt(i), worth})
	}
	return samples
}

// share turns log odds into a share of the point.
func share(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }
