package master

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"minemill/ai/internal/book"
	"minemill/ai/internal/network"
	"minemill/ai/internal/search"
	"minemill/morris"
)

const (
	// searchShare is the part of the time that goes to finding the sound moves.
	// The rest is for choosing among them.
	searchShare = 0.85
	// safeMargin is added to the margin where every move is known to be sound.
	// It is not boundless, as Master must find its own way through what follows.
	safeMargin = advantage * 3 / 4
	// lastBookHand is a side's hand at its last move from the book, which picks
	// the ground for the sharp ones that follow, down to sharpHand.
	lastBookHand, sharpHand = book.OpeningHands/2 + 1, 3
	// scoreWeight is what a nat of score is worth against a sure trap.
	scoreWeight = 0.3
	// The most that the random term adds to a move's worth, in the first two turns and later.
	openingVariety, laterVariety = 0.25, 0.02
)

// Choose returns a move in an unfinished game.
func (e *Engine) Choose(ctx context.Context, g *morris.Game, allowed time.Duration, rng *rand.Rand) morris.Move {
	p, timer := g.Position(), e.begin(ctx, allowed)
	history := search.HistoryOf(g)
	moves, known, exact := e.KeepBest(p, p.AppendMoves(nil), history)
	if len(moves) == 1 {
		return moves[0]
	}
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	q := search.Request{Position: p, Moves: moves, History: history, Timer: timer, Until: searchShare, Enough: stopWhenStable(p, timer)}
	switch hand := p.Hand(p.Turn()); {
	case p.Rules() != morris.Standard:
		// Rules of thumb cannot tell which moves are sound, so depth is all that counts.
		q.Until, q.Enough = 1, nil
	case !exact && hand >= sharpHand:
		// The hardest moves of the game. All the time goes to finding a sound one.
		q.Until, q.Enough = 1, nil
	case !exact, known.Value == 0 && hand == lastBookHand && e.Tables == nil:
		q.Margin = margin
	case known.Value == 0:
		// Every move left is sound, and the search only says which are pleasant.
		q.Margin = func(best int) int { return margin(best) + safeMargin }
		q.Until = searchShare / 4
	}
	answer := e.searcher.Search(q)
	if len(answer.Lines) == 1 {
		return answer.Lines[0].Move
	}
	return e.trickiest(q, answer, rng)
}

// margin is how much worse than the best a move may look and still hold the
// value. With a win to convert or a loss to stave off, only the best will do.
func margin(best int) int {
	if best >= likelyWin || best < -evenScore {
		return 0
	}
	return evenScore/6 + max(best, 0)/4
}

// trickiest returns the sound move after which the opponent is likeliest to go
// wrong. A random term decides between those that are much alike, most of all early on.
func (e *Engine) trickiest(q search.Request, a search.Result, rng *rand.Rand) morris.Move {
	variety := laterVariety
	if q.Position.Hand(q.Position.Turn()) >= morris.PiecesPerSide-1 {
		variety = openingVariety
	}
	choice, most := a.Lines[0].Move, math.Inf(-1)
	for _, line := range a.Lines {
		trapShare, ok := e.trapShare(q, line.Move, max(a.Depth-4, 2))
		if !ok {
			break
		}
		if eval := trapShare + scoreWeight*float64(line.Score)/network.Nat + variety*rng.Float64(); eval > most {
			choice, most = line.Move, eval
		}
	}
	return choice
}

// trapShare returns the share of the replies to a move that lose. Each counts by
// how good it looks to a shallow search, since no one falls into a trap that shows.
func (e *Engine) trapShare(q search.Request, m morris.Move, depth int) (share float64, ok bool) {
	after := q.Position.After(m)
	replies := after.AppendMoves(nil)
	var losing, all float64
	for i, weight := range moveWeights(after, replies) {
		if weight < minWeight {
			continue
		}
		if q.Timer.Spent() >= 1 {
			return 0, false
		}
		value, known := e.value(after.After(replies[i]))
		loses := value > 0
		if !known {
			if loses, ok = e.searcher.Reaches(q, []morris.Move{m, replies[i]}, depth, likelyWin); !ok {
				return 0, false
			}
		}
		if all += weight; loses {
			losing += weight
		}
	}
	return losing / max(all, 1), true
}
