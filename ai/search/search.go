// Package search looks ahead in Morris, for every level of the computer: principal
// variation search, deepened step by step, over an evaluator's scores and the
// book's endings.
//
// No move is ever left out, only searched less deeply, so a win or a loss that
// the search reports is proved. Several workers search the same position and
// help each other through one table. A deeper search allocates no more.
package search

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"minemill/ai/book"
	"minemill/morris"
)

// A score is for the side to move. Most are the evaluator's, but those near Win
// or -Win are proved: each move of either side until the end costs one.
const (
	// Win is the score of a game that is won.
	Win = 30000
	// proved is the least score of a proved win.
	proved   = Win - 1000
	infinity = Win + 1
)

// Proved returns the moves of both sides until the game is over, if the score
// is a proved win or loss.
func Proved(score int) (moves int, ok bool) {
	score = max(score, -score)
	return Win - score, score >= proved
}

// Evaluator returns the score of an unfinished position at the end of a line.
type Evaluator func(morris.Position) int

// Breadth is how evenly a search spreads its work over the moves.
type Breadth uint8

const (
	// Selective looks less far past unlikely moves, and further past forced ones.
	Selective Breadth = iota
	// Narrow trusts the evaluator further, and so goes deeper along fewer lines.
	// That finds more true values, and no more traps.
	Narrow
	// FullWidth follows every line to just the depth, and sees nothing beyond it.
	FullWidth
)

// MaxDepth leaves room below maxPly for lines that are extended.
const MaxDepth = 64

// Request is what to search.
type Request struct {
	Position morris.Position
	Moves    []morris.Move // those to choose from: at least one
	History  History
	Timer    *Timer
	Until    float64 // the share of the timer's allowance that may be spent
	Depth    int     // the most moves to look ahead
	Breadth  Breadth
	// Margin, if set, also asks for the moves that fall short of the best score by less than it returns.
	Margin func(best int) int
	// Enough, if set, is asked after each depth whether to stop there.
	Enough func(Result) bool
}

// NewRequest asks for the best of all the moves of p, in all of the timer's time.
func NewRequest(p morris.Position, h History, timer *Timer) Request {
	return Request{Position: p, Moves: p.AppendMoves(nil), History: h, Timer: timer, Until: 1, Depth: MaxDepth}
}

// floor returns the score that a move must beat to be of interest.
func (q *Request) floor(best int) int {
	if q.Margin == nil {
		return best
	}
	return max(best-q.Margin(best), -infinity)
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

// Searcher keeps what it learns from one search to the next. It serves one
// goroutine at a time.
type Searcher struct {
	table   *transpositionTable
	workers []*worker
}

// New returns a searcher that uses so many cores, and a table of 16 MB.
func New(eval Evaluator, b *book.Book, cores int) *Searcher { return newSearcher(eval, b, cores, 18) }

// NewSmall returns a searcher for short searches. It has one core and no book,
// and takes under a megabyte.
func NewSmall(eval Evaluator) *Searcher { return newSearcher(eval, new(book.Book), 1, 12) }

func newSearcher(eval Evaluator, b *book.Book, cores int, tableBits uint8) *Searcher {
	s := &Searcher{table: newTable(tableBits)}
	for range max(cores, 1) {
		s.workers = append(s.workers, &worker{eval: eval, book: b, table: s.table})
	}
	return s
}

// Reset makes the searcher as new, with another evaluator.
func (s *Searcher) Reset(eval Evaluator) {
	clear(s.table.buckets)
	for _, w := range s.workers {
		*w = worker{eval: eval, book: w.book, table: w.table}
	}
}

// Age lets what the table holds so far give way to what is learned from now on.
func (s *Searcher) Age() { s.table.age++ }

// Search answers a request. However little time it has, it looks one move ahead.
func (s *Searcher) Search(q Request) Result {
	var finished atomic.Bool
	var helpers sync.WaitGroup
	help := q
	help.Enough = nil
	for i, w := range s.workers[1:] {
		w.halt = finished.Load
		helpers.Go(func() { w.deepen(help, 2+i%3) })
	}
	defer helpers.Wait()
	defer finished.Store(true)
	return s.workers[0].deepen(q, 1)
}

// Reaches reports whether the side to move after some moves from the root scores
// at least so much, looking depth moves further. It follows a search, and ok is
// false once the whole allowance of that search is spent.
func (s *Searcher) Reaches(moves []morris.Move, depth, score int) (reaches, ok bool) {
	w := s.workers[0]
	p := w.Position
	for ply, m := range moves {
		w.path[ply] = p.Key()
		p = p.After(m)
	}
	w.Until = 1
	w.checkClock()
	reaches = w.search(p, depth, len(moves), score-1, score) >= score
	return reaches, !w.stopped
}

// Remembered returns the move that the last search found best in p, if it still knows.
func (s *Searcher) Remembered(p morris.Position) (m morris.Move, ok bool) {
	e, ok := s.table.probe(p.Key() ^ s.workers[0].past.key)
	return e.move(), ok && e.move() != noMove
}

// deepen searches the root again and again, one move deeper each time.
func (w *worker) deepen(q Request, firstDepth int) Result {
	w.begin(q)
	lines := make([]Line, len(q.Moves))
	for i, m := range q.Moves {
		lines[i] = Line{m, -w.search(q.Position.After(m), 0, 1, -infinity, infinity)}
	}
	result := Result{Lines: make([]Line, 0, len(lines))}
	result.take(&q, lines)
	for depth := firstDepth; depth <= q.Depth; depth++ {
		searched := w.searchRoot(lines, depth)
		if w.stopped {
			result.takePartial(&q, lines, searched)
			break
		}
		result.take(&q, lines)
		result.Depth = depth
		moves, isProved := Proved(lines[0].Score)
		if isProved && moves <= depth || q.Enough != nil && q.Enough(result) {
			break
		}
	}
	return result
}

// searchRoot scores the lines in order, and returns how many it finished. The
// score of a move that is of no interest is only an upper bound.
func (w *worker) searchRoot(lines []Line, depth int) (searched int) {
	best := -infinity
	for i := range lines {
		after, floor := w.Position.After(lines[i].Move), w.floor(best)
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
		lines[i].Score = score
		best = max(best, score)
	}
	return len(lines)
}

// BestFirst orders lines by falling score.
func BestFirst(a, b Line) int { return cmp.Compare(b.Score, a.Score) }

// take sorts the lines, and makes the best of them the result.
func (r *Result) take(q *Request, lines []Line) {
	slices.SortStableFunc(lines, BestFirst)
	r.Lines = append(r.Lines[:0], lines[0])
	for _, line := range lines[1:] {
		if line.Score > q.floor(lines[0].Score) {
			r.Lines = append(r.Lines, line)
		}
	}
}

// takePartial uses a depth that was cut short, which still knows better about the
// moves that it finished.
func (r *Result) takePartial(q *Request, lines []Line, searched int) {
	if searched < len(r.Lines) {
		return
	}
	allLose := slices.MinFunc(lines[:searched], BestFirst).Score <= -proved
	if next := lines[searched]; allLose && next.Score > -proved {
		r.Lines = append(r.Lines[:0], next)
		return
	}
	r.take(q, lines[:searched])
}
