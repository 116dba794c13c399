package search

import (
	"minemill/ai/internal/book"
	"minemill/morris"
)

const cacheBits = 15

// worker is one goroutine's share of a search, with all the memory that it needs.
type worker struct {
	eval  Evaluator
	book  *book.Book
	table *transpositionTable
	ordering
	narrow bool // see [Request]

	timer   *Timer
	until   float64 // the share of the time at which to stop
	halt    func() bool
	nodes   int64 // since the last look at the clock
	stopped bool

	past       map[uint64]repetition // by key, the positions of the history
	pastFilter [1 << 12]bool         // false for most positions that are not in past
	path       [maxPly + 1]uint64    // the keys of the line being searched
	// historyKey is mixed into the table's keys, since a proof holds only under
	// the history with which it was found.
	historyKey uint64
	root       morris.Position
	movesLeft  int // see [History.MovesLeft]
	nearestEnd int // see [History.NearestEnd]

	// cache holds recent scores of the evaluator, each under what is left of its
	// position's mixed key beside the index.
	cache [1 << cacheBits]uint64
	moves [morris.MaxMoves]morris.Move
	lists [maxPly][morris.MaxMoves]candidate
}

func (w *worker) evaluate(p morris.Position) int {
	mixed := mix(p.Key())
	cached := &w.cache[mixed>>(64-cacheBits)]
	if (*cached^mixed<<cacheBits)>>16 == 0 {
		return int(int16(*cached))
	}
	w.nodes++
	score := w.eval.Evaluate(p)
	*cached = mixed<<cacheBits&^0xffff | uint64(uint16(score))
	return score
}

type repetition uint8

const (
	fresh repetition = iota
	seenOnce
	drawn
)

// repeats puts p on the line being searched, and says whether it has been seen.
// A line that comes back to itself can do so again, and so is a draw at once.
func (w *worker) repeats(p morris.Position, ply int) repetition {
	key := p.Key()
	w.path[ply] = key
	if p.Hand(p.Turn()) > 0 && !p.Rules().SlidesWhilePlacing() {
		return fresh
	}
	if ply >= w.movesLeft && SamePieces(p, w.root) {
		return drawn
	}
	for back := ply - 4; back >= 0; back -= 2 {
		if w.path[back] == key {
			return drawn
		}
	}
	if !w.pastFilter[mix(key)>>52] {
		return fresh
	}
	return w.past[key]
}

// begin readies the worker for a search.
func (w *worker) begin(q Request) {
	w.timer, w.until, w.nodes, w.stopped = q.Timer, q.Until, 0, false
	w.root, w.path[0], w.movesLeft = q.Position, q.Position.Key(), q.History.MovesLeft(q.Position)
	w.historyKey, w.nearestEnd, w.narrow = q.History.Key(), q.History.NearestEnd(w.book), q.Narrow
	clear(w.past)
	clear(w.pastFilter[:])
	for times, positions := range [...][]morris.Position{seenOnce: q.History.Once, drawn: q.History.Twice} {
		for _, p := range positions {
			w.past[p.Key()], w.pastFilter[mix(p.Key())>>52] = repetition(times), true
		}
	}
}

// checkEvery is the positions between looks at the clock: a small part of a millisecond.
const checkEvery = 256

func (w *worker) checkClock() {
	w.timer.positions.Add(w.nodes)
	w.nodes = 0
	w.stopped = w.timer.Spent() >= w.until || w.halt != nil && w.halt()
}
