// Package exercise plays the Morris tasks of lessons and puzzles. The engine says
// whether a move is right.
package exercise

import (
	"context"
	"time"

	"minemill/game/internal/job"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/morris/session"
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
	task  lesson.MorrisTask
	game  *morris.Game
	turn  session.Turn
	stage Stage
	left  int

	tried   morris.Move
	ruling  Ruling
	judging job.Job[Ruling]
	due     time.Time // when Black replies
	answers []morris.Move
	seeking job.Job[[]morris.Move]
}

// Begin sets the next task. It fails if the task's position is impossible.
func (m *Attempt) Begin(task lesson.MorrisTask) (err error) {
	m.Close()
	game := m.game
	if task.SetsUp() {
		if game, err = task.Game(); err != nil {
			return err
		}
	}
	*m = Attempt{task: task, game: game, left: task.Within}
	m.choose()
	return nil
}

func (m *Attempt) choose() { m.stage, m.turn = Choosing, session.NewTurn(m.game.Position()) }

// Close stops the engine.
func (m *Attempt) Close() {
	m.judging.Cancel()
	m.seeking.Cancel()
}

// Task returns the task in hand.
func (m *Attempt) Task() lesson.MorrisTask { return m.task }

// Game returns the game as it stands, to look at.
func (m *Attempt) Game() *morris.Game { return m.game }

// Turn returns the player's move as far as it has come.
func (m *Attempt) Turn() session.Turn { return m.turn }

// Stage returns how far the try has come.
func (m *Attempt) Stage() Stage { return m.stage }

// Left returns the moves left for a Win.
func (m *Attempt) Left() int { return m.left }

// Tried returns the player's last move, and what was made of it.
func (m *Attempt) Tried() (morris.Move, Ruling) { return m.tried, m.ruling }

// Pick acts on a point as a click does.
func (m *Attempt) Pick(p morris.Point) session.Step { return m.act(m.turn.Pick, p) }

// Put is Pick for the end of a drag.
func (m *Attempt) Put(p morris.Point) session.Step { return m.act(m.turn.Put, p) }

func (m *Attempt) act(do func(morris.Point) session.Step, p morris.Point) session.Step {
	if m.stage != Choosing {
		return session.Step{Kind: session.Refused, Point: p, Refusal: session.NotYourTurn}
	}
	step := do(p)
	task, before, left := m.task, m.game.Position(), m.left
	if step.Kind == session.Moved && m.game.Play(step.Move) == nil {
		m.stage, m.tried, m.answers = Waiting, step.Move, nil
		m.seeking.Cancel()
		m.judging.Start(func(ctx context.Context) (Ruling, error) { return Judge(ctx, task, before, step.Move, left), nil })
	}
	return step
}

// CanTakeBack reports whether a wrong move, or a part of a move, is on the board.
func (m *Attempt) CanTakeBack() bool {
	return m.stage == Missed || m.stage == Choosing && m.turn != session.NewTurn(m.game.Position())
}

// TakeBack takes a wrong move, or a part of a move, off the board.
func (m *Attempt) TakeBack() {
	if !m.CanTakeBack() {
		return
	}
	if m.stage == Missed {
		m.game.Undo()
	}
	m.choose()
}

// AskHint starts the search for a right move.
func (m *Attempt) AskHint() {
	if m.TakeBack(); m.stage == Choosing {
		task, p, left := m.task, m.game.Position(), m.left
		m.seeking.Start(func(ctx context.Context) ([]morris.Move, error) { return Answers(ctx, task, p, left) })
	}
}

// Hint returns the right move that has been asked for.
func (m *Attempt) Hint() (move morris.Move, ok bool) {
	if len(m.answers) == 0 {
		return move, false
	}
	return m.answers[0], true
}

// Update takes in the engine's answers, and plays Black's move when it is due.
func (m *Attempt) Update(now time.Time) News {
	switch {
	case m.seeking.Poll(func(moves []morris.Move, _ error) { m.answers = moves }):
		return Hinted
	case m.judging.Poll(func(r Ruling, _ error) { m.ruling, m.due = r, now.Add(ReplyDelay) }):
		return m.judged()
	case m.stage != Waiting || m.judging.Running() || now.Before(m.due):
		return NoNews
	}
	m.stage = Solved
	if m.game.Play(m.ruling.Reply) == nil && m.task.Do == lesson.Win {
		m.left--
		m.choose()
	}
	return Replied
}

func (m *Attempt) judged() News {
	switch {
	case m.ruling.Flaw != NoFlaw:
		if m.stage = Missed; !m.ruling.Replies {
			m.TakeBack()
		}
		return Wrong
	case m.ruling.Replies:
		return NoNews
	}
	m.stage = Solved
	return Right
}
