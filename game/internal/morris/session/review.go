package session

import (
	"context"

	"minemill/ai"
	"minemill/game/internal/job"
	"minemill/game/internal/morris/reason"
	"minemill/morris"
)

// Review is a record to step through while the verdicts on its moves come
// in. Positions count from 0, and position n is the one after the nth move.
type Review struct {
	record    morris.Record
	positions []morris.Position
	outcome   morris.Outcome
	endsAt    int // the position at which the rules end the game, or else the last
	at        int

	hints    hinter
	work     job.Job[struct{}]
	incoming chan Verdict
	verdicts []*Verdict // by move; nil until judged
	judged   int
	decisive int
}

// Verdict is the judgement of a move and, unless its grade is OK, the reason.
type Verdict struct {
	ai.Verdict
	Why reason.Mistake
}

// NewReview starts on a record, at its last position. tables may be nil.
func NewReview(record morris.Record, tables ai.Tables) *Review {
	n, game := len(record.Moves), record.Game()
	r := &Review{
		record: record, positions: record.Positions(), outcome: game.Outcome(), endsAt: game.Len(), at: n,
		hints: newHinter(tables), incoming: make(chan Verdict, n), verdicts: make([]*Verdict, n),
	}
	if n == 0 {
		r.AskHint()
		return r
	}
	analyst, incoming := r.hints.analyst, r.incoming
	r.work.Start(func(ctx context.Context) (struct{}, error) {
		judge(ctx, analyst, record, incoming)
		return struct{}{}, nil
	})
	return r
}

// judge sends a verdict on every move of a record, from the last to the first.
func judge(ctx context.Context, analyst *ai.Analyst, record morris.Record, verdicts chan<- Verdict) {
	type played struct {
		position morris.Position
		move     morris.Move
	}
	finder, positions := reason.NewFinder(analyst), record.Positions()
	reasons := map[played]reason.Mistake{} // long records go round in circles
	var bestReply morris.Move
	for v := range analyst.Review(ctx, record) {
		if v.Grade == ai.OK {
			verdicts <- Verdict{Verdict: v}
			bestReply = v.Move
			continue
		}
		key := played{positions[v.Index], v.Move}
		if _, known := reasons[key]; !known {
			reasons[key] = finder.OfMistake(ctx, key.position, v, bestReply)
		}
		verdicts <- Verdict{v, reasons[key]}
		bestReply = v.Better
	}
}

// Update takes in what the background has found, and says what that was.
func (r *Review) Update() (verdicts, hint bool) {
	r.work.Poll(func(struct{}, error) {})
	for range len(r.incoming) {
		v := <-r.incoming
		r.verdicts[v.Index], verdicts = &v, true
		r.judged++
		if v.Decisive {
			r.decisive = v.Index + 1
		}
	}
	return verdicts, r.hints.poll()
}

// Close stops all work in the background.
func (r *Review) Close() {
	r.work.Cancel()
	r.hints.forget()
}

// Record returns the record.
func (r *Review) Record() morris.Record { return r.record }

// Len returns the number of moves.
func (r *Review) Len() int { return len(r.record.Moves) }

// Judged returns the number of moves that have their verdict.
func (r *Review) Judged() int { return r.judged }

// At returns the number of the position that is shown.
func (r *Review) At() int { return r.at }

// GoTo shows position n, or the nearest that there is.
func (r *Review) GoTo(n int) {
	if n = min(max(n, 0), r.Len()); n != r.at {
		r.at = n
		r.hints.forget()
	}
}

// Position returns position n.
func (r *Review) Position(n int) morris.Position { return r.positions[n] }

// View returns what the board shows: the best move if it has been asked for,
// and else after a mistake the better move and the reply that refutes it.
func (r *Review) View() View {
	v := ViewAt(r.positions[r.at])
	if r.at > 0 {
		v = ViewAfter(r.positions[r.at-1], r.record.Moves[r.at-1])
	}
	if hint := r.hints.hint; hint.Found {
		v.Hint = hint.Move
	} else if verdict, ok := r.Verdict(r.at); ok {
		v.Hint, v.Reply = verdict.Better, verdict.Why.Refutation.Reply()
	}
	return v
}

// Line returns the line behind what View shows. It may be empty.
func (r *Review) Line() reason.Line {
	if hint := r.hints.hint; hint.Found {
		return hint.Why.Line
	}
	verdict, _ := r.Verdict(r.at)
	return verdict.Why.Refutation
}

// Pick does nothing: a review's moves are those of its record.
func (r *Review) Pick(morris.Point) Step { return Step{} }

// Put does nothing, like Pick.
func (r *Review) Put(morris.Point) Step { return Step{} }

// TakeBack does nothing, like Pick.
func (r *Review) TakeBack() Step { return Step{} }

// Outcome returns how the game stands by the rules in the position shown.
func (r *Review) Outcome() morris.Outcome {
	if r.at == r.endsAt {
		return r.outcome
	}
	return r.positions[r.at].Outcome()
}

// Verdict returns the verdict on the move that led to position n, once there is one.
func (r *Review) Verdict(n int) (Verdict, bool) {
	if n < 1 || n > r.Len() || r.verdicts[n-1] == nil {
		return Verdict{}, false
	}
	return *r.verdicts[n-1], true
}

// Standing returns how position n stands, once that is known.
func (r *Review) Standing(n int) (ai.Standing, bool) {
	if v, ok := r.Verdict(n + 1); ok {
		return v.Before, true
	}
	if v, ok := r.Verdict(n); ok {
		return v.After, true
	}
	return r.hints.hint.Standing, n == r.at && r.hints.hint.Found
}

// Decisive returns the position after the move that lost the game, if one did.
func (r *Review) Decisive() (n int, ok bool) { return r.decisive, r.decisive > 0 }

// Decided reports whether the game was won, by the rules or as its record states.
func (r *Review) Decided() bool {
	_, byRules := r.outcome.Result.Winner()
	_, stated := r.record.Stated.Winner()
	return byRules || stated
}

// NextMistake returns the position after the next mistake or blunder, going round
// from the end to the start.
func (r *Review) NextMistake() (n int, ok bool) {
	for i := range r.Len() {
		n := (r.at+i)%r.Len() + 1
		if v, ok := r.Verdict(n); ok && v.Grade != ai.OK {
			return n, true
		}
	}
	return 0, false
}

// gameSoFar returns the game up to the position shown. Past a third repetition
// there is no such game, so that one starts afresh from the position.
func (r *Review) gameSoFar() *morris.Game {
	if r.outcome.Over() && r.at >= r.endsAt {
		return morris.NewGame(r.positions[r.at])
	}
	return morris.Record{Start: r.record.Start, Moves: r.record.Moves[:r.at]}.Game()
}

// CanPlayOn reports whether the position shown has a move.
func (r *Review) CanPlayOn() bool { return !r.positions[r.at].Outcome().Over() }

// SoFar returns the record to play on from the position shown.
func (r *Review) SoFar() morris.Record { return r.gameSoFar().Record() }

// AskHint looks for the best move in the position shown.
func (r *Review) AskHint() {
	if r.CanPlayOn() {
		r.hints.ask(r.gameSoFar(), NewTurn(r.positions[r.at]))
	}
}

// Hint returns the best move in the position shown.
func (r *Review) Hint() Hint { return r.hints.hint }
