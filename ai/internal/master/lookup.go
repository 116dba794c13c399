package master

import (
	"slices"

	"minemill/ai/internal/search"
	"minemill/morris"
)

// The book and the tables know nothing of repetition. That rule can turn a win
// into a draw but changes no other value, so this file checks their wins
// against a game's history.

// value returns the exact value of p for the side to move, where it is known,
// in a game that begins there.
func (e *Engine) value(p morris.Position) (value int, ok bool) {
	if e.Tables != nil && p.Rules() == morris.Standard {
		if value, ok := e.Tables.Value(p); ok {
			return value, true
		}
	}
	return e.Knowledge.Book.Value(p)
}

// lookUp returns what is known of a position that stands on the board. A win
// that a repetition may yet spoil is not exact.
func (e *Engine) lookUp(p morris.Position, h search.History) (eval Evaluation, ok bool) {
	if p.Outcome().Over() {
		return final(p), true
	}
	value, ok := e.value(p)
	if !ok || value == 0 {
		return exactly(0), ok
	}
	ending, moves, _ := e.Knowledge.Book.Ending(p)
	switch {
	case ending == value && moves <= h.NearestEnd(e.Knowledge.Book):
		return Evaluation{value * (search.Win - moves), value, true}, true
	case len(h.Twice) == 0:
		return exactly(value), true
	case e.escapes(p, value, h, escapeDepth):
		return exactly(0), true
	}
	return Evaluation{Score: value * knownWin, Value: value}, true
}

// lookUpMove returns what is known of a move, to the side that makes it.
func (e *Engine) lookUpMove(p morris.Position, m morris.Move, h search.History) (eval Evaluation, ok bool) {
	p, h = p.After(m), h.After(m)
	if h.Draws(p) && !p.Outcome().Over() {
		return exactly(0), true
	}
	eval, ok = e.lookUp(p, h)
	return eval.toMover(), ok
}

// escapeDepth is how many moves ahead a forced repetition is looked for: once
// round the shortest circle.
const escapeDepth = 4

// escapes reports whether the side that stands lost in p can force a draw by
// repetition within so many moves. The value is that of the side to move.
func (e *Engine) escapes(p morris.Position, value int, h search.History, depth int) bool {
	inReach := func(earlier morris.Position) bool {
		white, black := p.Pieces(morris.White)&^earlier.Pieces(morris.White), p.Pieces(morris.Black)&^earlier.Pieces(morris.Black)
		return white.Count()+black.Count() <= depth
	}
	if depth == 0 || !slices.ContainsFunc(h.Twice, inReach) {
		return false
	}
	draws := func(m morris.Move) bool {
		after, h := p.After(m), h.After(m)
		return h.Draws(after) || e.escapes(after, -value, h, depth-1)
	}
	if value < 0 {
		return slices.ContainsFunc(p.AppendMoves(nil), draws)
	}
	return !slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool {
		after, ok := e.value(p.After(m))
		return (!ok || after < 0) && !draws(m)
	})
}

// KeepBest returns those of the moves that are known to be best, and their
// value. If any is unknown it returns them all, and ok is false.
func (e *Engine) KeepBest(p morris.Position, moves []morris.Move, h search.History) (best []morris.Move, eval Evaluation, ok bool) {
	eval = exactly(-1)
	for _, m := range moves {
		known, ok := e.lookUpMove(p, m, h)
		if !ok {
			return moves, Evaluation{}, false
		}
		if known.rank() > eval.rank() {
			best, eval = best[:0], Evaluation{known.Value * knownWin, known.Value, known.Exact}
		}
		if known.rank() == eval.rank() {
			best = append(best, m)
		}
	}
	return best, eval, true
}
