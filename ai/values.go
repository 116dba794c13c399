package ai

import (
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"minemill/ai/internal/master"
	"minemill/morris"
)

// valuesTime is how long [Analyst.Values] thinks when it is given no deadline.
const valuesTime = 3 * time.Second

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
}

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

// Value returns the value of one move in under a second, or the [morris.Rule]
// that it breaks. A deadline on ctx only shortens the thinking, but cancelling
// ctx gives [context.Canceled]. The game must not change meanwhile.
func (a *Analyst) Value(ctx context.Context, g *morris.Game, m morris.Move) (value MoveValue, err error) {
	if err := g.Clone().Play(m); err != nil {
		return MoveValue{}, err
	}
	ctx, stop := context.WithTimeout(ctx, thinkingTime)
	defer stop()
	for values := range a.values(ctx, g, []morris.Move{m}, thinkingTime) {
		value = values[0]
	}
	return value, cancelled(ctx)
}

func (a *Analyst) values(ctx context.Context, g *morris.Game, moves []morris.Move, allowed time.Duration) iter.Seq[[]MoveValue] {
	return func(yield func([]MoveValue) bool) {
		if g.Outcome().Over() {
			return
		}
		for found := range a.engine.Values(ctx, g, moves, allowed, &a.mu) {
			if cancelled(ctx) != nil || !yield(moveValues(found, g.Position().Turn())) {
				return
			}
		}
	}
}

func moveValues(found []master.MoveValue, mover morris.Side) []MoveValue {
	values := make([]MoveValue, len(found))
	for i, v := range found {
		values[i] = MoveValue{v.Move, standing(v.Evaluation, mover), slices.Clone(v.Line), v.Replies, v.Losing, v.RepliesExact}
	}
	return values
}

// cancelled returns the error of a cancelled context. A deadline that has passed is no error.
func cancelled(ctx context.Context) error {
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}
