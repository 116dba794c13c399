// Package heuristic judges Morris positions under any rules by rules of thumb:
// it counts such things as pieces, room and threats, and weighs each count.
//
// Each game has its own weights for each stage. "morrislab tune" finds them by
// self-play.
package heuristic

import (
	"embed"
	"encoding/json"
	"errors"

	"minemill/ai/network"
	"minemill/morris"
)

// Stage is a stretch of the game in which things keep about the same worth.
type Stage uint8

// The stages.
const (
	EarlyPlacing Stage = iota
	LatePlacing
	MiddleGame
	Ending
	MoverFlies
	OtherFlies
	Stages
)

// StageOf returns the stage that p is in.
func StageOf(p morris.Position) Stage {
	const lateHands, endingPieces = 8, 13
	us, them := p.Turn(), p.Turn().Other()
	hands := p.Hand(us) + p.Hand(them)
	switch {
	case p.Phase(us) == morris.Flying:
		return MoverFlies
	case p.Phase(them) == morris.Flying:
		return OtherFlies
	case hands > lateHands:
		return EarlyPlacing
	case hands > 0:
		return LatePlacing
	case p.Count(us)+p.Count(them) > endingPieces:
		return MiddleGame
	}
	return Ending
}

// Vector has a number for each feature: first the mover's, then the other side's.
type Vector [2][Features]int16

// Weights is what each feature is worth in one game, by stage.
type Weights [Stages]Vector

// limit keeps a score well clear of those that stand for a proved end.
const limit = 24 * network.Nat

// Evaluate returns the score of an unfinished position for the side to move. Like
// the network's, it is the log odds of the point, in units of 1/[network.Nat].
func (w *Weights) Evaluate(p morris.Position) int {
	var counts Vector
	Count(p, &counts)
	score, weights := 0, &w[StageOf(p)]
	for i := range Features {
		score += int(weights[0][i])*int(counts[0][i]) + int(weights[1][i])*int(counts[1][i])
	}
	return min(max(score, -limit), limit)
}

//go:embed weights/*.json
var weightFiles embed.FS

// tuned holds the weights of each game, and lines the lines of its board.
var tuned, lines = loadGames()

func loadGames() (tuned []Weights, lines [][]morris.Points) {
	tuned = make([]Weights, len(morris.Games()))
	lines = make([][]morris.Points, len(tuned))
	for _, game := range morris.Games() {
		data, err := weightFiles.ReadFile("weights/" + game.String() + ".json")
		if err := errors.Join(err, json.Unmarshal(data, &tuned[game.Game()])); err != nil {
			panic(err)
		}
		lines[game.Game()] = game.Lines()
	}
	return tuned, lines
}

// Tuned returns the weights for a game. House rules share them.
func Tuned(rules morris.Rules) *Weights { return &tuned[rules.Game()] }

// Evaluate judges an unfinished position by the tuned weights of its game.
func Evaluate(p morris.Position) int { return Tuned(p.Rules()).Evaluate(p) }
