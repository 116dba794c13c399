package ai

import (
	"minemill/ai/heuristic"
	"minemill/morris"
)

// Motive is what a move does, as a coach would put it.
type Motive uint8

// The motives, from the least telling to the most.
const (
	Waits         Motive = iota // none of the others
	GainsRoom                   // leaves the mover more slides
	TakesCrossing               // stands on a point with four neighbours
	Cramps                      // leaves the opponent fewer slides
	StopsTwo                    // takes the point from which the opponent would set up two mills
	ShutsIn                     // leaves an opposing piece with no slide
	SetsUpMill                  // threatens to close a mill
	OpensMill                   // steps out of a mill that it can close again
	SetsUpTwo                   // threatens mills on two points
	BlocksMill                  // stops a mill that the opponent could close
	ClosesMill                  // closes a mill
	ShutsAllIn                  // wins: the opponent has no move
	TakesLast                   // wins: the opponent is left with two pieces
)

// Explanation says why a move might be played, in no language.
type Explanation struct {
	Motive Motive
	// Points is what the motive is about: the mill closed or blocked, the
	// points on which mills are threatened, the pieces shut in, or else the
	// point moved to.
	Points morris.Points
}

// Explain returns the most telling thing that a legal move does. It looks only
// at the move, and does not judge it.
func Explain(p morris.Position, m morris.Move) Explanation {
	us, them := p.Turn(), p.Turn().Other()
	rules, next := p.Rules(), p.After(m)
	threats := heuristic.MillThreats(next, us)
	fresh := threats &^ heuristic.MillThreats(p, us)
	shutIn := shutInPieces(next, them) &^ shutInPieces(p, them)
	outcome := next.Outcome()
	switch {
	case outcome.Reason == morris.Reduced:
		return Explanation{TakesLast, p.Closes(m)}
	case outcome.Reason == morris.Blocked:
		return Explanation{ShutsAllIn, next.Pieces(them)}
	case p.Closes(m) != 0:
		return Explanation{ClosesMill, p.Closes(m)}
	case heuristic.MillThreats(p, them).Has(m.To):
		return Explanation{BlocksMill, blockedMills(p, m.To)}
	case fresh != 0 && threats.Count() > 1:
		return Explanation{SetsUpTwo, threats}
	case fresh.Has(m.From) && rules.InMills(p.Pieces(us)).Has(m.From):
		return Explanation{OpensMill, m.From.Set()}
	case fresh != 0:
		return Explanation{SetsUpMill, fresh}
	case shutIn != 0:
		return Explanation{ShutsIn, shutIn}
	}
	return Explanation{quietMotive(p, m), m.To.Set()}
}

// blockedMills returns the points of the mills that the opponent would close on a point.
func blockedMills(p morris.Position, at morris.Point) (mills morris.Points) {
	for _, line := range p.Rules().LinesThrough(at) {
		if line&^p.Pieces(p.Turn().Other()) == at.Set() {
			mills |= line
		}
	}
	return mills
}

func quietMotive(p morris.Position, m morris.Move) Motive {
	us, them := p.Turn(), p.Turn().Other()
	rules, next := p.Rules(), p.After(m)
	gained := heuristic.Mobility(next, us) - heuristic.Mobility(p, us)
	denied := heuristic.Mobility(p, them) - heuristic.Mobility(next, them)
	// Where the opponent could close mills, had it placed here.
	theirMills := rules.Closers(p.Pieces(them)|m.To.Set()) & next.Free()
	switch {
	case p.Hand(them) > 1 && theirMills.Count() > 1+heuristic.MillThreats(p, them).Count():
		return StopsTwo
	case p.Phase(us) != morris.Flying && rules.Neighbours(m.To.Set()).Count() == 4:
		return TakesCrossing
	case denied > max(gained, 0):
		return Cramps
	case gained > 0:
		return GainsRoom
	}
	return Waits
}

// shutInPieces returns the pieces of side with no free neighbour, unless it flies.
func shutInPieces(p morris.Position, side morris.Side) morris.Points {
	if p.Phase(side) == morris.Flying {
		return 0
	}
	return p.Pieces(side) &^ p.Rules().Neighbours(p.Free())
}
