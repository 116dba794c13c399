package ai

import (
	"minemill/ai/internal/heuristic"
	"minemill/ai/internal/network"
	"minemill/morris"
)

// Scores are in hundredths of a piece, for the side to move.
const (
	basicPiece = 100
	// basicSlide is each slide that a side has room for. A dozen are worth a
	// piece, as a side with no room soon has to give pieces up.
	basicSlide = 8
	// basicMill is a closed mill, which can be opened to take again.
	basicMill = 12
	// basicThreat is a mill that can be closed next move, if the opponent allows.
	basicThreat = 14
	// basicEdge is the least that counts as an advantage.
	basicEdge = 30
	// basicWin is a win on the board. Each move to get there costs one.
	basicWin = 10000
)

// mediumEval judges an unfinished position by pieces, mills and room to move.
func mediumEval(p morris.Position) int {
	return sideScore(p, p.Turn()) - sideScore(p, p.Turn().Other())
}

// hardEval adds a part of what the tuned rules of thumb say. With all of it, Hard
// would be too long a step up from Medium.
func hardEval(p morris.Position) int {
	const tunedPercent = 20
	return (mediumEval(p)*(100-tunedPercent) + heuristic.Evaluate(p)*basicPiece/network.Nat*tunedPercent) / 100
}

// easyEval judges a position as a beginner playing side does: by the pieces,
// and by chances of its own.
func easyEval(p morris.Position, side morris.Side) int {
	score := (p.Count(side)-p.Count(side.Other()))*basicPiece +
		heuristic.MillThreats(p, side).Count()*basicThreat +
		heuristic.Mobility(p, side)*basicSlide/2
	if p.Turn() != side {
		return -score
	}
	return score
}

func sideScore(p morris.Position, side morris.Side) int {
	mills := (p.Rules().InMills(p.Pieces(side)).Count() + 1) / 3
	return p.Count(side)*basicPiece + mills*basicMill + heuristic.Mobility(p, side)*basicSlide
}
