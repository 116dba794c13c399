package master

import (
	"context"
	"math"
	"time"

	"minemill/ai/internal/network"
	"minemill/ai/internal/search"
	"minemill/morris"
)

// Evaluation is what a position or a move is worth to the side that is to move.
type Evaluation struct {
	Score int  // as the search has it
	Value int  // 1, 0 or -1
	Exact bool // whether Value is known, and not only likely
}

func estimated(score int) Evaluation {
	_, proved := search.Proved(score)
	e := Evaluation{Score: score, Exact: proved}
	if abs(score) >= likelyWin {
		e.Value = score / abs(score)
	}
	return e
}

// faceValueDepth is the deepest search whose score is taken as it is. Past it the score
// of a real win goes on growing, while that of a defence that holds stands still.
const faceValueDepth = 14

// winningScore returns the score from which a search of some depth makes a win likely.
func winningScore(rules morris.Rules, depth int) int {
	if rules != morris.Standard {
		return likelyWin
	}
	return likelyWin * max(depth, faceValueDepth) / faceValueDepth
}

// searched returns the evaluation of what a search found. A proof that may run
// into the limit on quiet moves is none.
func searched(q search.Request, r search.Result) Evaluation {
	e := estimated(r.Lines[0].Score)
	switch moves, proved := e.Moves(); {
	case proved && moves > q.History.MovesLeft(q.Position):
		return estimated(e.Value * knownWin)
	case !proved:
		return estimated(e.Score * likelyWin / winningScore(q.Position.Rules(), r.Depth))
	}
	return e
}

// knownWin is the score of a win whose length is unknown.
const knownWin = 16 * network.Nat

// exactly returns the evaluation of a position whose value is known, but no more.
func exactly(value int) Evaluation { return Evaluation{value * knownWin, value, true} }

// corrected returns what was looked up, unless the search has proved more.
func (e Evaluation) corrected(known Evaluation) Evaluation {
	if _, hasLength := known.Moves(); !hasLength && e.Exact && e.Value == known.Value {
		return e
	}
	return known
}

// rank orders evaluations by value, a sure win above a likely one and a sure
// loss below.
func (e Evaluation) rank() int {
	if e.Exact {
		return 2 * e.Value
	}
	return e.Value
}

// toMover returns the evaluation of a position to the side that has moved into it.
func (e Evaluation) toMover() Evaluation {
	if _, proved := search.Proved(e.Score); proved {
		e.Score -= e.Value
	}
	return Evaluation{-e.Score, -e.Value, e.Exact}
}

// Moves returns those of both sides until the game ends, where a line is proved.
func (e Evaluation) Moves() (moves int, ok bool) { return search.Proved(e.Score) }

// Lead returns the chance of a win less that of a loss.
func (e Evaluation) Lead() float64 {
	if e.Exact {
		return float64(e.Value)
	}
	return math.Tanh(float64(e.Score) / network.Nat / 2)
}

// Ahead reports whether there is an advantage worth playing on for.
func (e Evaluation) Ahead() bool { return e.Score >= advantage }

// Behind reports whether the opponent has such an advantage.
func (e Evaluation) Behind() bool { return e.Score <= -advantage }

// final returns the evaluation of a position in which the game is over.
func final(p morris.Position) Evaluation {
	switch winner, decided := p.Outcome().Result.Winner(); {
	case !decided:
		return exactly(0)
	case winner == p.Turn():
		return estimated(search.Win)
	}
	return estimated(-search.Win)
}

// Exact returns the exact evaluation of a position, if it is known without a search.
func (k Knowledge) Exact(p morris.Position) (e Evaluation, ok bool) {
	if p.Outcome().Over() {
		return final(p), true
	}
	if value, moves, ok := k.Book.Ending(p); ok {
		return Evaluation{value * (search.Win - moves), value, true}, true
	}
	value, ok := k.Book.Value(p)
	return exactly(value), ok
}

// Analyse returns the best move of an unfinished game, and what it is worth.
func (e *Engine) Analyse(ctx context.Context, g *morris.Game, allowed time.Duration) (morris.Move, Evaluation) {
	return e.analyse(ctx, g.Position(), search.HistoryOf(g), allowed)
}

func (e *Engine) analyse(ctx context.Context, p morris.Position, h search.History, allowed time.Duration) (morris.Move, Evaluation) {
	timer := e.begin(ctx, allowed)
	m, eval := e.best(search.Request{Position: p, Moves: p.AppendMoves(nil), History: h, Timer: timer, Until: 1, Enough: stopWhenStable(p, timer)})
	if known, ok := e.lookUp(p, h); ok && known.Exact {
		eval = eval.corrected(known)
	}
	return m, eval
}

// best returns the best of a request's moves. Where their values are known, the
// search only chooses among equals and looks for the length of a win.
func (e *Engine) best(q search.Request) (morris.Move, Evaluation) {
	moves, known, ok := e.KeepBest(q.Position, q.Moves, q.History)
	if q.Moves = moves; ok && known.Value <= 0 {
		q.Until /= 4
	}
	result := e.searcher.Search(q)
	eval := searched(q, result)
	if ok {
		eval = eval.corrected(known)
	}
	return result.Lines[0].Move, eval
}
