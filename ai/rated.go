package ai

import (
	"context"
	"math/rand/v2"

	"minemill/morris"
)

// NewRatedPlayer returns a player of the given strength, or of the nearest on
// the scale. The same seed and questions give the same answers.
func NewRatedPlayer(rating Rating, seed uint64) *Player {
	return &Player{engine: ratedEngine{rating.onScale()}, seed: seed}
}

// ratedEngine looks further ahead the higher its rating is.
type ratedEngine struct{ rating Rating }

func (e ratedEngine) choose(ctx context.Context, g *morris.Game, rng *rand.Rand) morris.Move {
	depth := 1 + (basicMaxDepth-1)*float64(e.rating-MinRating)/float64(MaxRating-MinRating)
	return basicEngine{int(depth + rng.Float64()), hardEval}.choose(ctx, g, rng)
}

func (ratedEngine) ahead(ctx context.Context, g *morris.Game, side morris.Side) bool {
	return basicEngine{4, mediumEval}.ahead(ctx, g, side)
}
