// Package search looks ahead in Morris: principal variation search, deepened
// step by step, over an evaluator's scores and the book's endings.
//
// No move is ever left out, only searched less deeply, so a win or a loss that
// the search reports is proved. Several workers search the same position and
// help each other through one table. Searching allocates nothing.
package search

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"minemill/ai/internal/book"
	"minemill/morris"
)

// Searcher keeps what it learns from one search to the next. It serves one
// goroutine at a time.
type Searcher struct {
	table   *transpositionTable
	workers []*worker
}

// Evaluator judges the positions at the ends of lines.
type Evaluator interface {
	// Evaluate returns the score of an unfinished position for the side to move.
	Evaluate(p morris.Position) int
}

// New returns a searcher that uses so many cores, and a table of 16 MB.
func New(eval Evaluator, b *book.Book, cores int) *Searcher { return newSearcher(eval, b, cores, 18) }

// NewSmall returns a searcher for short searches. It has one core and no book,
// and takes under a megabyte.
func NewSmall(eval Evaluator) *Searcher { return newSearcher(eval, new(book.Book), 1, 12) }

func newSearcher(eval Evaluator, b *book.Book, cores int, tableBits uint8) *Searcher {
	s := &Searcher{table: newTable(tableBits)}
	for range max(cores, 1) {
		s.workers = append(s.workers, &worker{eval: eval, book: b, table: s.table, past: map[uint64]repetition{}})
	}
	return s
}

// Request is what to search.
type Request struct {
	Position morris.Position
	Moves    []morris.Move // those to choose from: at least one
	History  History
	Timer    *Timer
	Until    float64 // the share of the timer's allowance that may be spent
	// Narrow trusts the evaluator further, and so goes deeper along fewer lines.
	// That finds more true values, and no more traps.
	Narrow bool
	// Margin, if set, says how far below a best score other moves are still wanted.
	Margin func(best int) int
	// Enough, if set, is asked after each depth whether to stop there.
	Enough func(Result) bool
}

// Line is a move with its score.
type Line struct {
	Move  morris.Move
	Score int
}

// Result is what a search found.
type Result struct {
	Lines []Line // the best, then those within the margin, in falling order
	Depth int
}

// MaxDepth leaves room below maxPly for lines that are extended.
const MaxDepth = 64

// Reset makes the searcher as new, with another evaluator.
func (s *Searcher) Reset(eval Evaluator) {
	clear(s.table.buckets)
	for _, w := range s.workers {
		clear(w.cache[:])
		w.eval, w.ordering = eval, ordering{}
	}
}

// Age lets what the table holds so far give way to what is learned from now on.
func (s *Searcher) Age() { s.table.age++ }

// Search answers a request. However little time it has, it looks one move ahead.
func (s *Searcher) Search(q Request) Result {
	var finished atomic.Bool
	var helpers sync.WaitGroup
	for i, w := range s.workers[1:] {
		w.halt = finished.Load
		helpers.Go(func() { w.deepen(q, 2+i%3, nil) })
	}
	defer helpers.Wait()
	defer finished.Store(true)
	return s.workers[0].deepen(q, 1, q.Enough)
}

// Reaches reports whether the side to move after some moves from the root scores
// at least so much, looking depth moves further. It follows a search of the same
// request, and ok is false once the whole allowance is spent.
func (s *Searcher) Reaches(q Request, moves []morris.Move, depth, score int) (reaches, ok bool) {
	w, p := s.workers[0], q.Position
	for ply, m := range moves {
		w.path[ply], p = p.Key(), p.After(m)
	}
	w.until = 1
	w.checkClock()
	reaches = w.search(p, depth, len(moves), score-1, score) >= score
	return reaches, !w.stopped
}

// Remembered returns the move that the last search found best in p, if it still knows.
func (s *Searcher) Remembered(p morris.Position) (m morris.Move, ok bool) {
	e, ok := s.table.probe(p.Key() ^ s.workers[0].historyKey)
	return e.move(), ok && e.move() != noMove()
}

func (w *worker) deepen(q Request, from int, enough func(Result) bool) Result {
	w.begin(q)
	lines := make([]Line, len(q.Moves))
	for i, m := range q.Moves {
		lines[i] = Line{m, -w.search(q.Position.After(m), 0, 1, -infinity, infinity)}
	}
	result := Result{Lines: make([]Line, 0, len(lines))}
	result.take(q, lines)
	for depth := from; depth <= MaxDepth; depth++ {
		if searched := w.searchRoot(q, lines, depth); w.stopped {
			result.takePartial(q, lines, searched)
			break
		}
		result.take(q, lines)
		result.Depth = depth
		if moves, ok := Proved(lines[0].Score); ok && moves <= depth || enough != nil && enough(result) {
			break
		}
	}
	return result
}

func byScore(a, b Line) int { return cmp.Compare(a.Score, b.Score) }

// take sorts the lines, and makes the best of them the result.
func (a *Result) take(q Request, lines []Line) {
	slices.SortStableFunc(lines, func(a, b Line) int { return byScore(b, a) })
	a.Lines = a.Lines[:0]
	for _, line := range lines {
		if len(a.Lines) == 0 || line.Score > q.floor(lines[0].Score) {
			a.Lines = append(a.Lines, line)
		}
	}
}

// takePartial uses a depth that was cut short, which still knows better about the
// moves that it finished.
func (a *Result) takePartial(q Request, lines []Line, searched int) {
	switch {
	case searched < len(a.Lines):
	case slices.MaxFunc(lines[:searched], byScore).Score <= -proved && lines[searched].Score > -proved:
		// These all lose, but the next may not.
		a.Lines = append(a.Lines[:0], lines[searched])
	default:
		a.take(q, lines[:searched])
	}
}

// floor returns the score that a move must beat to be of interest.
func (q Request) floor(best int) int {
	if _, ok := Proved(best); ok || q.Margin == nil {
		return best
	}
	return best - q.Margin(best)
}

// searchRoot scores the lines in order, and returns how many it finished. The
// score of a move that is of no interest is only an upper bound.
func (w *worker) searchRoot(q Request, lines []Line, depth int) (searched int) {
	best := -infinity
	for i := range lines {
		after, floor := q.Position.After(lines[i].Move), q.floor(best)
		score := infinity
		if i > 0 {
			score = -w.search(after, depth-1, 1, -floor-1, -floor)
		}
		if score > floor {
			score = -w.search(after, depth-1, 1, -infinity, -floor)
		}
		if w.stopped {
			return i
		}
		lines[i].Score, best = score, max(best, score)
	}
	return len(lines)
}
