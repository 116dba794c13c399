package learn

import (
	"context"

	"minemill/ai"
	"minemill/game/morris/reason"
	"minemill/morris"
)

// Explain returns why m, a right move in p, does a task. Whatever else the move
// may do is left out.
func Explain(ctx context.Context, finder reason.Finder, t Task, p morris.Position, m morris.Move) reason.Reason {
	switch t.Do {
	case Play:
		return reason.Reason{}
	case Crossing:
		return reason.Reason{Explanation: ai.Explanation{Motive: ai.TakesCrossing, Points: m.To.Set()}}
	case Hold:
		return finder.OfMove(ctx, p, m)
	}
	return reason.Reason{Explanation: reason.Tactic(p, m)}
}

// refutation returns how a move loses, or no line if that is not its flaw.
func refutation(ctx context.Context, finder reason.Finder, p morris.Position, m morris.Move, r Ruling) reason.Line {
	if r.Flaw != Loses || !r.Replies {
		return reason.Line{}
	}
	return finder.Refute(ctx, p, ai.Standing{Result: morris.BlackWins, Exact: true, WinIn: r.LostIn, Score: -1}, m, r.Reply)
}
