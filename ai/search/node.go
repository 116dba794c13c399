package search

import (
	"math/bits"

	"minemill/ai/book"
	"minemill/ai/network"
	"minemill/morris"
)

const (
	// maxPly is the furthest that a line is followed.
	maxPly = 96
	// checkEvery is the positions between looks at the clock: a small part of a millisecond.
	checkEvery = 256
	cacheBits  = 15
)

// worker is one goroutine's share of a search, with all the memory that it needs.
type worker struct {
	Request
	ordering
	eval  Evaluator
	book  *book.Book
	table *transpositionTable

	halt    func() bool // tells a helper that the search is over
	nodes   int64       // since the last look at the clock
	stopped bool

	past past
	path [maxPly + 1]uint64 // the keys of the line being searched

	// cache holds recent scores of the evaluator, each under what is left of its
	// position's mixed key beside the index.
	cache [1 << cacheBits]uint64
	moves [morris.MaxMoves]morris.Move
	lists [maxPly][morris.MaxMoves]candidate
}

// begin readies the worker for a search.
func (w *worker) begin(q Request) {
	w.Request = q
	w.nodes = 0
	w.stopped = false
	w.path[0] = q.Position.Key()
	w.past.set(q.History, q.Position, w.book)
}

func (w *worker) checkClock() {
	w.Timer.positions.Add(w.nodes)
	w.nodes = 0
	w.stopped = w.Timer.Spent() >= w.Until || w.halt != nil && w.halt()
}

// search returns the score of p, looking depth moves ahead, or a bound on it
// that lies outside alpha and beta. p is ply moves from the root.
func (w *worker) search(p morris.Position, depth, ply, alpha, beta int) int {
	// Step 1. The end of the game, and the book's endings.
	if score, ok := w.exactScore(p, ply); ok {
		return score
	}

	// Step 2. Repetition.
	w.path[ply] = p.Key()
	switch w.repetition(p, ply) {
	case drawn:
		return 0
	case seenOnce:
		// Going back gains the root's side nothing. But it is no draw yet, and
		// the opponent may do better this time.
		if ply%2 == 0 {
			return min(w.expand(p, depth, ply, alpha, beta), 0)
		}
		return max(w.expand(p, depth, ply, alpha, beta), 0)
	}
	return w.expand(p, depth, ply, alpha, beta)
}

// expand is the rest of search, for a position from which the game goes on.
func (w *worker) expand(p morris.Position, depth, ply, alpha, beta int) int {
	// Step 3. The horizon. The evaluator has learned what open mills and threats
	// are worth, and searching on to a quiet position finds no better moves.
	if depth <= 0 || ply >= maxPly {
		return w.evaluate(p)
	}

	// Step 4. The clock.
	w.nodes++
	if w.nodes >= checkEvery {
		w.checkClock()
	}
	if w.stopped {
		return 0
	}

	// Step 5. Mate distance pruning: no line from here can beat a quicker win that is already found.
	if alpha >= Win-ply-1 {
		return alpha
	}
	if beta <= ply+2-Win {
		return beta
	}

	// Step 6. Transposition table lookup.
	key := p.Key() ^ w.past.key
	first := noMove
	if known, ok := w.table.probe(key); ok {
		score := nearer(known.score(), -ply)
		usable := beta-alpha == 1 && (w.Breadth != FullWidth || known.depth() == depth)
		if usable && known.decides(score, depth, beta) {
			return score
		}
		first = known.move()
	}

	// Step 7. The moves.
	best, bestMove := w.tryMoves(p, first, depth, ply, alpha, beta)
	if w.stopped {
		return 0
	}

	// Step 8. Remembering what was found.
	kind := atLeast | atMost
	switch {
	case best >= beta:
		kind = atLeast
		w.reward(p, bestMove, depth, ply)
	case best <= alpha:
		kind = atMost
		bestMove = first
	}
	w.table.store(key, newEntry(bestMove, nearer(best, ply), depth, kind, w.table.age))
	return best
}

