package master

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"sync"
	"time"

	"minemill/ai/internal/search"
	"minemill/morris"
)

// MoveValue is what is known of one move.
type MoveValue struct {
	Move       morris.Move
	Evaluation               // to the side that makes it
	Line       []morris.Move // the move, and best play after it
	// Of the opponent's Replies, so many are Losing.
	Replies, Losing int
	RepliesExact    bool
}

const (
	// The values are handed over after each round. The rounds double in length
	// from the first to the longest.
	firstRound, longestRound = 25 * time.Millisecond, 400 * time.Millisecond
	// lineDepth is how deep a move of known value is searched, for the sake of its line.
	lineDepth = 6
	// replyDepthLess is how much less deep a reply is searched than its move.
	replyDepthLess = 4
	// leastDoubt keeps some time for the moves that look clear, as the network can be sure and wrong.
	leastDoubt = 0.004
	// doubtFall is the power by which doubt falls as a score moves away from likelyWin.
	doubtFall = 3.5
)

// moveSearch is the search of one move, which is taken a depth further at a time.
type moveSearch struct {
	MoveValue
	request search.Request // for the position after the move
	known   Evaluation
	isKnown bool
	depth   int
	spent   int64 // positions
	done    bool
}

// Values yields the values of the given moves of an unfinished game, best first,
// again and again as they improve. It ends when there is no more to learn, or no
// more time. It holds the lock only while it thinks.
//
// Each move has a search of its own, and the time goes to those most in doubt.
func (e *Engine) Values(ctx context.Context, g *morris.Game, moves []morris.Move, allowed time.Duration, lock sync.Locker) iter.Seq[[]MoveValue] {
	p, h := g.Position(), search.HistoryOf(g)
	return func(yield func([]MoveValue) bool) {
		lock.Lock()
		timer := e.begin(ctx, min(firstRound, allowed))
		searches := make([]*moveSearch, len(moves))
		for i, m := range moves {
			searches[i] = e.beginMove(p, h, m, timer)
		}
		ceiling, hasCeiling := e.lookUp(p, h)
		if !hasCeiling {
			ceiling = exactly(1)
		}
		for round, left := firstRound, allowed; ; {
			finished := e.deepenMoves(searches, timer)
			lock.Unlock()
			left -= round
			if !yield(ranked(searches, ceiling)) || finished || left <= 0 || ctx.Err() != nil {
				return
			}
			round = min(2*round, longestRound, left)
			lock.Lock()
			timer = search.NewTimer(ctx, round, e.Speed)
		}
	}
}

// beginMove gives a move its first value, however little time there is.
func (e *Engine) beginMove(p morris.Position, h search.History, m morris.Move, timer *search.Timer) *moveSearch {
	after := p.After(m)
	s := &moveSearch{MoveValue: MoveValue{Move: m, Line: []morris.Move{m}}, depth: -1}
	s.request = search.Request{Position: after, Moves: after.AppendMoves(nil), History: h.After(m), Until: 1}
	s.request.Narrow = p.Rules() == morris.Standard // rules of thumb do not earn that trust
	s.known, s.isKnown = e.lookUpMove(p, m, h)
	if after.Outcome().Over() || s.request.History.Draws(after) {
		s.Evaluation, s.RepliesExact, s.done = s.known, true, true
		return s
	}
	s.Replies = len(s.request.Moves)
	e.deepenMove(s, timer)
	return s
}

// deepenMoves searches until the timer runs out, and reports whether all is done.
func (e *Engine) deepenMoves(searches []*moveSearch, timer *search.Timer) (finished bool) {
	for {
		next := slices.MaxFunc(searches, func(a, b *moveSearch) int { return cmp.Compare(a.urgency(), b.urgency()) })
		if next.done || timer.Spent() >= 1 {
			return next.done
		}
		e.deepenMove(next, timer)
	}
}

// urgency is the chance that the move's value is wrong, for each position searched.
func (s *moveSearch) urgency() float64 {
	if s.done {
		return 0
	}
	ratio := float64(abs(s.Score)+1) / likelyWin
	doubt := 1 / (1 + math.Pow(max(ratio, 1/ratio), doubtFall))
	return (doubt + leastDoubt) / float64(s.spent+1)
}

// deepenMove searches a move one depth further. What an unfinished depth has
// found stays in the table for the next try.
func (e *Engine) deepenMove(s *moveSearch, timer *search.Timer) {
	before := timer.Positions()
	defer func() { s.spent += timer.Positions() - before + 1 }()
	q := s.request
	q.Timer, q.Enough = timer, func(r search.Result) bool { return r.Depth > s.depth }
	result := e.searcher.Search(q)
	best := result.Lines[0]
	if _, proved := search.Proved(best.Score); result.Depth <= s.depth && !proved {
		return
	}
	found := searched(q, result).toMover()
	if s.isKnown {
		found = found.corrected(s.known)
	}
	if s.Exact && !found.Exact {
		found = s.Evaluation // the table has lost the proof
	}
	s.depth, s.Evaluation = max(s.depth+1, result.Depth), found
	s.Line = append([]morris.Move{s.Move}, e.bestLine(q, best.Move)...)
	e.countLosingReplies(s, q)
	s.done = timer.Spent() < 1 && (s.Exact && s.depth >= lineDepth || s.depth >= search.MaxDepth)
}

// countLosingReplies follows a search of q. If time runs out, an earlier count stays.
func (e *Engine) countLosingReplies(s *moveSearch, q search.Request) {
	if s.RepliesExact {
		return
	}
	depth, losing, exact := max(s.depth-replyDepthLess, 0), 0, true
	for _, reply := range q.Moves {
		var eval Evaluation
		var known bool
		if q.Timer.Spent() < 1 {
			eval, known = e.lookUpMove(q.Position, reply, q.History)
		}
		loses := eval.Value < 0
		if !known {
			var ok bool
			if loses, ok = e.searcher.Reaches(q, []morris.Move{reply}, depth, winningScore(q.Position.Rules(), depth)); !ok && depth > 0 {
				return
			}
		}
		if exact = exact && known && eval.Exact; loses {
			losing++
		}
	}
	s.Losing, s.RepliesExact = losing, exact
}

// ranked returns the values, best first. No move is worth more than the ceiling,
// and the replies are made to agree with each move's value.
func ranked(searches []*moveSearch, ceiling Evaluation) []MoveValue {
	values := make([]MoveValue, len(searches))
	for i, s := range searches {
		v := s.MoveValue
		switch {
		case v.Exact || !ceiling.Exact:
		case ceiling.Value < 0:
			v.Evaluation = exactly(-1)
		case v.Value > ceiling.Value:
			v.Evaluation = Evaluation{Score: likelyWin - 1}
		}
		if v.Value > 0 {
			v.Losing, v.RepliesExact = v.Replies, v.Exact
		} else {
			v.Losing = min(v.Losing, max(v.Replies-1, 0))
		}
		values[i] = v
	}
	slices.SortStableFunc(values, func(a, b MoveValue) int {
		return cmp.Or(cmp.Compare(b.rank(), a.rank()), cmp.Compare(b.Score, a.Score), cmp.Compare(b.Losing*a.Replies, a.Losing*b.Replies))
	})
	return values
}
