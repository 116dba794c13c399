package tablebase

import "context"

// rules turns the game's moves into sweeps.
type rules struct {
	*geometry
	steps [2]steps // by the role whose pieces they move
}

func newRules(g *geometry) *rules {
	return &rules{g, [2]steps{g.newSteps(attacker), g.newSteps(defender)}}
}

// afterMill returns a plane for the moment between closing a mill in space s
// and taking a piece, in the victim's view. next is the plane that the taking
// leads to. If there is none, the taking wins, and no plane is needed.
func (r *rules) afterMill(ctx context.Context, s space, next *plane, buffer []uint64) *plane {
	if next == nil {
		return nil
	}
	p, take := r.newPlane(s.after().material, buffer), r.steps[s.mover.other()].take
	// A piece in a mill may be taken only where none is loose.
	r.run(ctx, p, sweep{passes: []pass{{take, inMills, next}}, merge: assign(nil)})
	r.run(ctx, p, sweep{passes: []pass{{take, loose, nil}}, merge: clearAnswered})
	r.run(ctx, p, sweep{passes: []pass{{take, loose, next}}, merge: addAndInvert})
	return p
}

// moves returns the passes that make every move of space s that the filter
// lets through. Flights need room for a plane of the positions in mid-air.
func (r *rules) moves(ctx context.Context, s space, f filter, to *plane, buffer []uint64) []pass {
	own := r.steps[s.mover]
	switch {
	case s.stage < moving:
		return []pass{{own.place, f, to}}
	case s.material[s.mover] > fewest:
		return []pass{{own.slide, f, to}}
	}
	midAir := r.newPlane(s.material.plus(s.mover, -1), buffer)
	r.run(ctx, midAir, sweep{passes: []pass{{own.land, f, to}}, merge: invertInner})
	return []pass{{own.hop, f, to}, {own.lift, loose | inMills, midAir}}
}
