package ai

import (
	"context"
	"math/rand/v2"

	"minemill/ai/internal/heuristic"
	"minemill/ai/internal/network"
	"minemill/ai/internal/search"
	"minemill/morris"
)

// NewRatedPlayer returns a player of the given strength, or of the nearest on
// the scale. The same seed and questions give the same answers.
func NewRatedPlayer(rating Rating, seed uint64) *Player {
	return &Player{engine: ratedEngine{skillAt(rating.onScale()), search.NewSmall(nil)}, seed: seed}
}

// skill is what makes one player stronger than another. A rated player always
// plays the move that it believes best. A weak one sees less far, knows less
// about what it sees, and judges it less finely.
type skill struct {
	// depth is the number of moves that it looks ahead. A fraction is the share
	// of its turns on which it looks one further.
	depth float64
	// knowledge runs from 0, a beginner's, to 1, all the tuned rules of thumb.
	knowledge float64
	// blur is the most by which it misjudges a position, in pieces.
	blur float64
}

// skills holds the skill at every 200 points of the scale. Each was set by
// matches against the one before.
var skills = [...]skill{
	{1.08, 0, 0.72},
	{1.29, 0, 0.44},
	{1.6, 0.02, 0.4},
	{1.8, 0.06, 0.37},
	{1.96, 0.11, 0.34},
	{2.22, 0.18, 0.31},
	{2.59, 0.28, 0.3},
	{3, 0.4, 0.29},
	{3.75, 0.85, 0.24},
}

func skillAt(r Rating) skill {
	place := float64(r-MinRating) / float64(MaxRating-MinRating) * float64(len(skills)-1)
	i := min(int(place), len(skills)-2)
	below, above, part := skills[i], skills[i+1], place-float64(i)
	return skill{blend(below.depth, above.depth, part), blend(below.knowledge, above.knowledge, part), blend(below.blur, above.blur, part)}
}

// blend returns what lies the given part of the way from a to b. The conversion
// stops the compiler from fusing the operations, which rounds differently.
func blend(a, b, part float64) float64 { return a + float64((b-a)*part) }

// ratedSpeed, in positions a second, turns the thinking time into a count that
// even a slow machine reaches.
const ratedSpeed = 250_000

type ratedEngine struct {
	skill    skill
	searcher *search.Searcher
}

func (e ratedEngine) choose(ctx context.Context, g *morris.Game, rng *rand.Rand) morris.Move {
	return e.think(ctx, g, int(e.skill.depth+rng.Float64()), judge{e.skill, g.Position().Turn(), rng.Uint64()}).Move
}

func (e ratedEngine) ahead(ctx context.Context, g *morris.Game, side morris.Side) bool {
	score := e.think(ctx, g, int(e.skill.depth)+1, heuristic.Tuned(g.Position().Rules())).Score
	if g.Position().Turn() != side {
		score = -score
	}
	return score*basicPiece >= basicEdge*network.Nat
}

// think starts afresh each time, so that no answer depends on an earlier one.
func (e ratedEngine) think(ctx context.Context, g *morris.Game, depth int, eval search.Evaluator) search.Line {
	e.searcher.Reset(eval)
	return e.searcher.Search(search.Request{
		Position: g.Position(), Moves: g.Position().AppendMoves(nil), History: search.HistoryOf(g),
		Timer: search.NewTimer(ctx, thinkingTime, ratedSpeed), Until: 1,
		Enough: func(r search.Result) bool { return r.Depth >= depth },
	}).Lines[0]
}

// judge is how a player of some skill sees positions during one turn.
type judge struct {
	skill
	side morris.Side
	seed uint64
}

// Evaluate returns the player's opinion of p. A piece counts as about a nat.
func (j judge) Evaluate(p morris.Position) int {
	score := blend(float64(easyEval(p, j.side)*network.Nat/basicPiece), float64(heuristic.Evaluate(p)), j.knowledge)
	var noise rand.PCG
	noise.Seed(j.seed, p.Key())
	return int(score) + int(j.blur*network.Nat*float64(int16(noise.Uint64()))/(1<<15))
}
