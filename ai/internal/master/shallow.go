package master

import (
	"math"
	"slices"

	"minemill/morris"
)

// This file stands in for the opponent: a player who looks a few moves ahead,
// and counts pieces and room to move.

const (
	shallowPiece = 12 // in steps of room
	shallowWin   = 1000
	// temperature is the steps of room that make one move look e times as good as another.
	temperature = 3
	// minWeight is that of a move too poor to reckon with.
	minWeight = 0.05
)

// moveWeights returns how good each move looks, the best being 1.
func moveWeights(p morris.Position, moves []morris.Move) []float64 {
	depth := 3
	if p.Phase(morris.White) == morris.Flying || p.Phase(morris.Black) == morris.Flying {
		depth = 2
	}
	list := make([]float64, len(moves))
	for i, m := range moves {
		list[i] = -float64(shallowSearch(p.After(m), depth, -shallowWin, shallowWin))
	}
	if len(list) > 0 {
		best := slices.Max(list)
		for i, score := range list {
			list[i] = math.Exp((score - best) / temperature)
		}
	}
	return list
}

func shallowSearch(p morris.Position, depth, alpha, beta int) int {
	us, them := p.Turn(), p.Turn().Other()
	if p.Outcome().Over() {
		return -shallowWin
	}
	if depth == 0 {
		return shallowPiece*(p.Count(us)-p.Count(them)) + mobility(p, us) - mobility(p, them)
	}
	var moves [morris.MaxMoves]morris.Move
	for _, m := range p.AppendMoves(moves[:0]) {
		if alpha = max(alpha, -shallowSearch(p.After(m), depth-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

// mobility counts the free points next to a side's pieces.
func mobility(p morris.Position, side morris.Side) int {
	return (p.Rules().Neighbours(p.Pieces(side)) & p.Free()).Count()
}
