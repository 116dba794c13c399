package ai

import (
	"math/rand/v2"

	"minemill/ai/heuristic"
	"minemill/ai/network"
	"minemill/ai/search"
	"minemill/morris"
)

// NewRatedPlayer returns a player of the given strength, or of the nearest on
// the scale. The same seed and questions give the same answers.
func NewRatedPlayer(rating Rating, seed uint64) *Player {
	engine := ratedEngine{skillAt(rating.onScale()), search.NewSmall(nil)}
	return &Player{Pace: Pace{ThinkingTime, ratedSpeed}, engine: engine, seed: seed}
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
	return skill{
		depth:     blend(below.depth, above.depth, part),
		knowledge: blend(below.knowledge, above.knowledge, part),
		blur:      blend(below.blur, above.blur, part),
	}
}

// blend returns what lies the given part of the way from a to b. The conversion
// stops the compiler from fusing the operations, which rounds differently.
func blend(a, b, part float64) float64 { return a + float64((b-a)*part) }

// ratedSpeed, in positions a second, turns the thinking time into a count that
// even a slow machine reaches.
const ratedSpeed = 250_000

type ratedEngine struct {
	skill
	searcher *search.Searcher
}

func (e ratedEngine) choose(g *morris.Game, timer *search.Timer, rng *rand.Rand) morris.Move {
	depth := int(e.depth + rng.Float64())
	return e.think(g, timer, depth, e.opinion(g.Position().Turn(), rng.Uint64())).Move
}

func (e ratedEngine) lead(g *morris.Game, timer *search.Timer) float64 {
	return float64(e.think(g, timer, int(e.depth)+1, heuristic.Evaluate).Score*pieceScore) / (edgeScore * network.Nat)
}

// think starts afresh each time, so that no answer depends on an earlier one.
func (e ratedEngine) think(g *morris.Game, timer *search.Timer, depth int, eval search.Evaluator) search.Line {
	q := search.NewRequest(g.Position(), search.HistoryOf(g), timer)
	q.Depth = depth
	e.searcher.Reset(eval)
	return e.searcher.Search(q).Lines[0]
}

// opinion is how a player of this skill sees positions during one turn. A piece counts as about a nat.
func (s skill) opinion(side morris.Side, seed uint64) search.Evaluator {
	return func(p morris.Position) int {
		score := blend(float64(easyEval(p, side)*network.Nat/pieceScore), float64(heuristic.Evaluate(p)), s.knowledge)
		noise := int16(rand.NewPCG(seed, p.Key()).Uint64())
		return int(score) + int(s.blur*network.Nat*float64(noise)/(1<<15))
	}
}
