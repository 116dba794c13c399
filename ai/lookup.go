package ai

import (
	"slices"

	"minemill/ai/book"
	"minemill/ai/search"
	"minemill/morris"
)

// The book and the tables know nothing of repetition, or of the limit on quiet
// moves. Each rule can turn a win into a draw but changes no other value, so this
// file checks their wins against a game's history.

// Known returns the exact standing of a position that needs no search: a
// finished game, one within ten moves of the start, or one with nine pieces or
// fewer, all placed. Of those last it also knows the quickest win. Under
// [morris.FiftyMoves] it knows the draws, and the wins that are short enough.
func Known(p morris.Position) (s Standing, ok bool) {
	eval, ok := NewAnalyst(nil).lookUp(p, search.History{})
	if !ok || !eval.exact {
		return Standing{}, false
	}
	return eval.standing(p.Turn()), true
}

// value returns the exact value of p for the side to move, where it is known,
// in a game that begins there and has no limit on quiet moves.
func (a *Analyst) value(p morris.Position) (value int, ok bool) {
	if a.tables != nil && book.Covers(p.Rules()) {
		// These are the pieces and hands of a position of the same game.
		standard, _ := morris.Standard.NewPosition(
			p.Pieces(morris.White), p.Pieces(morris.Black), p.Hand(morris.White), p.Hand(morris.Black), p.Turn())
		if value, ok := a.tables.Value(standard); ok {
			return value, true
		}
	}
	return a.book().Value(p)
}

// nearLimit is the number of quiet moves left below which a search tells better than
// the book and the tables whether a win comes in time.
const nearLimit = 24

// lookUp returns what is known of a position that stands on the board. A win
// that a repetition or the limit on quiet moves may yet spoil is not exact.
func (a *Analyst) lookUp(p morris.Position, h search.History) (eval evaluation, ok bool) {
	if p.Outcome().Over() {
		return final(p), true
	}
	value, ok := a.value(p)
	if !ok || value == 0 {
		return exactly(0), ok
	}
	ending, moves, _ := a.book().Ending(p)
	switch {
	case ending == value && moves <= min(h.NearestEnd(a.book()), h.MovesLeft(p)):
		return evaluation{value * (search.Win - moves), value, true}, true
	case h.MovesLeft(p) < nearLimit:
		return evaluation{}, false
	case len(h.Twice) == 0 && !p.Rules().Has(morris.FiftyMoves):
		return exactly(value), true
	case a.escapes(p, value, h, escapeDepth):
		return exactly(0), true
	}
	return evaluation{score: value * knownWin, value: value}, true
}

// lookUpFirm is lookUp for what no search should overrule: an exact value, or a win
// that only a distant limit on quiet moves may spoil.
func (a *Analyst) lookUpFirm(p morris.Position, h search.History) (eval evaluation, ok bool) {
	eval, ok = a.lookUp(p, h)
	return eval, ok && (eval.exact || len(h.Twice) == 0)
}

// lookUpMove returns what is known of a move, to the side that makes it.
func (a *Analyst) lookUpMove(p morris.Position, m morris.Move, h search.History) (eval evaluation, ok bool) {
	p, h = p.After(m), h.After(m)
	if h.Draws(p) && !p.Outcome().Over() {
		return exactly(0), true
	}
	eval, ok = a.lookUp(p, h)
	return eval.toMover(), ok
}

// escapeDepth is how many moves ahead a forced repetition is looked for: once
// round the shortest circle.
const escapeDepth = 4

// escapes reports whether the side that stands lost in p can force a draw by
// repetition within so many moves. The value is that of the side to move.
func (a *Analyst) escapes(p morris.Position, value int, h search.History, depth int) bool {
	inReach := func(earlier morris.Position) bool {
		white := p.Pieces(morris.White) &^ earlier.Pieces(morris.White)
		black := p.Pieces(morris.Black) &^ earlier.Pieces(morris.Black)
		return white.Count()+black.Count() <= depth
	}
	if depth == 0 || !slices.ContainsFunc(h.Twice, inReach) {
		return false
	}
	draws := func(m morris.Move) bool {
		after, h := p.After(m), h.After(m)
		return h.Draws(after) || a.escapes(after, -value, h, depth-1)
	}
	if value < 0 {
		return slices.ContainsFunc(p.AppendMoves(nil), draws)
	}
	return !slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool {
		after, ok := a.value(p.After(m))
		return (!ok || after < 0) && !draws(m)
	})
}

// keepBest returns those of a request's moves that are known to be best, and their
// value. If any is unknown it returns them all, and ok is false.
func (a *Analyst) keepBest(q search.Request) (best []morris.Move, eval evaluation, ok bool) {
	eval = exactly(-1)
	for _, m := range q.Moves {
		known, ok := a.lookUpMove(q.Position, m, q.History)
		if !ok {
			return q.Moves, evaluation{}, false
		}
		if known.rank() > eval.rank() {
			best = best[:0]
			eval = evaluation{known.value * knownWin, known.value, known.exact}
		}
		if known.rank() == eval.rank() {
			best = append(best, m)
		}
	}
	return best, eval, true
}
