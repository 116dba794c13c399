package learn

import (
	"context"
	"time"

	"minemill/ai"
	"minemill/game/morris/reason"
	"minemill/game/morris/session"
	"minemill/game/play/job"
	"minemill/morris"
)

// ReplyDelay is how long the player's move stands before Black's.
const ReplyDelay = 650 * time.Millisecond

// Stage is how far a try has come.
type Stage int

// The stages.
const (
	Choosing Stage = iota // the player is to move
	Waiting               // the move is being judged, or Black's is on its way
	Missed                // a wrong move stands on the board, to show its refutation
	Solved
)

// News is what has just happened.
type News int

// The news.
const (
	NoNews  News = iota
	Wrong        // the move has a flaw
	Right        // it has done the task
	Replied      // Black has moved, and the task may be done
	Hinted
)

// Attempt is a Morris task being tried. The player has White.
type Attempt struct {
	task  Task
	game  *morris.Game
	turn  session.Turn
	stage Stage
	left  int

	finder  reason.Finder
	tried   morris.Move
	verdict verdict
	judging job.Job[verdict]
	due     time.Time // when Black replies
	hint    Hint
	seeking job.Job[Hint]
}

// Hint is a right move, and why.
type Hint struct {
	Move morris.Move
	Why  reason.Reason
}

// verdict is a ruling with its reason.
type verdict struct {
	Ruling
	why reason.Reason
}

// NewAttempt returns an attempt that waits for its first task.
func NewAttempt() *Attempt { return &Attempt{finder: reason.NewFinder(ai.NewAnalyst(nil))} }

// Begin sets the next task. It fails if the task's position is impossible.
func (a *Attempt) Begin(task Task) (err error) {
	a.Close()
	game := a.game
	if task.SetsUp() {
		if game, err = task.Game(); err != nil {
			return err
		}
	}
	*a = Attempt{task: task, game: game, left: task.Within, finder: a.finder}
	a.choose()
	return nil
}

func (a *Attempt) choose() { a.stage, a.turn = Choosing, session.NewTurn(a.game.Position()) }

// Close stops the engine.
func (a *Attempt) Close() {
	a.judging.Cancel()
	a.seeking.Cancel()
}

// Task returns the task in hand.
func (a *Attempt) Task() Task { return a.task }

// Game returns the game as it stands, to look at.
func (a *Attempt) Game() *morris.Game { return a.game }

// Stage returns how far the try has come.
func (a *Attempt) Stage() Stage { return a.stage }

// Left returns the moves left for a Win.
func (a *Attempt) Left() int { return a.left }

// Tried returns the player's last move, and what was made of it.
func (a *Attempt) Tried() (morris.Move, Ruling) { return a.tried, a.verdict.Ruling }

// Judged returns the player's last move with its reason, once it has been judged.
func (a *Attempt) Judged() Hint { return Hint{a.tried, a.verdict.why} }

// View returns what the board shows.
func (a *Attempt) View() session.View {
	v := session.ViewOf(a.game)
	if a.stage == Choosing {
		v.Hint = a.hint.Move
		v = v.During(a.turn)
		if v.Takeable == 0 {
			v.Marked = a.task.Mark.Points
		}
		return v
	}
	v.Player, v.Waiting = morris.White, true
	if a.stage == Missed {
		v.Reply = a.verdict.Reply
	}
	return v
}

// Why returns the reason for the hint or, once a move is judged, for that move.
// After a wrong move its line is the refutation.
func (a *Attempt) Why() reason.Reason {
	switch a.stage {
	case Choosing:
		return a.hint.Why
	case Waiting:
		return reason.Reason{}
	}
	return a.verdict.why
}

// Pick acts on a point as a click does. With a wrong move on the board it is the
// next try, which is not blamed for having been aimed at what was shown.
func (a *Attempt) Pick(p morris.Point) session.Step {
	if a.stage != Missed {
		return a.act(a.turn.Pick, p)
	}
	takenBack := a.TakeBack()
	if step := a.act(a.turn.Pick, p); step.Kind != session.Refused {
		return step
	}
	return takenBack
}

// Put is Pick for the end of a drag.
func (a *Attempt) Put(p morris.Point) session.Step { return a.act(a.turn.Put, p) }

func (a *Attempt) act(do func(morris.Point) session.Step, p morris.Point) session.Step {
	if a.stage != Choosing {
		return session.Step{}
	}
	step := do(p)
	task, before, left, finder := a.task, a.game.Position(), a.left, a.finder
	if step.Kind == session.Moved && a.game.Play(step.Move) == nil {
		a.stage, a.tried, a.hint = Waiting, step.Move, Hint{}
		a.seeking.Cancel()
		a.judging.Start(func(ctx context.Context) (verdict, error) {
			ruling := Judge(ctx, task, before, step.Move, left)
			if ruling.Flaw == NoFlaw {
				return verdict{ruling, Explain(ctx, finder, task, before, step.Move)}, nil
			}
			return verdict{ruling, reason.Reason{Line: refutation(ctx, finder, before, step.Move, ruling)}}, nil
		})
	}
	return step
}

// CanTakeBack reports whether a wrong move, or a part of a move, is on the board.
func (a *Attempt) CanTakeBack() bool {
	return a.stage == Missed || a.stage == Choosing && a.turn != session.NewTurn(a.game.Position())
}

// TakeBack takes a wrong move, or a part of a move, off the board.
func (a *Attempt) TakeBack() session.Step {
	switch {
	case !a.CanTakeBack():
		return session.Step{}
	case a.stage == Missed:
		a.game.Undo()
	case a.turn.Deselect():
		return session.Step{Kind: session.Deselected}
	}
	a.choose()
	return session.Step{Kind: session.TakenBack}
}

// AskHint starts the search for a right move.
func (a *Attempt) AskHint() {
	a.TakeBack()
	if a.stage != Choosing {
		return
	}
	task, p, left, finder := a.task, a.game.Position(), a.left, a.finder
	a.seeking.Start(func(ctx context.Context) (Hint, error) {
		moves, err := Answers(ctx, task, p, left)
		if len(moves) == 0 {
			return Hint{}, err
		}
		return Hint{moves[0], Explain(ctx, finder, task, p, moves[0])}, nil
	})
}

// Hint returns the right move that has been asked for.
func (a *Attempt) Hint() (hint Hint, ok bool) { return a.hint, a.hint.Move != morris.Move{} }

// Update takes in the engine's answers, and plays Black's move when it is due.
func (a *Attempt) Update(now time.Time) News {
	switch {
	case a.seeking.Poll(func(hint Hint, _ error) { a.hint = hint }):
		return Hinted
	case a.judging.Poll(func(v verdict, _ error) { a.verdict, a.due = v, now.Add(ReplyDelay) }):
		return a.judged()
	case a.stage != Waiting || a.judging.Running() || now.Before(a.due):
		return NoNews
	}
	a.stage = Solved
	if a.game.Play(a.verdict.Reply) == nil && a.task.Do == Win {
		a.left--
		a.choose()
	}
	return Replied
}

func (a *Attempt) judged() News {
	switch {
	case a.verdict.Flaw != NoFlaw:
		a.stage = Missed
		if !a.verdict.Replies {
			a.TakeBack()
		}
		return Wrong
	case a.verdict.Replies:
		return NoNews
	}
	a.stage = Solved
	return Right
}
