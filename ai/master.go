package ai

import (
	"math"
	"math/rand/v2"

	"minemill/ai/book"
	"minemill/ai/network"
	"minemill/ai/search"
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

// choose returns Master's move.
func (a *Analyst) choose(g *morris.Game, timer *search.Timer, rng *rand.Rand) morris.Move {
	a.prepare(timer)
	p := g.Position()
	q := search.NewRequest(p, search.HistoryOf(g), timer)
	moves, known, exact := a.keepBest(q)
	if len(moves) == 1 && (!exact || known.value >= 0) {
		return moves[0]
	}
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	q.Moves = moves
	q.Until = searchShare
	q.Enough = stopWhenStable(p, timer)
	hand := p.Hand(p.Turn())
	switch {
	case !book.Covers(p.Rules()), !exact && hand >= sharpHand:
		// Under other rules nothing tells which moves are sound, and the sharp placements
		// are the hardest moves of the standard game. All the time goes to depth.
		q.Until = 1
		q.Enough = nil
	case !exact, known.value == 0 && hand == lastBookHand && a.tables == nil:
		q.Margin = margin
	case known.value == 0:
		// Every move left is sound, and the search only says which are pleasant.
		q.Margin = func(best int) int { return margin(best) + safeMargin }
		q.Until = searchShare / 4
	}
	answer := a.searcher.Search(q)
	if exact && known.value < 0 || !exact && searched(q, answer).value < 0 {
		return a.avoidSlip(q, answer.Lines[0].Move)
	}
	if len(answer.Lines) == 1 {
		return answer.Lines[0].Move
	}
	return a.trickiest(q, answer, rng)
}

func (a *Analyst) lead(g *morris.Game, timer *search.Timer) float64 {
	_, eval := a.analyse(g.Position(), search.HistoryOf(g), timer)
	return float64(eval.score) / advantage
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
func (a *Analyst) trickiest(q search.Request, answer search.Result, rng *rand.Rand) morris.Move {
	variety := laterVariety
	if q.Position.Hand(q.Position.Turn()) >= morris.PiecesPerSide-1 {
		variety = openingVariety
	}
	choice, most := answer.Lines[0].Move, math.Inf(-1)
	for _, line := range answer.Lines {
		trapShare, ok := a.trapShare(q, line.Move, max(answer.Depth-4, 2))
		if !ok {
			break
		}
		worth := trapShare + scoreWeight*float64(line.Score)/network.Nat + variety*rng.Float64()
		if worth > most {
			choice, most = line.Move, worth
		}
	}
	return choice
}

// trapShare returns the share of the replies to a move that lose. Each counts by
// how good it looks to a shallow search, since no one falls into a trap that shows.
func (a *Analyst) trapShare(q search.Request, m morris.Move, depth int) (share float64, ok bool) {
	after := q.Position.After(m)
	replies := a.likelyReplies(after)
	var losing, all float64
	for _, reply := range replies {
		if q.Timer.Spent() >= 1 {
			return 0, false
		}
		value, known := a.value(after.After(reply.Move))
		loses := value > 0
		if !known {
			loses, ok = a.searcher.Reaches([]morris.Move{m, reply.Move}, depth, likelyWin)
			if !ok {
				return 0, false
			}
		}
		weight := math.Exp(float64(reply.Score-replies[0].Score) / temperature)
		all += weight
		if loses {
			losing += weight
		}
	}
	return losing / max(all, 1), true
}

// temperature is the steps of room that make one reply look e times as good as another.
const temperature = 3

// likelyReplies stands in for the opponent: a player who looks a few moves ahead.
// It returns the moves that look at least a twentieth as good as the best, which is first.
func (a *Analyst) likelyReplies(p morris.Position) []search.Line {
	if p.Outcome().Over() {
		return nil
	}
	q := search.NewRequest(p, search.History{}, search.NoLimit())
	q.Breadth = search.FullWidth
	q.Margin = func(int) int { return 3 * temperature }
	q.Depth = 4
	if p.Phase(morris.White) == morris.Flying || p.Phase(morris.Black) == morris.Flying {
		q.Depth = 3
	}
	return a.opponent.Search(q).Lines
}

// opponentEval counts pieces, and the free points next to them as steps of room.
func opponentEval(p morris.Position) int {
	const stepsPerPiece = 12
	score := func(side morris.Side) int {
		return stepsPerPiece*p.Count(side) + (p.Rules().Neighbours(p.Pieces(side)) & p.Free()).Count()
	}
	return score(p.Turn()) - score(p.Turn().Other())
}
