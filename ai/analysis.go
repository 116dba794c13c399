package ai

import (
	"context"
	"runtime"
	"sync"

	"minemill/ai/book"
	"minemill/ai/heuristic"
	"minemill/ai/network"
	"minemill/ai/search"
	"minemill/morris"
)

// Standing is how a position stands under best play.
type Standing struct {
	// Result is WhiteWins, BlackWins or Draw.
	Result morris.Result
	// Exact is whether Result is known, and not an estimate.
	Exact bool
	// WinIn is a number of its own moves within which the winner is sure to
	// win, or 0 where none is known.
	WinIn int
	// Score runs from -1, a sure win for Black, to 1, a sure win for White. An
	// estimate is White's chance of a win less Black's.
	Score float64
}

// For returns 1 if side wins, 0 for a draw and -1 if it loses.
func (s Standing) For(side morris.Side) int {
	winner, decided := s.Result.Winner()
	switch {
	case !decided:
		return 0
	case winner == side:
		return 1
	}
	return -1
}

// Analysis is the best move in a position, and how the position stands.
type Analysis struct {
	Move morris.Move
	Standing
}

// Tables knows the exact values of positions beyond what is embedded, as the
// tables of "minemill morris solve" do. It must be safe for several goroutines.
type Tables interface {
	// Value returns what perfect play gives the side to move: 1 for a win, 0
	// for a draw and -1 for a loss. Where ok is false, the computer searches.
	Value(p morris.Position) (value int, ok bool)
}

// Analyst judges positions and games, and is also what plays Master. It asks
// exact knowledge first and searches for the rest. It is safe for several
// goroutines, and answers one question at a time. From its first question on it
// holds about 20 MB, so keep one and ask it again.
type Analyst struct {
	Pace Pace // may be changed before the first question

	mu       sync.Mutex
	tables   Tables
	book     func() *book.Book
	searcher *search.Searcher
	opponent *search.Searcher // see likelyReplies
}

// NewAnalyst returns an analyst, which is exact wherever tables has a value.
// tables may be nil.
func NewAnalyst(tables Tables) *Analyst {
	return &Analyst{Pace: Pace{Time: ThinkingTime}, tables: tables, book: book.Embedded}
}

// prepare readies the search for a new question.
func (a *Analyst) prepare(timer *search.Timer) {
	// One core is left for the window. The limit bounds the workers' memory, a third of a megabyte each.
	cores := min(runtime.GOMAXPROCS(0)-1, 64)
	if timer.Counted() {
		cores = 1
	}
	if a.searcher == nil {
		a.searcher = search.New(masterEval, a.book(), cores)
		a.opponent = search.NewSmall(opponentEval)
	}
	a.searcher.Age()
	a.opponent.Age()
}

// masterEval judges by a network where there is one, and elsewhere by rules of thumb.
func masterEval(p morris.Position) int {
	switch {
	case !network.Covers(p):
		return heuristic.Evaluate(p)
	case p.Rules().Game() == morris.Twelve:
		return network.Twelve().Evaluate(p)
	}
	return network.Standard().Evaluate(p)
}

// Analyse finds the best move of a game, minding its repetitions, in under a
// second. In a lost position that is never a [Slip].
// A deadline on ctx only shortens the thinking, but cancelling ctx gives
// [context.Canceled]. The game must not change meanwhile.
func (a *Analyst) Analyse(ctx context.Context, g *morris.Game) (Analysis, error) {
	if g.Outcome().Over() {
		return Analysis{}, ErrGameOver
	}
	move, eval := a.analyse(g.Position(), search.HistoryOf(g), a.Pace.start(ctx))
	if err := cancelled(ctx); err != nil {
		return Analysis{}, err
	}
	return Analysis{move, eval.standing(g.Position().Turn())}, nil
}

func (a *Analyst) analyse(p morris.Position, h search.History, timer *search.Timer) (morris.Move, evaluation) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.prepare(timer)
	q := search.NewRequest(p, h, timer)
	q.Enough = stopWhenStable(p, timer)
	m, eval := a.best(q)
	if known, ok := a.lookUpFirm(p, h); ok {
		eval = eval.corrected(known)
	}
	if eval.value < 0 {
		m = a.avoidSlip(q, m)
	}
	return m, eval
}

// best returns the best of a request's moves. Where their values are known, the
// search only chooses among equals and looks for the length of a win.
func (a *Analyst) best(q search.Request) (morris.Move, evaluation) {
	moves, known, ok := a.keepBest(q)
	q.Moves = moves
	if ok && known.value <= 0 {
		q.Until /= 4
	}
	result := a.searcher.Search(q)
	eval := searched(q, result)
	if ok {
		eval = eval.corrected(known)
	}
	return result.Lines[0].Move, eval
}

// stopWhenStable returns a test of whether a search may stop: when its time is too far
// gone for another depth, or sooner when depth after depth says the same. The
// few placements after the book decide most games, and are never hurried.
func stopWhenStable(p morris.Position, timer *search.Timer) func(search.Result) bool {
	var last search.Line
	same := 0
	return func(r search.Result) bool {
		best := r.Lines[0]
		quiet := max(abs(best.Score), abs(last.Score)) <= evenScore
		decided := min(abs(best.Score), abs(last.Score)) >= 4*likelyWin
		steady := best.Move == last.Move && best.Score >= last.Score-advantage && best.Score > -advantage
		if quiet || decided || steady {
			same++
		} else {
			same = 0
		}
		last = best
		if p.Phase(p.Turn()) == morris.Placing {
			return same >= 4 && timer.Spent() > 0.7
		}
		return same >= 6 && timer.Spent() > 0.2 || same >= 2 && timer.Spent() > 0.6
	}
}
