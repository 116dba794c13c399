package learn

import (
	"context"
	"time"

	"minemill/ai"
	"minemill/game/morris/reason"
	"minemill/game/morris/session"
	"minemill/game/play"
	"minemill/game/play/job"
	"minemill/morris"
)

// ReplyDelay is how long the player's move stands before the opponent's.
const ReplyDelay = 650 * time.Millisecond

// News is what has just happened.
type News int

// The news.
const (
	NoNews  News = iota
	Wrong        // the move has a flaw
	Right        // it has done the task
	Replied      // the opponent has moved, and the task may be done
	Hinted
)

// Attempt is a Morris task being tried. A wrong move that has a refutation stands
// on the board until it is taken back.
type Attempt struct {
	play.Attempt[Verdict]
	analyst *ai.Analyst
	finder  reason.Finder
	task    Task
	game    *morris.Game
	turn    session.Turn
	left    int
	due     time.Time // when the opponent replies
	hint    Hint
	seeking job.Job[Hint]
}

// Hint is a right move, and why.
type Hint struct {
	Move morris.Move
	Why  reason.Reason
}

// NewAttempt returns an attempt that waits for its first task. tables may be nil.
func NewAttempt(tables ai.Tables) *Attempt {
	return &Attempt{analyst: ai.NewAnalyst(tables), finder: reason.NewFinder(tables)}
}

// Begin sets the next task. It fails if the task's position is impossible.
func (a *Attempt) Begin(task Task) error {
	a.Close()
	if task.SetsUp() {
		game, err := task.Game()
		if err != nil {
			return err
		}
		a.game = game
	}
	*a = Attempt{analyst: a.analyst, finder: a.finder, task: task, game: a.game, left: task.Within}
	a.beginTurn()
	return nil
}

func (a *Attempt) beginTurn() {
	a.Resume()
	a.turn = session.NewTurn(a.game.Position())
}

// Close stops the engine.
func (a *Attempt) Close() {
	a.Reset()
	a.seeking.Cancel()
}

// Task returns the task in hand.
func (a *Attempt) Task() Task { return a.task }

// Game returns the game as it stands, to look at.
func (a *Attempt) Game() *morris.Game { return a.game }

// Side returns the player's side.
func (a *Attempt) Side() morris.Side { return a.turn.Position().Turn() }

// Left returns the moves left for a Win.
func (a *Attempt) Left() int { return a.left }

// View returns what the board shows.
func (a *Attempt) View() session.View {
	v := session.ViewOf(a.game)
	if a.Stage() == play.Trying {
		v.Hint = a.hint.Move
		v = v.During(a.turn)
		if v.Takeable == 0 {
			v.Marked = a.task.Mark.Points
		}
		return v
	}
	v.Player, v.Waiting = a.Side(), true
	if a.Stage() == play.Refuted {
		v.Reply = a.Verdict().Reply
	}
	return v
}

// Why returns the reason for the hint or, once a move is judged, for that move.
func (a *Attempt) Why() reason.Reason {
	switch a.Stage() {
	case play.Trying:
		return a.hint.Why
	case play.Waiting:
		return reason.Reason{}
	}
	return a.Verdict().Why
}

// Pick acts on a point as a click does. With a wrong move on the board it is the
// next try, which is not blamed for having been aimed at what was shown.
func (a *Attempt) Pick(p morris.Point) session.Step {
	if a.Stage() != play.Refuted {
		return a.act(a.turn.Pick, p)
	}
	takenBack := a.TakeBack()
	step := a.act(a.turn.Pick, p)
	if step.Kind == session.Refused {
		return takenBack
	}
	return step
}

// Put is Pick for the end of a drag.
func (a *Attempt) Put(p morris.Point) session.Step { return a.act(a.turn.Put, p) }

func (a *Attempt) act(do func(morris.Point) session.Step, p morris.Point) session.Step {
	if a.Stage() != play.Trying {
		return session.Step{}
	}
	step := do(p)
	if step.Kind != session.Moved {
		return step
	}
	referee := a.referee()
	if err := a.game.Play(step.Move); err != nil {
		return session.Step{Kind: session.Refused, Point: p, Refusal: session.Ended}
	}
	a.hint = Hint{}
	a.seeking.Cancel()
	a.Judge(func(ctx context.Context) Verdict { return referee.verdict(ctx, step.Move) })
	return step
}

func (a *Attempt) referee() referee {
	return referee{a.task, a.game.Clone(), a.left, a.analyst, a.finder}
}

// CanTakeBack reports whether a wrong move, or a part of a move, is on the board.
func (a *Attempt) CanTakeBack() bool {
	return a.Stage() == play.Refuted || a.Stage() == play.Trying && a.turn != session.NewTurn(a.game.Position())
}

// TakeBack takes a wrong move, or a part of a move, off the board.
func (a *Attempt) TakeBack() session.Step {
	if !a.CanTakeBack() {
		return session.Step{}
	}
	kind := session.TakenBack
	if a.Stage() == play.Refuted {
		a.game.Undo()
	} else if a.turn.Selected() != morris.NoPoint {
		kind = session.Deselected
	}
	a.beginTurn()
	return session.Step{Kind: kind}
}

// AskHint starts the search for a right move.
func (a *Attempt) AskHint() {
	a.TakeBack()
	if a.Stage() == play.Trying {
		a.seeking.Start(a.referee().hint)
	}
}

// Hint returns the right move that has been asked for.
func (a *Attempt) Hint() Hint { return a.hint }

// Update takes in the engine's answers, and plays the opponent's move when it is due.
func (a *Attempt) Update(now time.Time) News {
	sought := a.seeking.Poll(func(hint Hint, _ error) { a.hint = hint })
	judged := a.Poll()
	switch {
	case sought && a.hint.Move != morris.Move{}:
		a.NoteHint()
		return Hinted
	case judged && a.Done():
		return Right
	case judged && a.Stage() == play.Refuted:
		if !a.Verdict().Replies {
			a.TakeBack()
		}
		return Wrong
	case judged:
		a.due = now.Add(ReplyDelay)
	case a.Stage() == play.Waiting && !a.Judging() && !now.Before(a.due):
		a.reply()
		return Replied
	}
	return NoNews
}

func (a *Attempt) reply() {
	if err := a.game.Play(a.Verdict().Reply); err != nil || a.task.Do != Win {
		a.Solve()
		return
	}
	a.left--
	a.beginTurn()
}
