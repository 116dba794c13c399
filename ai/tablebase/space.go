package tablebase

import (
	"fmt"

	"minemill/morris"
)

const (
	// moving is the number of placements in a game, and so the stage of every
	// position in which both hands are empty.
	moving = 2 * morris.PiecesPerSide
	// fewest is the least number of pieces that a side can play on with.
	fewest = 3
	// AllPieces is the limit on pieces that leaves no position out.
	AllPieces = 2 * morris.PiecesPerSide
)

// space names the positions of one plane.
type space struct {
	stage    int // placements made
	mover    role
	material material
}

func (s space) String() string {
	aim := "win"
	if s.mover == defender {
		aim = "hold"
	}
	return fmt.Sprintf("%02d-%d-%d-%s", s.stage, s.material[s.mover], s.material[s.mover.other()], aim)
}

func (s space) hand(r role) int {
	if r == s.mover {
		return (moving - s.stage + 1) / 2
	}
	return (moving - s.stage) / 2
}

func (s space) count(r role) int { return s.material[r] + s.hand(r) }

// after returns the space that a move leads to, if it takes nothing.
func (s space) after() space {
	if s.stage < moving {
		s.stage++
		s.material[s.mover]++
	}
	s.mover = s.mover.other()
	return s
}

// afterTaking returns the space that a move leads to if it takes a piece.
func (s space) afterTaking() space {
	s = s.after()
	s.material[s.mover]--
	return s
}

// spaceOf returns the space of p if its mover has the given role. A position
// has none if it is won already, or if no game gives the sides such hands.
func spaceOf(p morris.Position, mover role) (s space, ok bool) {
	own, other := p.Turn(), p.Turn().Other()
	s = space{stage: moving - p.Hand(own) - p.Hand(other), mover: mover}
	s.material[mover], s.material[mover.other()] = p.Pieces(own).Count(), p.Pieces(other).Count()
	return s, s.hand(mover) == p.Hand(own) && min(p.Count(own), p.Count(other)) >= fewest
}

// spaces lists every space with at most so many pieces, board and hands
// together, each after those that its takings and placements lead to. In the
// moving phase the two of one material follow each other, the attacker's first.
func spaces(pieces int) (list []space) {
	for stage := moving; stage >= 0; stage-- {
		for total := range pieces + 1 {
			for attackers := range total + 1 {
				for _, mover := range []role{attacker, defender} {
					s := space{stage, mover, material{attackers, total - attackers}}
					a, d := s.count(attacker), s.count(defender)
					if min(a, d) >= fewest && max(a, d) <= morris.PiecesPerSide && a+d <= pieces {
						list = append(list, s)
					}
				}
			}
		}
	}
	return list
}
