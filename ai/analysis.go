package ai

import (
	"context"
	"sync"

	"minemill/ai/internal/master"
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
	switch winner, decided := s.Result.Winner(); {
	case !decided:
		return 0
	case winner == side:
		return 1
	}
	return -1
}

func standing(e master.Evaluation, mover morris.Side) Standing {
	s, value := Standing{Result: morris.Draw, Exact: e.Exact, Score: e.Lead()}, e.Value
	if moves, ok := e.Moves(); ok && e.Exact {
		s.WinIn = (moves + 1) / 2
	}
	if mover == morris.Black {
		s.Score, value = 0-s.Score, -value
	}
	switch value {
	case 1:
		s.Result = morris.WhiteWins
	case -1:
		s.Result = morris.BlackWins
	}
	return s
}

// Analysis is the best move in a position, and how the position stands.
type Analysis struct {
	Move morris.Move
	Standing
}

// Analyst judges positions and games with Master's strength. It is safe for
// several goroutines, and answers one question at a time. From its first
// question on it holds about 20 MB, so keep one and ask it again.
type Analyst struct {
	mu     sync.Mutex
	engine master.Engine
}

// NewAnalyst returns an analyst, which is exact wherever tables has a value.
// tables may be nil.
func NewAnalyst(tables Tables) *Analyst { return &Analyst{engine: master.Engine{Tables: tables}} }

// Analyse finds the best move of a game, minding its repetitions, in under a
// second. A deadline on ctx only shortens the thinking, but cancelling ctx gives
// [context.Canceled]. The game must not change meanwhile.
func (a *Analyst) Analyse(ctx context.Context, g *morris.Game) (Analysis, error) {
	if g.Outcome().Over() {
		return Analysis{}, ErrGameOver
	}
	ctx, stop := context.WithTimeout(ctx, thinkingTime)
	defer stop()
	a.mu.Lock()
	defer a.mu.Unlock()
	move, eval := a.engine.Analyse(ctx, g, thinkingTime)
	if err := cancelled(ctx); err != nil {
		return Analysis{}, err
	}
	return Analysis{move, standing(eval, g.Position().Turn())}, nil
}
