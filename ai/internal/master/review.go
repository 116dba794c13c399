package master

import (
	"context"
	"iter"
	"slices"
	"sync"
	"time"

	"minemill/ai/internal/network"
	"minemill/ai/internal/search"
	"minemill/morris"
)

// Judgement compares a move with the best of the others.
type Judgement struct {
	Played Evaluation // of the move
	Best   Evaluation // of the position
	Other  morris.Move
	// Exact is whether it is known that the move did, or did not, give up value.
	Exact bool
}

// Loses reports whether the move walks into a loss.
func (j Judgement) Loses() bool { return j.Played.Value < 0 && j.Best.Value >= 0 }

// clearAdvantage is a lead whose loss is worth a remark: one chance in three of a win.
const clearAdvantage = network.Nat * 7 / 10

// GivesUp reports whether the move gives up a win or a clear edge.
func (j Judgement) GivesUp() bool {
	if j.Best.Value > j.Played.Value && (j.Exact || j.Best.Score-j.Played.Score >= advantage) {
		return true
	}
	return j.Best.Value == 0 && j.Best.Score >= clearAdvantage && j.Played.Score < advantage
}

// Step is the judgement of one move of a game.
type Step struct {
	Judgement
	Index    int
	After    Evaluation // of the position that the move leads to
	Decisive bool       // it lost the game for good
}

// Review judges the moves between the positions, last first, until ctx is done.
// It holds the lock only while it thinks.
func (e *Engine) Review(ctx context.Context, positions []morris.Position, moves []morris.Move, allowed time.Duration, lock sync.Locker) iter.Seq[Step] {
	type turn struct {
		position morris.Position
		move     morris.Move
	}
	return func(yield func(Step) bool) {
		if len(moves) == 0 {
			return
		}
		lock.Lock()
		after := e.assess(ctx, positions[len(moves)], allowed)
		lock.Unlock()
		lostSince := after.Value != 0
		judged := map[turn]Judgement{} // long records go round in circles
		for i, move := range slices.Backward(moves) {
			j, ok := judged[turn{positions[i], move}]
			if !ok {
				lock.Lock()
				j = e.judge(ctx, positions[i], move, after, allowed)
				lock.Unlock()
				judged[turn{positions[i], move}] = j
			}
			if ctx.Err() != nil || !yield(Step{j, i, after, lostSince && j.Loses()}) {
				return
			}
			after, lostSince = j.Best, lostSince && !j.Loses() && j.Best.Value != 0
		}
	}
}

// assess returns the evaluation of a position that no move is played from.
func (e *Engine) assess(ctx context.Context, p morris.Position, allowed time.Duration) Evaluation {
	if p.Outcome().Over() {
		return final(p)
	}
	_, eval := e.Analyse(ctx, morris.NewGame(p), allowed)
	return eval
}

// judge judges a move, given the evaluation of the position after it. Going through
// a game backwards thus searches only the moves that were not played, and knows
// with hindsight where the played ones led. Repetition is left aside.
func (e *Engine) judge(ctx context.Context, p morris.Position, played morris.Move, after Evaluation, allowed time.Duration) Judgement {
	timer := e.begin(ctx, allowed)
	j := Judgement{Played: after.toMover(), Best: after.toMover(), Exact: true}
	others := slices.DeleteFunc(p.AppendMoves(nil), func(m morris.Move) bool { return m == played })
	value, known := e.value(p)
	if len(others) == 0 || j.Played.Exact && (j.Played.Value > 0 || known && j.Played.Value == value) {
		return j
	}

	move, other := e.best(search.Request{Position: p, Moves: others, Timer: timer, Until: 1, Enough: stopWhenClear(timer, j.Played)})
	j.Other = move
	if other.Value > j.Played.Value || other.Value == j.Played.Value && other.Score > j.Played.Score {
		j.Best = other
	}
	j.Exact = j.Played.Exact && other.Exact
	j.Best.Exact = j.Exact || j.Best.Exact && j.Best.Value > 0
	if known {
		j.Best, j.Exact = j.Best.known(value), j.Played.Exact || value < 0
		// An estimate yields to what is known: no move is worth more than its
		// position, and in a won one the move that looks best is taken to win.
		if value < 0 || j.Played.Value > value || value > 0 && !j.Exact && j.Played.Score >= other.Score {
			j.Played = j.Best
		}
	}
	return j
}

// stopWhenClear returns a test of whether the search of the other moves may stop. It
// saves the time for where a verdict, or the position's value, hangs in the balance.
func stopWhenClear(timer *search.Timer, played Evaluation) func(search.Result) bool {
	return func(a search.Result) bool {
		other := estimated(a.Lines[0].Score)
		best := abs(max(other.Score, played.Score))
		switch {
		case best > advantage && best < 3*likelyWin:
			return timer.Spent() > 0.6
		case other.Value > played.Value:
			return timer.Spent() > 0.3
		}
		return timer.Spent() > 0.03
	}
}
