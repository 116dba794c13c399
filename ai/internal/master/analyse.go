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

// knownWin is the score of a win whose length is unknown.
const knownWin = 16 * network.Nat

// known returns the evaluation with its value set right.
func (e Evaluation) known(value int) Evaluation {
	if !e.Exact || e.Value != value {
		return Evaluation{value * knownWin, value, true}
	}
	return e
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
	if winner, _ := p.Outcome().Result.Winner(); winner == p.Turn() {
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
	return e.known(value), ok
}

// Analyse returns the best move of an unfinished game, and what it is worth.
func (e *Engine) Analyse(ctx context.Context, g *morris.Game, allowed time.Duration) (morris.Move, Evaluation) {
	p, timer := g.Position(), e.begin(ctx, allowed)
	q := search.Request{Position: p, Moves: p.AppendMoves(nil), Past: positionCounts(g), Timer: timer, Until: 1, Enough: stopWhenStable(p, timer)}
	m, eval := e.best(q)
	if value, ok := e.value(p); ok {
		eval = eval.known(value)
	}
	return m, eval
}

// best returns the best of a request's moves. Where their values are known, the
// search only chooses among equals and looks for the length of a win.
func (e *Engine) best(q search.Request) (morris.Move, Evaluation) {
	moves, value, exact := e.KeepBest(q.Position, q.Moves)
	if q.Moves = moves; exact && value > 0 {
		q.Moves = withoutDraws(q.Position, moves, q.Past)
	} else if exact {
		q.Until /= 4
	}
	line := e.searcher.Search(q).Lines[0]
	if exact {
		return line.Move, estimated(line.Score).known(value)
	}
	return line.Move, estimated(line.Score)
}
