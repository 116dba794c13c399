package ai

import (
	"math"

	"minemill/ai/book"
	"minemill/ai/network"
	"minemill/ai/search"
	"minemill/morris"
)

// Master's scores of note.
const (
	// knownWin is a win whose length is unknown.
	knownWin = 16 * network.Nat
	// likelyWin is where a win becomes likelier than a draw: odds of 3 to 1 on the point.
	likelyWin = network.Nat * 11 / 10
	// clearAdvantage is a lead whose loss is worth a remark: one chance in three of a win.
	clearAdvantage = network.Nat * 7 / 10
	// advantage is a lead worth playing on for: about one chance in eight of a win.
	advantage = network.Nat / 4
	// evenScore is so near a draw that no more than one game in forty is anything else.
	evenScore = network.Nat / 20
)

func isProved(score int) bool {
	_, proved := search.Proved(score)
	return proved
}

// evaluation is what a position or a move is worth to the side that is to move.
type evaluation struct {
	score int  // as the search has it
	value int  // 1, 0 or -1
	exact bool // whether value is known, and not only likely
}

// exactly returns the evaluation of a position whose value is known, but no more.
func exactly(value int) evaluation { return evaluation{value * knownWin, value, true} }

func estimated(score int) evaluation {
	e := evaluation{score: score, exact: isProved(score)}
	if abs(score) >= likelyWin {
		e.value = score / abs(score)
	}
	return e
}

// final returns the evaluation of a position in which the game is over.
func final(p morris.Position) evaluation {
	value := Standing{Result: p.Outcome().Result}.For(p.Turn())
	return evaluation{value * search.Win, value, true}
}

// searched returns the evaluation of what a search found. A proof that may run
// into the limit on quiet moves is none.
func searched(q search.Request, r search.Result) evaluation {
	e := estimated(r.Lines[0].Score)
	moves, proved := search.Proved(e.score)
	switch {
	case !proved:
		return estimated(e.score * likelyWin / winningScore(q.Position.Rules(), r.Depth))
	case moves > q.History.MovesLeft(q.Position):
		return estimated(e.value * knownWin)
	}
	return e
}

// faceValueDepth is the deepest search whose score is taken as it is. Past it the score
// of a real win goes on growing, while that of a defence that holds stands still.
const faceValueDepth = 14

// winningScore returns the score from which a search of some depth makes a win likely.
func winningScore(rules morris.Rules, depth int) int {
	if !book.Covers(rules) {
		return likelyWin
	}
	return likelyWin * max(depth, faceValueDepth) / faceValueDepth
}

// corrected returns what was looked up, unless the search has proved more.
func (e evaluation) corrected(known evaluation) evaluation {
	if !isProved(known.score) && e.exact && e.value == known.value {
		return e
	}
	return known
}

// rank orders evaluations by value, a sure win above a likely one and a sure loss below.
func (e evaluation) rank() int {
	if e.exact {
		return 2 * e.value
	}
	return e.value
}

// toMover returns the evaluation of a position to the side that has moved into it.
func (e evaluation) toMover() evaluation {
	if isProved(e.score) {
		e.score -= e.value
	}
	return evaluation{-e.score, -e.value, e.exact}
}

// standing returns the evaluation from White's side, given the side that it is for.
func (e evaluation) standing(side morris.Side) Standing {
	if side == morris.Black {
		e = evaluation{-e.score, -e.value, e.exact}
	}
	s := Standing{Result: morris.Draw, Exact: e.exact, Score: math.Tanh(float64(e.score) / network.Nat / 2)}
	if e.exact {
		s.Score = float64(e.value)
	}
	if moves, ok := search.Proved(e.score); ok && e.exact {
		s.WinIn = (moves + 1) / 2
	}
	switch e.value {
	case 1:
		s.Result = morris.WhiteWins
	case -1:
		s.Result = morris.BlackWins
	}
	return s
}
