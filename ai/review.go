package ai

import (
	"context"
	"iter"
	"slices"

	"minemill/ai/search"
	"minemill/morris"
)

// Grade is how good a move was.
type Grade uint8

// The grades, best first.
const (
	OK      Grade = iota
	Mistake       // gives up a win or a clear edge, or is a slip in a lost position
	Blunder       // walks into a loss
)

// String returns "ok", "mistake" or "blunder".
func (g Grade) String() string {
	switch g {
	case Mistake:
		return "mistake"
	case Blunder:
		return "blunder"
	}
	return "ok"
}

// Verdict is the judgement of one move of a game.
type Verdict struct {
	Index  int // of the move in the record, from 0
	Move   morris.Move
	Grade  Grade
	Better morris.Move // unless the grade is OK
	// Slip is what is plainly wrong with the move, if anything, unless the grade is OK.
	Slip Slip
	// Lost is whether the mover stood lost before the move, proved or estimated.
	// An OK move then deserves no praise.
	Lost bool
	// Exact is whether the grade is known to be right, and not an estimate.
	Exact bool
	// Decisive marks the move that lost the game: the last blunder of the side
	// that stands lost at the end. A game has at most one, and a drawn game none.
	Decisive      bool
	Before, After Standing
}

// judgement compares a move with the best of the others.
type judgement struct {
	played evaluation // of the move
	best   evaluation // of the position
	other  morris.Move
	slip   Slip
	// exact is whether it is known that the move did, or did not, give up value.
	exact bool
}

func (j judgement) grade() Grade {
	switch {
	case j.played.value < 0 && j.best.value >= 0:
		return Blunder
	case j.best.value < 0 && j.slip.Kind != NoSlip,
		j.best.value > j.played.value && (j.exact || j.best.score-j.played.score >= advantage),
		j.best.value == 0 && j.best.score >= clearAdvantage && j.played.score < advantage:
		return Mistake
	}
	return OK
}

// Review yields a verdict on every move of a record, from the last to the first,
// since what came later sheds light on what came before. Most take a few
// hundredths of a second and none over two, and other questions may be asked in
// between. It ends early when ctx is done.
func (a *Analyst) Review(ctx context.Context, record morris.Record) iter.Seq[Verdict] {
	type turn struct {
		position  morris.Position
		move      morris.Move
		history   uint64
		movesLeft int
	}
	return func(yield func(Verdict) bool) {
		positions, last := record.Positions(), len(record.Moves)
		histories := historiesOf(positions, record.Moves)
		after := final(positions[last])
		if last > 0 && !positions[last].Outcome().Over() {
			_, after = a.analyse(positions[last], histories[last], a.Pace.start(ctx))
		}
		drawn := record.Stated == morris.Draw || record.Outcome().Result == morris.Draw
		lostSince := after.value != 0 && !drawn
		judged := map[turn]judgement{} // long records go round in circles
		for i, move := range slices.Backward(record.Moves) {
			p, h := positions[i], histories[i]
			if h.After(move).Draws(positions[i+1]) && !positions[i+1].Outcome().Over() {
				after = exactly(0)
			}
			this := turn{p, move, h.Key(), h.MovesLeft(p)}
			j, ok := judged[this]
			if !ok {
				j = a.judge(ctx, p, h, move, after)
				judged[this] = j
			}
			v := Verdict{
				Index: i, Move: move, Grade: j.grade(), Exact: j.exact, Decisive: lostSince && j.grade() == Blunder,
				Lost: j.best.value < 0, Before: j.best.standing(p.Turn()), After: after.standing(p.Turn().Other()),
			}
			if v.Grade != OK {
				v.Better = j.other
				v.Slip = j.slip
			}
			if ctx.Err() != nil || !yield(v) {
				return
			}
			after = j.best
			lostSince = lostSince && v.Grade != Blunder && j.best.value != 0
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
		histories[i+1] = h
		seen[p] = true
	}
	return histories
}

// judge judges a move, given the evaluation of the position after it. Going through
// a game backwards thus searches only the moves that were not played, and knows
// with hindsight where the played ones led.
func (a *Analyst) judge(ctx context.Context, p morris.Position, h search.History, played morris.Move, after evaluation) judgement {
	a.mu.Lock()
	defer a.mu.Unlock()
	q := search.NewRequest(p, h, a.Pace.start(ctx))
	a.prepare(q.Timer)
	j := a.compare(q, played, after)
	j.slip = SlipOf(p, played)
	if j.best.value < 0 && j.slip.Kind != NoSlip {
		j.other = a.avoidSlip(q, j.other)
		j.exact = j.best.exact
	}
	return j
}

// compare weighs the played move against the other moves of a request. Where it
// has no need to search them, the other move is the played one.
func (a *Analyst) compare(q search.Request, played morris.Move, after evaluation) judgement {
	j := judgement{played: after.toMover(), best: after.toMover(), other: played, exact: true}
	q.Moves = slices.DeleteFunc(q.Moves, func(m morris.Move) bool { return m == played })
	looked, known := a.lookUpFirm(q.Position, q.History)
	value := looked.value
	if len(q.Moves) == 0 || j.played.exact && (j.played.value > 0 || known && looked.exact && j.played.value == value) {
		return j
	}

	q.Enough = stopWhenClear(q.Timer, j.played)
	move, other := a.best(q)
	j.other = move
	if other.value > j.played.value || other.value == j.played.value && other.score > j.played.score {
		j.best = other
	}
	j.exact = j.played.exact && other.exact
	j.best.exact = j.exact || j.best.exact && j.best.value > 0
	if known {
		j.best = j.best.corrected(looked)
		j.exact = j.exact || looked.exact && (j.played.exact || value < 0)
		// An estimate yields to what is known: no move is worth more than its
		// position, and in a won one the move that looks best is taken to win.
		if value < 0 || j.played.value > value || value > 0 && !j.played.exact && j.played.score >= other.score {
			j.played = j.best
		}
	}
	return j
}

// stopWhenClear returns a test of whether the search of the other moves may stop. It
// saves the time for where a verdict, or the position's value, hangs in the balance.
func stopWhenClear(timer *search.Timer, played evaluation) func(search.Result) bool {
	return func(r search.Result) bool {
		other := estimated(r.Lines[0].Score)
		best := abs(max(other.score, played.score))
		switch {
		case best > advantage && best < 3*likelyWin:
			return timer.Spent() > 0.6
		case other.value > played.value:
			return timer.Spent() > 0.3
		}
		return timer.Spent() > 0.03
	}
}
