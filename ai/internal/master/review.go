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
		position  morris.Position
		move      morris.Move
		history   uint64
		movesLeft int
	}
	return func(yield func(Step) bool) {
		if len(moves) == 0 {
			return
		}
		histories := historiesOf(positions, moves)
		lock.Lock()
		after := e.assess(ctx, positions[len(moves)], histories[len(moves)], allowed)
		lock.Unlock()
		lostSince := after.Value != 0
		judged := map[turn]Judgement{} // long records go round in circles
		for i, move := range slices.Backward(moves) {
			if histories[i].After(move).Draws(positions[i+1]) && !positions[i+1].Outcome().Over() {
				after = exactly(0)
			}
			this := turn{positions[i], move, histories[i].Key(), histories[i].MovesLeft(positions[i])}
			j, ok := judged[this]
			if !ok {
				lock.Lock()
				j = e.judge(ctx, positions[i], histories[i], move, after, allowed)
				lock.Unlock()
				judged[this] = j
			}
			if ctx.Err() != nil || !yield(Step{j, i, after, lostSince && j.Loses()}) {
				return
			}
			after, lostSince = j.Best, lostSince && !j.Loses() && j.Best.Value != 0
		}
	}
}

// historiesOf returns the history at each position of a record. Where the record
// plays on after a draw, the count begins again.
func historiesOf(positions []morris.Position, moves []morris.Move) []search.History {
	histories, seen := make([]search.History, len(positions)), map[morris.Position]bool{positions[0]: true}
	for i, m := range moves {
		p, h := positions[i+1], histories[i].After(m)
		if h.Draws(p) {
			h = search.History{}
			clear(seen)
		} else if seen[p] {
			h.Twice = append(h.Twice, p)
		}
		histories[i+1], seen[p] = h, true
	}
	return histories
}

// assess returns the evaluation of a position that no move is played from.
func (e *Engine) assess(ctx context.Context, p morris.Position, h search.History, allowed time.Duration) Evaluation {
	if p.Outcome().Over() {
		return final(p)
	}
	_, eval := e.analyse(ctx, p, h, allowed)
	return eval
}

// judge judges a move, given the evaluation of the position after it. Going through
// a game backwards thus searches only the moves that were not played, and knows
// with hindsight where the played ones led.
func (e *Engine) judge(ctx context.Context, p morris.Position, h search.History, played morris.Move, after Evaluation, allowed time.Duration) Judgement {
	timer := e.begin(ctx, allowed)
	j := Judgement{Played: after.toMover(), Best: after.toMover(), Exact: true}
	others := slices.DeleteFunc(p.AppendMoves(nil), func(m morris.Move) bool { return m == played })
	looked, ok := e.lookUp(p, h)
	value, known := looked.Value, ok && looked.Exact
	if len(others) == 0 || j.Played.Exact && (j.Played.Value > 0 || known && j.Played.Value == value) {
		return j
	}

	move, other := e.best(search.Request{Position: p, Moves: others, History: h, Timer: timer, Until: 1, Enough: stopWhenClear(timer, j.Played)})
	j.Other = move
	if other.Value > j.Played.Value || other.Value == j.Played.Value && other.Score > j.Played.Score {
		j.Best = other
	}
	j.Exact = j.Played.Exact && other.Exact
	j.Best.Exact = j.Exact || j.Best.Exact && j.Best.Value > 0
	if known {
		j.Best, j.Exact = j.Best.corrected(looked), j.Played.Exact || value < 0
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
