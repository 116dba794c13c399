package ai

import (
	"context"
	"math/rand/v2"
	"slices"

	"minemill/morris"
)

// basicEngine is Medium and Hard: alpha-beta to a fixed depth, with no knowledge
// but a few rules of thumb.
type basicEngine struct {
	depth int
	eval  func(morris.Position) int
}

func (e basicEngine) choose(ctx context.Context, g *morris.Game, rng *rand.Rand) morris.Move {
	best, _ := newBasicSearch(ctx, g, e.depth, e.eval).bestMoves(0)
	return best[rng.IntN(len(best))]
}

func (e basicEngine) ahead(ctx context.Context, g *morris.Game, side morris.Side) bool {
	_, score := newBasicSearch(ctx, g, e.depth, e.eval).bestMoves(0)
	if g.Position().Turn() != side {
		score = -score
	}
	return score >= basicEdge
}

// easyEngine plays as a beginner does. It is keen on mills of its own, cannot
// tell a good quiet move from a fair one, and often forgets to ask what the
// opponent will do next.
type easyEngine struct{}

const (
	// easyAttention is the share of its moves on which Easy looks at the reply.
	easyAttention = 0.5
	// easyDistraction is the share on which it does not notice a mill of its own.
	easyDistraction = 0.15
	// easyTolerance is the difference in score that Easy does not notice: far less
	// than a piece.
	easyTolerance = 2 * basicSlide
)

func (easyEngine) choose(ctx context.Context, g *morris.Game, rng *rand.Rand) morris.Move {
	depth, tolerance := 1, easyTolerance
	switch roll := rng.Float64(); {
	case roll < easyAttention:
		depth = 2
	case roll > 1-easyDistraction && !canRepeat(g):
		tolerance += basicPiece
	}
	mover := g.Position().Turn()
	fair, _ := newBasicSearch(ctx, g, depth, func(p morris.Position) int { return easyEval(p, mover) }).bestMoves(tolerance)
	return fair[rng.IntN(len(fair))]
}

func (easyEngine) ahead(ctx context.Context, g *morris.Game, side morris.Side) bool {
	return basicEngine{2, mediumEval}.ahead(ctx, g, side)
}

// canRepeat reports whether some move goes back to an earlier position. A draw
// is then at stake, which even Easy attends to.
func canRepeat(g *morris.Game) bool {
	p := g.Position()
	return slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool { return g.Occurrences(p.After(m)) > 0 })
}
