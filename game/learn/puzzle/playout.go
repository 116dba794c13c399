package puzzle

import (
	"math/rand/v2"
	"slices"

	"minemill/morris"
)

// longestPlayout cuts short a game that goes round in circles.
const longestPlayout = 160

// playout returns the positions of a game between two players who see one move
// ahead, so that they look like those of real games. It stops after so many moves.
func playout(random *rand.Rand, moves int) []morris.Position {
	positions := []morris.Position{morris.Start()}
	for p := positions[0]; len(positions) <= moves && !p.Outcome().Over(); {
		p = p.After(casualMove(p, random))
		positions = append(positions, p)
	}
	return positions
}

// casualMove closes a mill if it can, most often blocks one, and otherwise likes
// to set one up.
func casualMove(p morris.Position, random *rand.Rand) (best morris.Move) {
	var room [morris.MaxMoves]morris.Move
	ours, threats, most := p.Pieces(p.Turn()), p.Pieces(p.Turn().Other()).Closers(), -1.0
	for _, m := range p.AppendMoves(room[:0]) {
		appeal := random.Float64()
		switch {
		case m.Take != morris.NoPoint:
			appeal += 2
		case threats.Has(m.To):
			appeal += 0.7
		case (ours&^m.From.Set()|m.To.Set()).Closers()&^ours.Closers()&p.Free() != 0:
			appeal += 0.2
		}
		if appeal > most {
			best, most = m, appeal
		}
	}
	return best
}

// asWhite returns p with the colours swapped if Black is to move.
func asWhite(p morris.Position) morris.Position {
	us, them := p.Turn(), p.Turn().Other()
	if swapped, err := morris.NewPosition(p.Pieces(us), p.Pieces(them), p.Hand(us), p.Hand(them), morris.White); err == nil {
		return swapped
	}
	return p
}

// leastChoice is how many moves there must be to choose from.
const leastChoice = 5

// slides counts moves, whatever they take.
func slides(moves []morris.Move) int {
	return len(slices.CompactFunc(slices.Clone(moves), func(a, b morris.Move) bool { return a.From == b.From && a.To == b.To }))
}
