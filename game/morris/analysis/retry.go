package analysis

import (
	"context"

	"minemill/ai"
	"minemill/game/morris/reason"
	"minemill/game/morris/session"
	"minemill/game/play/job"
	"minemill/morris"
)

// Stage is how far a retry has come.
type Stage int

// The stages.
const (
	Choosing Stage = iota
	Judging
	Refuted // a wrong try stands on the board
	Solved
)

// Retry is the position before a mistake, for the side that made it to try again.
// Any move is right that does as well as the better one.
type Retry struct {
	game           *morris.Game // up to the mistake
	played, better morris.Move
	turn           session.Turn
	stage          Stage
	hinted         bool
	slips          int

	analyst *ai.Analyst
	judging job.Job[Answer]
	answer  Answer
}

// Answer is what is made of a try.
type Answer struct {
	ai.MoveValue
	Right bool
	// Why is the reason for a right move. For a wrong one its line is the refutation.
	Why reason.Reason
}

// NewRetry sets the position at the end of a game, in which played was a mistake.
// tables may be nil.
func NewRetry(game *morris.Game, played, better morris.Move, tables ai.Tables) *Retry {
	return &Retry{game: game, played: played, better: better, turn: session.NewTurn(game.Position()), analyst: ai.NewAnalyst(tables)}
}

// Close stops the judging.
func (r *Retry) Close() { r.judging.Cancel() }

// Stage returns how far the retry has come.
func (r *Retry) Stage() Stage { return r.stage }

// Side returns the player's side.
func (r *Retry) Side() morris.Side { return r.game.Position().Turn() }

// Played returns the mistake.
func (r *Retry) Played() morris.Move { return r.played }

// Answer returns the latest try, and once it is judged what was made of it.
func (r *Retry) Answer() Answer { return r.answer }

// Unaided reports whether there has been no wrong try and no hint.
func (r *Retry) Unaided() bool { return r.slips == 0 && !r.hinted }

// Record returns the game with the right move, once that is found.
func (r *Retry) Record() morris.Record {
	record := r.game.Record()
	if r.stage == Solved {
		record.Moves = append(record.Moves, r.answer.Move)
	}
	return record
}

// ShowHint shows the better move, and returns it.
func (r *Retry) ShowHint() morris.Move {
	r.TakeBack()
	r.hinted = true
	return r.better
}

// Hint returns the better move, if it has been asked for.
func (r *Retry) Hint() (morris.Move, bool) { return r.better, r.hinted }

// View returns what the board shows.
func (r *Retry) View() session.View {
	if r.stage == Choosing {
		v := session.ViewOf(r.game)
		if r.hinted {
			v.Hint = r.better
		}
		return v.During(r.turn)
	}
	v := session.ViewAfter(r.game.Position(), r.answer.Move)
	v.Player, v.Waiting = r.Side(), true
	if r.stage == Refuted {
		v.Reply = r.answer.Why.Line.Reply()
	}
	return v
}

// Pick acts on a point as a click does. With a wrong try on the board it takes
// that back, since it was aimed at another position.
func (r *Retry) Pick(p morris.Point) session.Step {
	if r.stage == Refuted {
		return r.TakeBack()
	}
	return r.step(p, r.turn.Pick)
}

// Put acts on a point as the end of a drag does.
func (r *Retry) Put(p morris.Point) session.Step { return r.step(p, r.turn.Put) }

func (r *Retry) step(p morris.Point, act func(morris.Point) session.Step) session.Step {
	if r.stage != Choosing {
		return session.Step{}
	}
	step := act(p)
	if step.Kind == session.Moved {
		r.stage, r.answer = Judging, Answer{MoveValue: ai.MoveValue{Move: step.Move}}
		try := try{r.analyst, r.game.Clone(), r.played, r.better, step.Move}
		r.judging.Start(try.judge)
	}
	return step
}

// TakeBack takes a wrong try, or a part of a move, off the board.
func (r *Retry) TakeBack() session.Step {
	_, taking := r.turn.Pending()
	switch {
	case r.turn.Deselect():
		return session.Step{Kind: session.Deselected}
	case r.stage != Refuted && !taking:
		return session.Step{}
	}
	r.stage, r.turn = Choosing, session.NewTurn(r.game.Position())
	return session.Step{Kind: session.TakenBack}
}

// Update reports whether a try has just been judged.
func (r *Retry) Update() bool {
	// A legal move fails only when the job is cancelled, and then no answer comes.
	return r.judging.Poll(func(answer Answer, _ error) {
		if r.answer, r.stage = answer, Solved; !answer.Right {
			r.stage = Refuted
			r.slips++
		}
	})
}

type try struct {
	analyst              *ai.Analyst
	game                 *morris.Game
	played, better, move morris.Move
}

func (t try) judge(ctx context.Context) (Answer, error) {
	p := t.game.Position()
	value, err := t.analyst.Value(ctx, t.game, t.move)
	if err != nil {
		return Answer{}, err
	}
	// The review had hindsight, so a short search does not overrule it on the two moves that it named.
	answer := Answer{MoveValue: value, Right: t.move == t.better}
	if t.move != t.better && t.move != t.played {
		goal, err := t.analyst.Value(ctx, t.game, t.better)
		if err != nil {
			return Answer{}, err
		}
		answer.Right = !reason.IsWorse(p.Turn(), value.Standing, goal.Standing)
	}
	if answer.Right {
		answer.Why = reason.NewFinder(t.analyst).OfMove(ctx, p, t.move)
	} else {
		answer.Why.Line = reason.Refutation(p, value)
	}
	return answer, nil
}
