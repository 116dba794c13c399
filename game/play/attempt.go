package play

import (
	"context"

	"minemill/game/play/job"
)

// Stage is how far an attempt has come.
type Stage int

// The stages.
const (
	Trying  Stage = iota // the player is to move
	Waiting              // the move is being judged, or the reply to it is on its way
	Refuted              // the move was wrong, and the player is shown why
	Solved
)

// Verdict is what a game makes of a move.
type Verdict interface {
	// Next returns the stage that the move leads to.
	Next() Stage
}

// Attempt is a player's way through one task, in any game: a move is tried,
// judged and perhaps refuted, until the task is solved. The zero value is at the start.
type Attempt[V Verdict] struct {
	stage   Stage
	verdict V
	judging job.Job[V]
	hinted  bool
	missed  bool
}

// Stage returns how far the attempt has come.
func (a *Attempt[V]) Stage() Stage { return a.stage }

// Done reports whether the task is solved.
func (a *Attempt[V]) Done() bool { return a.stage == Solved }

// Verdict returns the verdict on the last move that was judged.
func (a *Attempt[V]) Verdict() V { return a.verdict }

// Rule takes a verdict that needed no waiting.
func (a *Attempt[V]) Rule(verdict V) {
	a.verdict = verdict
	a.stage = verdict.Next()
	a.missed = a.missed || a.stage == Refuted
}

// Judge has a move judged in the background. Poll takes the verdict.
func (a *Attempt[V]) Judge(judge func(context.Context) V) {
	a.stage = Waiting
	a.judging.Start(func(ctx context.Context) (V, error) { return judge(ctx), nil })
}

// Judging reports whether a verdict is still to come.
func (a *Attempt[V]) Judging() bool { return a.judging.Running() }

// Poll takes the verdict if it has come, and reports whether it had.
func (a *Attempt[V]) Poll() bool {
	return a.judging.Poll(func(verdict V, _ error) { a.Rule(verdict) })
}

// Resume gives the player the move again, after a refutation or a reply.
func (a *Attempt[V]) Resume() { a.stage = Trying }

// Solve ends the attempt on something other than a verdict.
func (a *Attempt[V]) Solve() { a.stage = Solved }

// NoteHint records that a hint has given the answer away.
func (a *Attempt[V]) NoteHint() { a.hinted = true }

// Hinted reports whether a hint has given the answer away.
func (a *Attempt[V]) Hinted() bool { return a.hinted }

// Unaided reports whether there has been no hint and no wrong move.
func (a *Attempt[V]) Unaided() bool { return !a.hinted && !a.missed }

// Reset goes back to the start, and drops a verdict that is still to come.
func (a *Attempt[V]) Reset() {
	a.judging.Cancel()
	*a = Attempt[V]{}
}
