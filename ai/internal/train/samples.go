package train

import (
	"math"
	"math/rand/v2"

	"minemill/ai/internal/network"
	"minemill/morris"
)

// sample is a position with its exact value for the side to move.
type sample struct {
	position morris.Position
	value    int8
}

// sampler finds positions worth learning from. It plays careless games with
// the network as it stands and looks at every move on the way, which is much
// what a search asks about. It keeps mostly what the network is unsure of: a
// choice that does not look at the true value, and so does not skew the odds.
type sampler struct {
	net   *network.Network
	rng   *rand.Rand
	moves []morris.Move
}

const (
	// sureShare is how often a position that the network is sure of is kept.
	sureShare = 0.04
	// bookHands is the pieces in both hands above which the book answers, and
	// the network matters little.
	bookHands = 8
)

// play plays one game, and passes to keep some of the positions that it saw.
func (e *sampler) play(keep func(morris.Position, network.Odds)) {
	p, moves := e.start()
	carelessness := 0.05 + 0.35*e.rng.Float64()
	for range moves {
		if e.moves = p.AppendMoves(e.moves[:0]); len(e.moves) == 0 {
			return
		}
		if e.rng.Float64() < carelessness || hands(p) > bookHands+4 && e.rng.IntN(2) == 0 {
			p = p.After(e.moves[e.rng.IntN(len(e.moves))])
			continue
		}
		next, best := p, math.MinInt
		// Flying has many moves, which would crowd out the rest of the game.
		share := min(1, 12/float64(len(e.moves)))
		for _, m := range e.moves {
			after := p.After(m)
			if after.Outcome().Over() {
				return
			}
			odds := e.net.Odds(after)
			if e.rng.Float64() < share*keepChance(after, odds) {
				keep(after, odds)
			}
			if score := e.rng.IntN(network.Nat/2) - e.net.Score(odds); score > best {
				next, best = after, score
			}
		}
		p = next
	}
}

func hands(p morris.Position) int { return p.Hand(morris.White) + p.Hand(morris.Black) }

// keepChance is the chance that a position is kept.
func keepChance(p morris.Position, o network.Odds) float64 {
	// The lead of the likeliest value over the next.
	first, last := max(o.Win, o.Loss, 0), min(o.Win, o.Loss, 0)
	lead := float64(2*first+last-o.Win-o.Loss) / network.One
	chance := sureShare + 0.7/(1+lead*lead*lead/16)
	if hands(p) > bookHands {
		return chance / 8
	}
	return chance
}

// start returns where a game begins and how long it lasts. Some begin from
// scattered pieces, to reach the endings and shapes that play seldom does.
func (e *sampler) start() (p morris.Position, moves int) {
	if e.rng.IntN(3) > 0 {
		return morris.Start(), 24 + e.rng.IntN(24)
	}
	whites := 4 + e.rng.IntN(6)
	blacks := min(max(whites-3+e.rng.IntN(5), 3), morris.PiecesPerSide)
	var pieces [2]morris.Points
	for i, point := range e.rng.Perm(24)[:whites+blacks] {
		pieces[min(i/whites, 1)] |= morris.Point(point).Set()
	}
	// The counts are within the rules, and the points differ.
	p, _ = morris.NewPosition(pieces[0], pieces[1], 0, 0, morris.Side(e.rng.IntN(2)))
	return p, 20
}
