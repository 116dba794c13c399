package reason

import (
	"context"
	"slices"

	"minemill/ai"
	"minemill/morris"
)

// Passed is a mill that a move leaves alone, though a beginner would close or block it.
type Passed struct {
	Block    bool // the mill is the opponent's
	Point    morris.Point
	From     morris.Point // of the piece that would close the mill, unless Block
	Opponent morris.Side
	Why      Excuse
	Line     Line // for Fails: the refutation of the best way to close or block it
}

// Excuse is why a mill is left alone.
type Excuse int

// The excuses.
const (
	NoBetter    Excuse = iota // a search finds nothing in its favour
	Fails                     // closing or blocking it is refuted
	CanWait                   // it can be closed after any reply
	Unstoppable               // the opponent closes a mill after any move
	Unreachable               // no piece can get to its point
	Trades                    // if the opponent takes a piece, so does the mover
	AsGood                    // closing or blocking it is proved to give the same result
	StillLost                 // the game looks lost either way
)

// passed returns the mills that m leaves alone, if it neither closes nor blocks one.
// The game stands as given after m.
func (q inquiry) passed(ctx context.Context, p morris.Position, m morris.Move, standing ai.Standing) (all []Passed) {
	if motive := ai.Explain(p, m).Motive; motive == ai.ClosesMill || motive == ai.BlocksMill {
		return nil
	}
	after, moves := p.After(m), Tempting(p)
	if closing := only(moves, takes); len(closing) > 0 {
		mill := q.weigh(ctx, p, closing, standing)
		closes := func(next morris.Move) bool { return takes(next) && next.To == mill.Point }
		stops := func(reply morris.Move) bool { return !slices.ContainsFunc(after.After(reply).AppendMoves(nil), closes) }
		if mill.Why != Fails && !slices.ContainsFunc(after.AppendMoves(nil), stops) {
			mill.Why = CanWait
		}
		all = append(all, mill)
	}
	if mill, ok := q.unblocked(ctx, p, m, standing); ok {
		all = append(all, mill)
	}
	return all
}

// unblocked returns the mill that the opponent can close after m, if there is one.
func (q inquiry) unblocked(ctx context.Context, p morris.Position, m morris.Move, standing ai.Standing) (mill Passed, ok bool) {
	after, moves := p.After(m), Tempting(p)
	threats := only(after.AppendMoves(nil), takes)
	// A mill that m itself lets through could not have been blocked on its point.
	threats = only(threats, func(threat morris.Move) bool { return p.Free().Has(threat.To) })
	if len(threats) == 0 {
		return Passed{}, false
	}
	blocks := only(moves, func(block morris.Move) bool {
		return slices.ContainsFunc(threats, func(threat morris.Move) bool { return threat.To == block.To })
	})
	mill = Passed{Point: threats[0].To, Opponent: after.Turn(), Why: Unreachable}
	if len(blocks) > 0 {
		mill = q.weigh(ctx, p, blocks, standing)
	}
	mill.Block = true
	switch {
	case len(blocks) == 0:
	case !slices.ContainsFunc(moves, func(other morris.Move) bool { return !canTake(p.After(other)) }):
		mill.Why = Unstoppable
		mill.Line = Line{}
	case mill.Why == Fails:
	case !slices.ContainsFunc(threats, func(threat morris.Move) bool { return !canTake(after.After(threat)) }):
		mill.Why = Trades
	}
	return mill, true
}

// weigh compares the best of some moves with the move to be explained, after which the game stands as given.
func (q inquiry) weigh(ctx context.Context, p morris.Position, moves []morris.Move, standing ai.Standing) Passed {
	mover, slips := p.Turn(), ai.Slips(p)
	lost := standing.For(mover) < 0
	if sound := only(moves, func(m morris.Move) bool { return slips[m].Kind == ai.NoSlip }); lost && len(sound) > 0 {
		moves = sound
	}
	best, after := moves[0], q.standing(ctx, p.After(moves[0]))
	for _, m := range moves[1:] {
		if other := q.standing(ctx, p.After(m)); other.For(mover) > after.For(mover) {
			best, after = m, other
		}
	}
	mill := Passed{Point: best.To, From: best.From, Opponent: mover.Other()}
	switch {
	case p.After(best).Outcome().Over():
	case IsWorse(mover, after, standing), lost && slips[best].Kind != ai.NoSlip:
		mill.Why = Fails
		mill.Line = q.refute(ctx, p, after, best)
	case lost:
		mill.Why = StillLost
	case after.Exact && standing.Exact && after.Result == standing.Result:
		mill.Why = AsGood
	}
	return mill
}

// only returns the moves that pass a test.
func only(moves []morris.Move, test func(morris.Move) bool) []morris.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m morris.Move) bool { return !test(m) })
}
