package ai

import (
	"math/rand/v2"
	"slices"

	"minemill/ai/heuristic"
	"minemill/ai/network"
	"minemill/ai/search"
	"minemill/morris"
)

// levelEngine is Easy, Medium or Hard: a full-width search to a fixed depth, with
// no knowledge but a few rules of thumb.
type levelEngine struct {
	level    Level
	searcher *search.Searcher
}

// sight is what a level sees on one turn.
type sight struct {
	depth     int
	eval      search.Evaluator
	tolerance int // the difference in score that it does not notice
}

func (e levelEngine) sight() sight {
	switch e.level {
	case Easy:
		return sight{depth: 2, eval: mediumEval}
	case Medium:
		return sight{depth: 4, eval: mediumEval}
	}
	return sight{depth: 6, eval: hardEval}
}

// beginnersSight is how Easy picks a move. It is keen on mills of its own, cannot
// tell a good quiet move from a fair one, and often forgets to ask what the
// opponent will do next.
func beginnersSight(g *morris.Game, rng *rand.Rand) sight {
	// The shares of its moves on which it looks at the reply, and on which it overlooks a mill of its own.
	const attentive, distracted = 0.5, 0.15
	mover := g.Position().Turn()
	s := sight{depth: 1, eval: func(p morris.Position) int { return easyEval(p, mover) }, tolerance: 2 * slideScore}
	roll := rng.Float64()
	switch {
	case roll < attentive:
		s.depth = 2
	case roll > 1-distracted && !canRepeat(g): // even Easy attends to a draw
		s.tolerance += pieceScore
	}
	return s
}

func (e levelEngine) choose(g *morris.Game, timer *search.Timer, rng *rand.Rand) morris.Move {
	s := e.sight()
	if e.level == Easy {
		s = beginnersSight(g, rng)
	}
	fair := e.fairMoves(g, timer, s)
	return fair[rng.IntN(len(fair))].Move
}

func (e levelEngine) lead(g *morris.Game, timer *search.Timer) float64 {
	return float64(e.fairMoves(g, timer, e.sight())[0].Score) / edgeScore
}

// fairMoves returns the best move, and then those that look as good.
//
// Going back to an earlier position is halfway to a draw, so it halves the
// score: the side ahead looks for something new, and the side behind repeats.
func (e levelEngine) fairMoves(g *morris.Game, timer *search.Timer, s sight) []search.Line {
	q := search.NewRequest(g.Position(), search.HistoryOf(g), timer)
	q.Depth = s.depth
	q.Breadth = search.FullWidth
	q.Margin = func(int) int { return s.tolerance + 1 }
	if canRepeat(g) {
		// These are all the moves that halving can bring near the top.
		q.Margin = func(best int) int { return abs(best) + 2*(s.tolerance+1) }
	}
	e.searcher.Reset(s.eval)
	lines := e.searcher.Search(q).Lines
	for i, line := range lines {
		if !isProved(line.Score) && repeats(g, line.Move) {
			lines[i].Score /= 2
		}
	}
	slices.SortStableFunc(lines, search.BestFirst)
	floor := lines[0].Score
	if !isProved(floor) { // or else only the shortest win will do, or the longest loss
		floor -= s.tolerance
	}
	return slices.DeleteFunc(lines, func(line search.Line) bool { return line.Score < floor })
}

// repeats reports whether a move goes back to an earlier position.
func repeats(g *morris.Game, m morris.Move) bool { return g.Occurrences(g.Position().After(m)) > 0 }

func canRepeat(g *morris.Game) bool {
	return slices.ContainsFunc(g.Position().AppendMoves(nil), func(m morris.Move) bool { return repeats(g, m) })
}

// The levels' scores are in hundredths of a piece, for the side to move.
const (
	pieceScore = 100
	// slideScore is each slide that a side has room for. A dozen are worth a
	// piece, as a side with no room soon has to give pieces up.
	slideScore = 8
	// millScore is a closed mill, which can be opened to take again.
	millScore = 12
	// threatScore is a mill that can be closed next move, if the opponent allows.
	threatScore = 14
	// edgeScore is the least that counts as an advantage.
	edgeScore = 30
)

// easyEval judges a position as a beginner playing side does: by the pieces,
// and by chances of its own.
func easyEval(p morris.Position, side morris.Side) int {
	score := (p.Count(side)-p.Count(side.Other()))*pieceScore +
		heuristic.MillThreats(p, side).Count()*threatScore +
		heuristic.Mobility(p, side)*slideScore/2
	if p.Turn() != side {
		return -score
	}
	return score
}

// mediumEval judges an unfinished position by pieces, mills and room to move.
func mediumEval(p morris.Position) int {
	return sideScore(p, p.Turn()) - sideScore(p, p.Turn().Other())
}

func sideScore(p morris.Position, side morris.Side) int {
	mills := (p.Rules().InMills(p.Pieces(side)).Count() + 1) / 3
	return p.Count(side)*pieceScore + mills*millScore + heuristic.Mobility(p, side)*slideScore
}

// hardEval adds a part of what the tuned rules of thumb say. With all of it, Hard
// would be too long a step up from Medium.
func hardEval(p morris.Position) int {
	const tunedPercent = 20
	return (mediumEval(p)*(100-tunedPercent) + heuristic.Evaluate(p)*pieceScore/network.Nat*tunedPercent) / 100
}
