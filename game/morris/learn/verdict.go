package learn

import (
	"context"

	"minemill/ai"
	"minemill/game/morris/reason"
	"minemill/game/play"
	"minemill/morris"
)

// Verdict is the ruling on a move, with its reason.
type Verdict struct {
	Ruling
	Before *morris.Game
	Move   morris.Move
	// Why is the reason for a right move. For a wrong one its line is the refutation.
	Why reason.Reason
	// Standing is what the move leads to, in a retry.
	Standing ai.Standing
}

// Next returns the stage that the move leads to.
func (v Verdict) Next() play.Stage {
	switch {
	case v.Flaw != NoFlaw:
		return play.Refuted
	case v.Replies:
		return play.Waiting
	}
	return play.Solved
}

// referee judges moves at one point of a task, and may do so in the background.
type referee struct {
	task    Task
	game    *morris.Game
	left    int
	analyst *ai.Analyst
	finder  reason.Finder
}

func (r referee) verdict(ctx context.Context, m morris.Move) Verdict {
	v := Verdict{Before: r.game, Move: m}
	p := r.game.Position()
	if r.task.Retry != nil {
		r.compare(ctx, &v)
	} else {
		v.Ruling = Judge(ctx, r.task, p, m, r.left)
	}
	switch {
	case v.Flaw == NoFlaw:
		v.Why = r.explain(ctx, m)
	case v.Flaw == Loses && v.Replies:
		lost := ai.Standing{Result: morris.BlackWins, Exact: true, WinIn: v.LostIn, Score: -1}
		v.Why.Line = r.finder.Refute(ctx, p, lost, m, v.Reply)
	}
	return v
}

// compare rules on the move of a retry. The analyst sees the whole game, and so
// its repetitions. It fails on a legal move only when the verdict is no longer wanted.
func (r referee) compare(ctx context.Context, v *Verdict) {
	retry, p := r.task.Retry, r.game.Position()
	value, err := r.analyst.Value(ctx, r.game, v.Move)
	v.Standing = value.Standing
	// The review had hindsight, so a short search does not overrule it on the two moves that it named.
	if err != nil || v.Move == retry.Better {
		return
	}
	if v.Move != retry.Played {
		goal, err := r.analyst.Value(ctx, r.game, retry.Better)
		if err != nil || value.Slip.Kind == ai.NoSlip && !reason.IsWorse(p.Turn(), value.Standing, goal.Standing) {
			return
		}
	}
	line := r.finder.OfValue(ctx, p, value)
	v.Ruling = Ruling{Flaw: Worse, Reply: line.Reply(), Replies: len(line.Moves) > 1}
	v.Why.Line = line
}

func (r referee) hint(ctx context.Context) (Hint, error) {
	if retry := r.task.Retry; retry != nil {
		return Hint{retry.Better, r.explain(ctx, retry.Better)}, nil
	}
	moves, err := Answers(ctx, r.task, r.game.Position(), r.left)
	if len(moves) == 0 {
		return Hint{}, err
	}
	return Hint{moves[0], r.explain(ctx, moves[0])}, nil
}

// explain returns why a right move does the task. Whatever else the move may do is left out.
func (r referee) explain(ctx context.Context, m morris.Move) reason.Reason {
	switch p := r.game.Position(); {
	case r.task.Do == Play:
		return reason.Reason{}
	case r.task.Do == Crossing:
		return reason.Reason{Explanation: ai.Explanation{Motive: ai.TakesCrossing, Points: m.To.Set()}}
	case r.task.Do == Hold, r.task.Retry != nil:
		return r.finder.OfMove(ctx, p, m)
	default:
		return reason.Reason{Explanation: reason.Tactic(p, m)}
	}
}
