// Package reason finds out why a Morris move is good or bad.
//
// What a move does, its motive, is easy to see but need not be why it is right:
// the only move may give more room while a roomier one loses. So a motive counts
// as the reason only if no move that does the same comes out worse. Otherwise the
// reason is a line of best play, which shows how the other move fails.
package reason

import (
	"cmp"
	"context"
	"slices"

	"minemill/ai"
	"minemill/morris"
)

// Reason says why a move is the one to play.
type Reason struct {
	// Explanation is what the move does, or ai.Waits if that is not why.
	ai.Explanation
	// Line, unless it is empty, starts with the move and wins by force, or starts
	// with a tempting other move and refutes it.
	Line Line
	// Passed are the mill that the move does not close and the one that it does not
	// block, where it does neither. Line is then the first of their lines, if they have one.
	Passed []Passed
	// Lost is whether the game looks lost whatever is played.
	Lost bool
	// Safe is whether, in a lost position, the move gives no piece away while others do.
	Safe bool
	// Choice says how the move compares with the others, where nothing else sets it apart.
	Choice Choice
}

// Choice is how much choice there is in a position.
type Choice int

// The kinds of choice.
const (
	Unweighed Choice = iota
	Forced           // there is one legal move
	Free             // other moves seem as good
)

// temptingMoves is how many of the other moves must fail for one to count as the only move.
const temptingMoves = 4

// OfMove returns the reason for m, which is one of the best moves in p.
func (f Finder) OfMove(ctx context.Context, p morris.Position, m morris.Move) Reason {
	does := ai.Explain(p, m)
	if does.Motive >= ai.ShutsAllIn {
		return Reason{Explanation: does}
	}
	if len(p.AppendMoves(nil)) == 1 {
		return Reason{Explanation: Tactic(p, m), Choice: Forced}
	}
	q := f.inquire()
	standing := q.standing(ctx, p.After(m))
	r := Reason{Explanation: Tactic(p, m), Lost: standing.For(p.Turn()) < 0, Passed: q.passed(ctx, p, m, standing)}
	if standing.For(p.Turn()) > 0 && winsSoon(standing) {
		if win := q.playOn(ctx, Line{Start: p, Moves: []morris.Move{m}, Side: p.Turn()}); win.EndsGame() {
			r.Line = win
			return r
		}
	}
	switch {
	case len(r.Passed) > 0:
		if i := slices.IndexFunc(r.Passed, func(passed Passed) bool { return passed.Why == Fails }); i >= 0 {
			r.Line = r.Passed[i].Line
		}
		return r
	case r.Lost:
		return bestTry(p, m)
	}
	return q.compare(ctx, p, m, standing)
}

// bestTry returns the reason for a move in a lost position, where only pieces and room tell moves apart.
func bestTry(p morris.Position, m morris.Move) Reason {
	r := Reason{Explanation: telling(p, m), Lost: true}
	if losesLead(p, m) {
		r.Explanation = Tactic(p, m)
		return r
	}
	slips := ai.Slips(p)
	for _, rival := range Tempting(p) {
		if slip, ok := slips[rival]; ok {
			return Reason{Explanation: Tactic(p, m), Lost: true, Safe: true, Line: slipLine(p, rival, slip)}
		}
	}
	return r
}

// compare finds what sets m apart from the other moves. The game stands as given after it.
func (q inquiry) compare(ctx context.Context, p morris.Position, m morris.Move, standing ai.Standing) Reason {
	mover, does := p.Turn(), telling(p, m)
	alike, others := rivals(p, m)
	atMill := does.Motive == ai.ClosesMill || does.Motive == ai.BlocksMill
	for _, rival := range alike {
		if after := q.standing(ctx, p.After(rival)); IsWorse(mover, after, standing) {
			if !atMill { // the mill still matters: the line only shows how to go about it
				does = ai.Explanation{}
			}
			return Reason{Explanation: does, Line: q.refute(ctx, p, after, rival)}
		}
	}
	if atMill {
		return Reason{Explanation: does}
	}
	if len(alike) > 0 {
		return Reason{Explanation: does, Choice: Free}
	}
	for _, rival := range others[:min(len(others), temptingMoves)] {
		if !IsWorse(mover, q.standing(ctx, p.After(rival)), standing) {
			return Reason{Explanation: does, Choice: Free}
		}
	}
	return Reason{Explanation: Tactic(p, m), Line: q.refute(ctx, p, q.standing(ctx, p.After(others[0])), others[0])}
}

