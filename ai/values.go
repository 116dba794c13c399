package ai

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"time"

	"minemill/ai/book"
	"minemill/ai/search"
	"minemill/morris"
)

// MoveValue is what one legal move leads to under best play.
type MoveValue struct {
	Move morris.Move
	// Standing minds the game's repetitions. Its WinIn counts from before the move.
	Standing
	// Line is the move and then best play, twelve moves at most. After a bad
	// move, the rest of it is the refutation.
	Line []morris.Move
	// Replies is the number of legal replies, and LosingReplies of those that lose.
	Replies, LosingReplies int
	// RepliesExact is whether LosingReplies is known, and not an estimate.
	RepliesExact bool
	// Slip is what is plainly wrong with a move that loses, if anything. Such a move
	// is a mistake even in a lost position, and ranks below the others that lose.
	Slip Slip
}

const (
	// valuesTime is how long [Analyst.Values] thinks when it is given no deadline.
	valuesTime = 3 * time.Second
	// longestLine is the most moves that a line shows.
	longestLine = 12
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

// Values yields the value of every legal move of a game, best first: within a
// tenth of a second, and then a few times a second as they improve. Each list is
// the caller's to keep. It ends when all are exact, when ctx is done, or after
// three seconds if ctx has no deadline. A game that is over yields nothing. Other
// questions may be asked in between, and the game may change once Values returns.
func (a *Analyst) Values(ctx context.Context, g *morris.Game) iter.Seq[[]MoveValue] {
	allowed := valuesTime
	if deadline, ok := ctx.Deadline(); ok {
		allowed = time.Until(deadline)
	}
	return a.values(ctx, g.Clone(), g.Position().AppendMoves(nil), allowed)
}

// Value returns the value of one move in under a second, or the error of playing
// it. A deadline on ctx only shortens the thinking, but cancelling ctx gives
// [context.Canceled]. The game must not change meanwhile.
func (a *Analyst) Value(ctx context.Context, g *morris.Game, m morris.Move) (value MoveValue, err error) {
	if err := g.Clone().Play(m); err != nil {
		return MoveValue{}, err
	}
	ctx, stop := context.WithTimeout(ctx, a.Pace.Time)
	defer stop()
	for values := range a.values(ctx, g, []morris.Move{m}, a.Pace.Time) {
		value = values[0]
	}
	return value, cancelled(ctx)
}

// moveSearch is the search of one move, which is taken a depth further at a time.
type moveSearch struct {
	MoveValue                // but for its Standing
	eval      evaluation     // to the side that makes the move
	request   search.Request // for the position after the move
	known     evaluation
	isKnown   bool
	depth     int
	spent     int64 // positions
	done      bool
}

// values gives each move a search of its own. The time goes to those most in doubt.
func (a *Analyst) values(ctx context.Context, g *morris.Game, moves []morris.Move, allowed time.Duration) iter.Seq[[]MoveValue] {
	return func(yield func([]MoveValue) bool) {
		if g.Outcome().Over() {
			return
		}
		p, h := g.Position(), search.HistoryOf(g)
		a.mu.Lock()
		timer := Pace{min(firstRound, allowed), a.Pace.Speed}.start(ctx)
		a.prepare(timer)
		searches := make([]*moveSearch, len(moves))
		slips := Slips(p)
		for i, m := range moves {
			searches[i] = a.beginMove(p, h, m, timer)
			searches[i].Slip = slips[m]
		}
		ceiling, hasCeiling := a.lookUpFirm(p, h)
		if !hasCeiling {
			ceiling = exactly(1)
		}
		for round, left := firstRound, allowed; ; {
			finished := a.deepenMoves(searches, timer)
			a.mu.Unlock()
			if cancelled(ctx) != nil || !yield(ranked(searches, ceiling, p.Turn())) {
				return
			}
			left -= round
			if finished || left <= 0 || ctx.Err() != nil {
				return
			}
			round = min(2*round, longestRound, left)
			a.mu.Lock()
			timer = Pace{round, a.Pace.Speed}.start(ctx)
		}
	}
}

// beginMove gives a move its first value, however little time there is.
func (a *Analyst) beginMove(p morris.Position, h search.History, m morris.Move, timer *search.Timer) *moveSearch {
	after := p.After(m)
	s := &moveSearch{MoveValue: MoveValue{Move: m, Line: []morris.Move{m}}, depth: -1}
	s.request = search.NewRequest(after, h.After(m), timer)
	if book.Covers(p.Rules()) { // only a network that learned from exact values earns that trust
		s.request.Breadth = search.Narrow
	}
	s.known, s.isKnown = a.lookUpMove(p, m, h)
	if after.Outcome().Over() || s.request.History.Draws(after) {
		s.eval = s.known
		s.RepliesExact = true
		s.done = true
		return s
	}
	s.Replies = len(s.request.Moves)
	a.deepenMove(s, timer)
	return s
}

// deepenMoves searches until the timer runs out, and reports whether all is done.
func (a *Analyst) deepenMoves(searches []*moveSearch, timer *search.Timer) (finished bool) {
	for {
		next := slices.MaxFunc(searches, func(x, y *moveSearch) int { return cmp.Compare(x.urgency(), y.urgency()) })
		if next.done || timer.Spent() >= 1 {
			return next.done
		}
		a.deepenMove(next, timer)
	}
}

// urgency is the chance that the move's value is wrong, for each position searched.
func (s *moveSearch) urgency() float64 {
	if s.done {
		return 0
	}
	ratio := float64(abs(s.eval.score)+1) / likelyWin
	doubt := 1 / (1 + math.Pow(max(ratio, 1/ratio), doubtFall))
	return (doubt + leastDoubt) / float64(s.spent+1)
}

// deepenMove searches a move one depth further. What an unfinished depth has
// found stays in the table for the next try.
func (a *Analyst) deepenMove(s *moveSearch, timer *search.Timer) {
	before := timer.Positions()
	defer func() { s.spent += timer.Positions() - before + 1 }()
	q := s.request
	q.Timer = timer
	q.Depth = max(s.depth+1, 1)
	result := a.searcher.Search(q)
	best := result.Lines[0]
	if result.Depth <= s.depth && !isProved(best.Score) {
		return
	}
	found := searched(q, result).toMover()
	if s.isKnown {
		found = found.corrected(s.known)
	}
	if s.eval.exact && !found.exact {
		found = s.eval // the table has lost the proof
	}
	s.depth = max(s.depth+1, result.Depth)
	s.eval = found
	s.Line = append([]morris.Move{s.Move}, a.bestLine(q, best.Move)...)
	a.countLosingReplies(s, q)
	s.done = timer.Spent() < 1 && (s.eval.exact && s.depth >= lineDepth || s.depth >= search.MaxDepth)
}

// bestLine returns how the game is expected to go on from the root of the last
// search, which found m best. It is cut short when time runs out.
func (a *Analyst) bestLine(q search.Request, m morris.Move) (line []morris.Move) {
	p, h := q.Position, q.History
	seen := []morris.Position{p}
	for remembered := true; len(line) < longestLine-1; m, remembered = a.searcher.Remembered(p) {
		if sound, ok := a.soundMove(p, h, m); ok {
			m = sound
		} else if !remembered {
			break
		}
		line = append(line, m)
		p, h = p.After(m), h.After(m)
		if p.Outcome().Over() || h.Draws(p) || slices.Contains(seen, p) || q.Timer.Spent() >= 1 {
			break
		}
		seen = append(seen, p)
	}
	return line
}

// soundMove returns a move that is known to keep the value of p, and the length
// of its win: the preferred one if that does, or else the one that looks best.
func (a *Analyst) soundMove(p morris.Position, h search.History, preferred morris.Move) (m morris.Move, ok bool) {
	best, ok := a.lookUp(p, h)
	if !ok {
		return m, false
	}
	var lines []search.Line
	for _, m := range p.AppendMoves(nil) {
		score := search.Win
		if after := p.After(m); m != preferred && !after.Outcome().Over() {
			score = -masterEval(after)
		}
		lines = append(lines, search.Line{Move: m, Score: score})
	}
	slices.SortStableFunc(lines, search.BestFirst)
	for _, line := range lines {
		eval, ok := a.lookUpMove(p, line.Move, h)
		if !ok {
			break
		}
		if eval.value == best.value && (!isProved(best.score) || eval.score == best.score) {
			return line.Move, true
		}
	}
	return m, false
}

// countLosingReplies follows a search of q. If time runs out, an earlier count stays.
func (a *Analyst) countLosingReplies(s *moveSearch, q search.Request) {
	if s.RepliesExact {
		return
	}
	depth := max(s.depth-replyDepthLess, 0)
	losing, exact := 0, true
	for _, reply := range q.Moves {
		var eval evaluation
		var known bool
		if q.Timer.Spent() < 1 {
			eval, known = a.lookUpMove(q.Position, reply, q.History)
		}
		loses := eval.value < 0
		if !known {
			reaches, inTime := a.searcher.Reaches([]morris.Move{reply}, depth, winningScore(q.Position.Rules(), depth))
			if !inTime && depth > 0 {
				return
			}
			loses = reaches
		}
		exact = exact && known && eval.exact
		if loses {
			losing++
		}
	}
	s.LosingReplies, s.RepliesExact = losing, exact
}

// ranked returns the values of the mover's moves, best first. None is worth more
// than the ceiling, and the replies are made to agree with each move's value.
func ranked(searches []*moveSearch, ceiling evaluation, mover morris.Side) []MoveValue {
	var list []moveSearch
	for _, original := range searches {
		s := *original
		switch {
		case s.eval.exact:
		case ceiling.value < 0:
			s.eval = evaluation{-knownWin, -1, ceiling.exact}
		case s.eval.value > ceiling.value:
			s.eval = evaluation{score: likelyWin - 1}
		}
		if s.eval.value > 0 {
			s.LosingReplies, s.RepliesExact = s.Replies, s.eval.exact
		} else {
			s.LosingReplies = min(s.LosingReplies, max(s.Replies-1, 0))
		}
		if s.eval.value >= 0 {
			s.Slip = Slip{}
		}
		list = append(list, s)
	}
	slices.SortStableFunc(list, func(x, y moveSearch) int {
		moreTraps := y.LosingReplies*x.Replies - x.LosingReplies*y.Replies
		return cmp.Or(cmp.Compare(x.Slip.Kind, y.Slip.Kind), y.eval.rank()-x.eval.rank(), y.eval.score-x.eval.score, moreTraps)
	})
	values := make([]MoveValue, len(list))
	for i, s := range list {
		values[i] = s.MoveValue
		values[i].Standing = s.eval.standing(mover)
		values[i].Line = slices.Clone(s.Line)
	}
	return values
}
