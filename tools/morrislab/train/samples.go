package train

import (
	"math"
	"math/rand/v2"

	"minemill/ai/network"
	"minemill/morris"
)

// sample is a position with its value for the side to move, from -1 to 1.
type sample struct {
	position morris.Position
	value    float32
}

// sampler finds positions worth learning from. It plays games with the network as
// it stands and looks at every move on the way, which is much what a search asks
// about. It keeps mostly what the network is unsure of.
type sampler struct {
	net   *network.Network
	rng   *rand.Rand
	value Values
	keep  func(morris.Position)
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
func (s *sampler) play() {
	p, moves := s.start()
	carelessness := 0.05 + 0.35*s.rng.Float64()
	for range moves {
		if p.Outcome().Over() {
			return
		}
		if s.rng.Float64() < carelessness || hands(p) > bookHands+4 && s.rng.IntN(2) == 0 {
			s.moves = p.AppendMoves(s.moves[:0])
			p = p.After(s.moves[s.rng.IntN(len(s.moves))])
			continue
		}
		next, score, ok := s.choose(p, func(morris.Position) bool { return true })
		if !ok {
			return
		}
		lead := max(score, -score)
		p = next
		if hands(p) <= bookHands && lead > evenScore && lead < sureScore && s.rng.Float64() < soundShare {
			s.playSoundly(p)
		}
	}
}

// playSoundly plays on with moves that keep the value, until the network has seen
// that value three times running. These are the lines that mislead a search: a
// defence that holds though it looks lost, and a win that is slow to show.
func (s *sampler) playSoundly(p morris.Position) {
	const longest, enough = 40, 3
	value := s.value(p)
	for moves, seen := 0, 0; moves < longest && seen < enough; moves++ {
		next, score, ok := s.choose(p, func(after morris.Position) bool { return s.value(after) == -value })
		if !ok {
			return
		}
		seen++
		if value == 0 && max(score, -score) > evenScore || value != 0 && value*score < sureScore {
			seen = 0
		}
		p, value = next, -value
	}
}

// choose keeps some of the positions that follow p, and returns the allowed one that
// looks best, give or take some noise, with its score. It fails where a move ends the game.
func (s *sampler) choose(p morris.Position, allowed func(morris.Position) bool) (next morris.Position, score int, ok bool) {
	s.moves = p.AppendMoves(s.moves[:0])
	// Flying has many moves, which would crowd out the rest of the game.
	share, best := min(1, 12/float64(len(s.moves))), math.MinInt
	for _, m := range s.moves {
		after := p.After(m)
		if after.Outcome().Over() {
			return p, 0, false
		}
		odds := s.net.Odds(after)
		if s.rng.Float64() < share*keepChance(after, odds) {
			s.keep(after)
		}
		if noisy := s.rng.IntN(network.Nat/2) - s.net.Score(odds); noisy > best && allowed(after) {
			next, score = after, -s.net.Score(odds)
			best = noisy
		}
	}
	return next, score, best > math.MinInt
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
func (s *sampler) start() (p morris.Position, moves int) {
	if s.rng.IntN(3) > 0 {
		return morris.Standard.Start(), 24 + s.rng.IntN(24)
	}
	whites := 4 + s.rng.IntN(6)
	blacks := min(max(whites-3+s.rng.IntN(5), 3), morris.PiecesPerSide)
	var pieces [2]morris.Points
	for i, point := range s.rng.Perm(24)[:whites+blacks] {
		pieces[min(i/whites, 1)] |= morris.Point(point).Set()
	}
	// The counts are within the rules, and the points differ.
	p, _ = morris.Standard.NewPosition(pieces[0], pieces[1], 0, 0, morris.Side(s.rng.IntN(2)))
	return p, 20
}
