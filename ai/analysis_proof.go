package ai

import (
	"context"

	"minemill/ai/internal/master"
	"minemill/ai/internal/proof"
	"minemill/ai/internal/search"
	"minemill/morris"
)

// The functions in this file give proved answers, the same on every machine,
// for puzzles and lessons. They list moves in the order of
// [morris.Position.AppendMoves], and leave repetition aside.

// WinningMoves returns the moves with which the side to move wins within n moves
// of its own, this one included, against any defence. The work grows some
// tenfold with each step of n; the only error is that of ctx.
func WinningMoves(ctx context.Context, p morris.Position, n int) ([]morris.Move, error) {
	prover := proof.New(ctx, master.Embedded().Book)
	return movesWhere(ctx, p, func(after morris.Position) bool { return n > 0 && prover.Loses(after, n-1) })
}

// HoldingMoves returns the moves after which the opponent cannot force a win
// within n moves of its own. It costs as much as [WinningMoves] for each move.
func HoldingMoves(ctx context.Context, p morris.Position, n int) ([]morris.Move, error) {
	prover := proof.New(ctx, master.Embedded().Book)
	return movesWhere(ctx, p, func(after morris.Position) bool { return !prover.Wins(after, n) })
}

func movesWhere(ctx context.Context, p morris.Position, test func(after morris.Position) bool) (moves []morris.Move, err error) {
	for _, m := range p.AppendMoves(nil) {
		if test(p.After(m)) {
			moves = append(moves, m)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return moves, nil
}

// Known returns the exact standing of a position that needs no search: a
// finished game, one within ten moves of the start, or one with nine pieces or
// fewer, all placed. Of those last it also knows the quickest win.
func Known(p morris.Position) (s Standing, ok bool) {
	eval, ok := master.Embedded().Exact(p)
	if !ok {
		return Standing{}, false
	}
	return standing(eval, p.Turn()), true
}

// KeepingMoves returns every move that keeps the exact value of p, if the
// position after each of its moves is [Known].
func KeepingMoves(p morris.Position) (moves []morris.Move, ok bool) {
	engine := master.Engine{Knowledge: master.Embedded()}
	if moves, _, ok := engine.KeepBest(p, p.AppendMoves(nil), search.History{}); ok {
		return moves, true
	}
	return nil, false
}
