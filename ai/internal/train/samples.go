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

// sampler finds positions worth learning from. It plays games with the network as
// it stands and looks at every move on the way, which is much what a search asks
// about. It keeps mostly what the network is unsure of.
type sampler struct {
	net   *network.Network
	rng   *rand.Rand
	value func(morris.Position) int
	keep  func(morris.Position, network.Odds)
	moves []morris.Move
}

const (
	// sureShare is how often a position that the network is sure of is kept.
	sureShare = 0.04
	// bookHands is the pieces in both hands above which the book answers, and
	// the network matters little.
	bookHands = 8
	// A score between evenScore and sureScore leaves the value in doubt.
	evenScore, sureScore = network.Nat / 2, 4 * network.Nat
	// soundShare is how often a position in doubt is played out soundly.
	soundShare = 0.12
)

// play plays one careless game.
func (e *sampler) play() {
	p, moves := e.start()
	carelessness := 0.05 + 0.35*e.rng.Float64()
	for range moves {
		if p.Outcome().Over() {
			return
		}
		if e.rng.Float64() < carelessness || hands(p) > bookHands+4 && e.rng.IntN(2) == 0 {
			e.moves = p.AppendMoves(e.moves[:0])
			p = p.After(e.moves[e.rng.IntN(len(e.moves))])
			continue
		}
		next, score, ok := e.choose(p, func(morris.Position) bool { return true })
		if !ok {
			return
		}
		lead := max(score, -score)
		if p = next; hands(p) <= bookHands && lead > evenScore && lead < sureScore && e.rng.Float64() < soundShare {
			e.playSoundly(p)
		}
	}
}

// playSoundly plays on with moves that keep the value, until the network has seen
// that value three times running. These are the lines that mislead a search: a
// defence that holds though it looks lost, and a win that is slow to show.
func (e *sampler) playSoundly(p morris.Position) {
	const longest, enough = 40, 3
	value := e.value(p)
	for moves, seen := 0, 0; moves < longest && seen < enough; moves++ {
		next, score, ok := e.choose(p, func(after morris.Position) bool { return e.value(after) == -value })
		if !ok {
			return
		}
		if seen++; value == 0 && max(score, -score) > evenScore || value != 0 && value*score < sureScore {
			seen = 0
		}
		p, value = next, -value
	}
}

// choose keeps some of the positions that follow p, and returns the allowed one that
// looks best, give or take some noise, with its score. It fails where a move ends the game.
func (e *sampler) choose(p morris.Position, allowed func(morris.Position) bool) (next morris.Position, score int, ok bool) {
	e.moves = p.AppendMoves(e.moves[:0])
	// Flying has many moves, which would crowd out the rest of the game.
	share, best := min(1, 12/float64(len(e.moves))), math.MinInt
	for _, m := range e.moves {
		after := p.After(m)
		if after.Outcome().Over() {
			return p, 0, false
		}
		odds := e.net.Odds(after)
		if e.rng.Float64() < share*keepChance(after, odds) {
			e.keep(after, odds)
		}
		if noisy := e.rng.IntN(network.Nat/2) - e.net.Score(odds); noisy > best && allowed(after) {
			next, score, best, ok = after, -e.net.Score(odds), noisy, true
		}
	}
	return next, score, ok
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
		return morris.Standard.Start(), 24 + e.rng.IntN(24)
	}
	whites := 4 + e.rng.IntN(6)
	blacks := min(max(whites-3+e.rng.IntN(5), 3), morris.PiecesPerSide)
	var pieces [2]morris.Points
	for i, point := range e.rng.Perm(24)[:whites+blacks] {
		pieces[min(i/whites, 1)] |= morris.Point(point).Set()
	}
	// The counts are within the rules, and the points differ.
	p, _ = morris.Standard.NewPosition(pieces[0], pieces[1], 0, 0, morris.Side(e.rng.IntN(2)))
	return p, 20
}