// tryMoves searches the remembered move, which mostly suffices, and only then
// lists and orders the others.
func (w *worker) tryMoves(p morris.Position, first morris.Move, depth, ply, alpha, beta int) (best int, bestMove morris.Move) {
	best = -infinity
	tried := 0
	if first != noMove {
		best = -w.search(p.After(first), depth-1, ply+1, -beta, -alpha)
		bestMove = first
		if best >= beta {
			return best, bestMove
		}
		tried++
	}
	moves := w.listMoves(p, first, depth, ply)

	// Extension: a forced move costs nothing to look past.
	if len(moves)+tried == 1 && w.Breadth != FullWidth {
		depth++
	}
	for i := range moves {
		next := pickNext(moves[i:])
		after := p.After(next.move)
		alpha = max(alpha, best)

		// Null window search, with late move reduction: a later move need only be shown to be no better.
		var score int
		if tried > 0 {
			less := w.reduction(depth, tried, alpha-int(next.priority))
			score = -w.search(after, depth-1-less, ply+1, -alpha-1, -alpha)
			if score > alpha && less > 0 {
				score = -w.search(after, depth-1, ply+1, -alpha-1, -alpha)
			}
		}

		// Full window search, of the first move and of any that has proved better.
		if tried == 0 || score > alpha && score < beta {
			score = -w.search(after, depth-1, ply+1, -beta, -alpha)
		}
		tried++
		if score > best {
			best, bestMove = score, next.move
		}
		if best >= beta || w.stopped {
			break
		}
	}
	return best, bestMove
}

// reduction returns how much less deep to look at a move that comes late, or
// whose score falls short of what is needed. Scores are log odds, so each step
// of shortfall makes the move some times less likely to matter.
func (w *worker) reduction(depth, tried, shortfall int) int {
	if depth < scoreOrderDepth || w.Breadth == FullWidth {
		return 0
	}
	// In eighths of a move: for each nat of shortfall, and each doubling of the moves tried.
	perNat, perDoubling := 12, 5
	if w.Breadth == Narrow {
		perNat = 20
	}
	return (max(shortfall, 0)*perNat/network.Nat + bits.Len(uint(tried))*perDoubling) / 8
}

// exactScore returns the score of a position in which the game is over, or that the book holds.
func (w *worker) exactScore(p morris.Position, ply int) (score int, ok bool) {
	us := p.Turn()
	if p.Hand(us) > 0 {
		return ply - Win, p.Count(us) < 3
	}
	own, free := p.Pieces(us), p.Free()
	if own.Count() < 3 || p.Rules().Neighbours(own)&free == 0 && p.Phase(us) != morris.Flying {
		if p.Outcome().Result == morris.Draw {
			return 0, true
		}
		return ply - Win, true
	}
	if free.Count() < 24-book.EndingPieces || !book.Covers(p.Rules()) || w.stopped {
		return 0, false
	}
	// The book may have to unpack a row, which takes as long as a thousand positions.
	w.nodes++
	if w.nodes >= checkEvery/32 {
		w.checkClock()
	}
	value, moves, ok := w.book.Ending(p)
	if samePieces(p, w.Position) && (moves >= w.past.nearestEnd || moves > w.past.movesLeft-ply) {
		return 0, false // a repetition or the limit on quiet moves may stand in the way
	}
	return value * (Win - ply - moves), ok
}

// repetition says whether p, the last of the line being searched, has been seen.
// A line that comes back to itself can do so again, and so is a draw at once.
func (w *worker) repetition(p morris.Position, ply int) repetition {
	if p.Hand(p.Turn()) > 0 && !p.Rules().SlidesWhilePlacing() {
		return fresh
	}
	if ply >= w.past.movesLeft && samePieces(p, w.Position) {
		return drawn
	}
	key := w.path[ply]
	if w.Breadth == FullWidth {
		return w.repetitionByRule(key, ply)
	}
	for back := ply - 4; back >= 0; back -= 2 {
		if w.path[back] == key {
			return drawn
		}
	}
	return w.past.lookUp(key)
}

// repetitionByRule foresees nothing: only the third occurrence of a position is a draw.
func (w *worker) repetitionByRule(key uint64, ply int) repetition {
	seen := w.past.lookUp(key)
	for back := ply - 4; back > 0; back -= 2 {
		if w.path[back] == key {
			seen++
		}
	}
	if seen >= drawn {
		return drawn
	}
	return fresh
}

func (w *worker) evaluate(p morris.Position) int {
	mixed := mix(p.Key())
	cached := &w.cache[mixed>>(64-cacheBits)]
	if (*cached^mixed<<cacheBits)>>16 == 0 {
		return int(int16(*cached))
	}
	w.nodes++
	score := w.eval(p)
	*cached = mixed<<cacheBits&^0xffff | uint64(uint16(score))
	return score
}
