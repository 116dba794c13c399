package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"minemill/ai/heuristic"
	"minemill/ai/network"
	"minemill/ai/search"
	"minemill/morris"
)

const (
	// guidedRounds is the number of first rounds that the rules of thumb play, while the network knows nothing.
	guidedRounds = 8
	// hindsight is how much of a position's value is taken from how the game went
	// on, and not from its own search: the λ of temporal-difference learning.
	hindsight = 0.7
	// patience is what is left of a value one move earlier, so that a nearer win scores more.
	patience = 0.997
	// mostCareless is the largest share of random moves in a game. A search asks
	// mostly about positions that good play avoids.
	mostCareless = 0.25
	// A game ends once its value has been beyond decidedValue for decidedMoves, or after longestGame.
	decidedValue, decidedMoves, longestGame = 0.9, 4, 60
	// playedOutShare is the share of games that go on when they are decided.
	playedOutShare = 0.15
)

// Twelve returns weights for Twelve Men's Morris, which has no tables. The network
// learns what a short search with its own scores finds, and how the game went on.
func Twelve(plan Plan, report func(Round)) *network.Weights {
	play := func(net *network.Network, round int, rng *rand.Rand, keep func(sample)) func() {
		searcher := search.NewSmall(func(p morris.Position) int {
			if round < guidedRounds || !network.Covers(p) {
				return heuristic.Evaluate(p)
			}
			return net.Evaluate(p)
		})
		return selfPlayer{searcher, rng, keep}.play
	}
	return course{1, network.TwelveRows, 0.6, play}.teach(plan, report)
}

type selfPlayer struct {
	searcher *search.Searcher
	rng      *rand.Rand
	keep     func(sample)
}

// turn is a position of a game, with the value that its search found.
type turn struct {
	sample
	careless bool // whether a random move was played
}

// play plays one game, and keeps its positions.
func (s selfPlayer) play() {
	const openingMoves = 4
	s.searcher.Age()
	g := morris.NewGame(morris.Twelve.Start())
	opening, carelessness := 1+s.rng.IntN(openingMoves), mostCareless*s.rng.Float64()
	playedOut := s.rng.Float64() < playedOutShare
	var turns []turn
	for decided := 0; (decided < decidedMoves || playedOut) && g.Len() < longestGame; {
		p := g.Position()
		if g.Outcome().Over() || !network.Covers(p) {
			break
		}
		q := search.NewRequest(p, search.History{}, search.NoLimit())
		q.Depth = depthFor(p)
		best := s.searcher.Search(q).Lines[0]
		value := math.Tanh(float64(best.Score) / network.Nat / 2)
		move := best.Move
		if g.Len() < opening || s.rng.Float64() < carelessness {
			move = q.Moves[s.rng.IntN(len(q.Moves))]
		}
		turns = append(turns, turn{sample{p, float32(value)}, move != best.Move})
		_ = g.Play(move) // one of the legal moves
		decided++
		if math.Abs(value) < decidedValue {
			decided = 0
		}
	}
	s.keepBackwards(turns)
}

// keepBackwards blends each value with that of the next position. What followed a
// random move says nothing of the position before it.
func (s selfPlayer) keepBackwards(turns []turn) {
	var next float32
	for i, t := range slices.Backward(turns) {
		if !t.careless && i < len(turns)-1 {
			t.value = (1-hindsight)*t.value - hindsight*next
		}
		t.value *= patience
		next = t.value
		s.keep(t.sample)
	}
}

// depthFor looks further where there are fewer moves.
func depthFor(p morris.Position) int {
	if p.Phase(p.Turn()) == morris.Placing && p.Free().Count() > 9 {
		return 2
	}
	return 4
}
