package search

import (
	"minemill/ai/internal/book"
	"minemill/morris"
)

// maxPly is the furthest that a line is followed.
const maxPly = 96

// search returns the score of p, looking depth moves ahead, or a bound on it
// that lies outside alpha and beta. p is ply moves from the root.
func (w *worker) search(p morris.Position, depth, ply, alpha, beta int) int {
	if score, ok := w.exactScore(p, ply); ok {
		return score
	}
	switch w.repeats(p, ply) {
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
	if free.Count() < 24-book.EndingPieces || p.Rules() != morris.Standard || w.stopped {
		return 0, false
	}
	// The book may have to unpack a row, which takes as long as a thousand positions.
	if w.nodes++; w.nodes >= checkEvery/32 {
		w.checkClock()
	}
	value, moves, ok := w.book.Ending(p)
	if moves >= w.nearestEnd && SamePieces(p, w.root) {
		return 0, false // a repetition may stand in the way
	}
	return value * (Win - ply - moves), ok
}

func (w *worker) expand(p morris.Position, depth, ply, alpha, beta int) int {
	if depth <= 0 || ply >= maxPly {
		// The evaluator has learned what open mills and threats are worth, and
		// searching on to a quiet position finds no better moves.
		return w.evaluate(p)
	}
	if w.nodes++; w.nodes >= checkEvery {
		w.checkClock()
	}
	if w.stopped {
		return 0
	}
	// No line from here can beat a quicker win that is already found.
	if alpha >= Win-ply-1 {
		return alpha
	}
	if beta <= ply+2-Win {
		return beta
	}

	key := p.Key() ^ w.historyKey
	first := noMove()
	if known, ok := w.table.probe(key); ok {
		if score := nearer(known.score(), -ply); beta-alpha == 1 && known.decides(score, depth, beta) {
			return score
		}
		first = known.move()
	}

	best, bestMove := w.tryMoves(p, first, depth, ply, alpha, beta)
	if w.stopped {
		return 0
	}
	b := atLeast | atMost
	if best >= beta {
		b = atLeast
		w.reward(p, bestMove, depth, ply)
	} else if best <= alpha {
		b, bestMove = atMost, first
	}
	w.table.store(key, newEntry(bestMove, nearer(best, ply), depth, b, w.table.age))
	return best
}

// decides reports whether the entry tells on which side of beta a search would
// come out. A proof holds at any depth.
func (e entry) decides(score, depth, beta int) bool {
	if score >= beta {
		return e.bound()&atLeast != 0 && (e.depth() >= depth || score >= proved)
	}
	return e.bound()&atMost != 0 && (e.depth() >= depth || score <= -proved)
}

// tryMoves searches the remembered move, which mostly suffices, and only then
// lists and orders the others.
func (w *worker) tryMoves(p morris.Position, first morris.Move, depth, ply, alpha, beta int) (best int, bestMove morris.Move) {
	best = -infinity
	tried := 0
	if first != noMove() {
		best, bestMove, tried = -w.search(p.After(first), depth-1, ply+1, -beta, -alpha), first, 1
		if best >= beta {
			return best, bestMove
		}
	}
	moves := w.listMoves(p, first, depth, ply)
	if len(moves)+tried == 1 {
		depth++ // a forced move costs nothing to look past
	}
	for i := range moves {
		c := pickNext(moves[i:])
		alpha = max(alpha, best)
		after, score := p.After(c.move), alpha+1
		if tried > 0 {
			less := 0
			if depth >= scoreOrderDepth {
				less = w.reduction(tried, alpha-int(c.priority))
			}
			score = -w.search(after, depth-1-less, ply+1, -alpha-1, -alpha)
			if score > alpha && less > 0 {
				score = -w.search(after, depth-1, ply+1, -alpha-1, -alpha)
			}
		}
		if tried == 0 || score > alpha && score < beta {
			score = -w.search(after, depth-1, ply+1, -beta, -alpha)
		}
		tried++
		if score > best {
			best, bestMove = score, c.move
		}
		if best >= beta || w.stopped {
			break
		}
	}
	return best, bestMove
}
