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
	"time"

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
	// Lost is whether the game is lost whatever is played.
	Lost bool
}

// Finder looks for reasons. It is safe for several goroutines.
type Finder struct {
	Analyst *ai.Analyst
	// Thinking is the time for each position whose value is not known.
	Thinking time.Duration
}

// NewFinder returns a finder whose answers take some tenths of a second.
func NewFinder(analyst *ai.Analyst) Finder { return Finder{analyst, 20 * time.Millisecond} }

// temptingMoves is how many of the other moves must fail for one to count as the only move.
const temptingMoves = 4

// OfMove returns the reason for m, which is one of the best moves in p.
func (f Finder) OfMove(ctx context.Context, p morris.Position, m morris.Move) Reason {
	does := ai.Explain(p, m)
	if does.Motive >= ai.ShutsAllIn {
		return Reason{Explanation: does}
	}
	mover, standing := p.Turn(), f.standing(ctx, p.After(m))
	if standing.For(mover) < 0 {
		return Reason{Explanation: Tactic(p, m), Lost: true}
	}
	if winsSoon(standing) {
		if win := f.playOn(ctx, Line{Start: p, Moves: []morris.Move{m}, Side: mover, Standing: standing}); win.EndsGame() {
			return Reason{Explanation: Tactic(p, m), Line: win}
		}
	}

	alike, others := rivals(p, m)
	atMill := does.Motive == ai.ClosesMill || does.Motive == ai.BlocksMill
	for _, rival := range alike {
		if after := f.standing(ctx, p.After(rival)); IsWorse(mover, after, standing) {
			if !atMill { // the mill still matters: the line only shows how to go about it
				does = ai.Explanation{}
			}
			return Reason{Explanation: does, Line: f.Refute(ctx, p, after, rival)}
		}
	}
	if atMill || len(alike) > 0 || len(others) == 0 {
		return Reason{Explanation: does}
	}
	for _, rival := range others[:min(len(others), temptingMoves)] {
		if !IsWorse(mover, f.standing(ctx, p.After(rival)), standing) {
			return Reason{Explanation: does}
		}
	}
	return Reason{Explanation: Tactic(p, m), Line: f.Refute(ctx, p, f.standing(ctx, p.After(others[0])), others[0])}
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
	moves := []morris.Move{v.Move}
	if reply != (morris.Move{}) && f.standing(ctx, p.After(v.Move)).Result != v.After.Result {
		moves = append(moves, reply)
	}
	m := Mistake{Refutation: f.Refute(ctx, p, v.After, moves...)}
	switch alike, _ := rivals(p, v.Better); {
	case slices.Contains(alike, v.Move):
	case m.Refutation.ShowsGain():
		m.Better = Tactic(p, v.Better)
	default:
		m.Better = f.OfMove(ctx, p, v.Better).Explanation
	}
	return m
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