// telling returns what a move does, but speaks of room only if it does more for that than any other move.
func telling(p morris.Position, m morris.Move) ai.Explanation {
	does := ai.Explain(p, m)
	if alike, _ := rivals(p, m); len(alike) > 0 && (does.Motive == ai.GainsRoom || does.Motive == ai.Cramps) {
		return ai.Explanation{}
	}
	return does
}

// Mistake says what was wrong with a move.
type Mistake struct {
	// Refutation starts with the move.
	Refutation Line
	// Better is what sets the better move apart, or ai.Waits if nothing that it does.
	Better ai.Explanation
}

// OfMistake explains a review's verdict on a move in p. reply is the answer that
// the review found best, or the zero Move: with hindsight it may know one that a
// short search misses.
func (f Finder) OfMistake(ctx context.Context, p morris.Position, v ai.Verdict, reply morris.Move) Mistake {
	m := Mistake{Refutation: f.refuteWith(ctx, p, v.Move, v.After, reply)}
	switch alike, _ := rivals(p, v.Better); {
	case slices.Contains(alike, v.Move):
	case v.Lost, m.Refutation.ShowsGain():
		m.Better = Tactic(p, v.Better)
	default:
		m.Better = f.OfMove(ctx, p, v.Better).Explanation
	}
	return m
}

// OfValue returns the refutation of a bad move whose value is known already. It is the
// line that a review gives, unless that would miss the reply that the value rests on.
func (f Finder) OfValue(ctx context.Context, p morris.Position, v ai.MoveValue) Line {
	if v.Replies == 0 {
		return Line{Start: p, Moves: []morris.Move{v.Move}, Side: p.Turn().Other()}
	}
	var reply morris.Move
	if len(v.Line) > 1 {
		reply = v.Line[1]
	}
	return f.refuteWith(ctx, p, v.Move, v.Standing, reply)
}

// refuteWith is [Finder.Refute] for a caller who may know a reply that a short search misses.
func (f Finder) refuteWith(ctx context.Context, p morris.Position, m morris.Move, after ai.Standing, reply morris.Move) Line {
	missed := reply != (morris.Move{}) && f.inquire().standing(ctx, p.After(m)).Result != after.Result
	if missed && (ai.SlipOf(p, m).Kind == ai.NoSlip || after.Result == morris.Draw) {
		return f.Refute(ctx, p, after, m, reply)
	}
	return f.Refute(ctx, p, after, m)
}

// Tactic returns what a move does about mills, or that it wins. For a move that
// only changes the room to move it returns ai.Waits.
func Tactic(p morris.Position, m morris.Move) ai.Explanation {
	if does := ai.Explain(p, m); does.Motive >= ai.SetsUpMill || does.Motive == ai.StopsTwo {
		return does
	}
	return ai.Explanation{}
}

// Tempting returns the legal moves, those that seem to do the most first.
func Tempting(p morris.Position) []morris.Move {
	moves := p.AppendMoves(nil)
	slices.SortStableFunc(moves, func(a, b morris.Move) int {
		return cmp.Or(
			cmp.Compare(ai.Explain(p, b).Motive, ai.Explain(p, a).Motive),
			cmp.Compare(mobility(p.After(b), p.Turn()), mobility(p.After(a), p.Turn())))
	})
	return moves
}

// rivals parts the moves other than m into those that do what it does at least
// as well, and the rest. The most tempting come first.
func rivals(p morris.Position, m morris.Move) (alike, others []morris.Move) {
	us, them, motive := p.Turn(), p.Turn().Other(), ai.Explain(p, m).Motive
	for _, rival := range Tempting(p) {
		same := ai.Explain(p, rival).Motive == motive
		switch motive {
		case ai.GainsRoom:
			same = mobility(p.After(rival), us) >= mobility(p.After(m), us)
		case ai.Cramps:
			same = mobility(p.After(rival), them) <= mobility(p.After(m), them)
		case ai.TakesCrossing:
			same = p.Rules().Neighbours(rival.To.Set()).Count() == 4
		case ai.Waits:
			same = true
		}
		switch {
		case rival == m:
		case same:
			alike = append(alike, rival)
		default:
			others = append(others, rival)
		}
	}
	return alike, others
}

// mobility counts the slides that a side has room for.
func mobility(p morris.Position, side morris.Side) (slides int) {
	for piece := range p.Pieces(side).All() {
		slides += (p.Rules().Neighbours(piece.Set()) & p.Free()).Count()
	}
	return slides
}
