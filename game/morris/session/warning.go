package session

import "minemill/morris"

// threatsIn returns the points on which the side that is not to move could close a
// mill, if it were.
func threatsIn(p morris.Position) (threats morris.Points) {
	side, rules := p.Turn().Other(), p.Rules()
	pieces := p.Pieces(side)
	if p.Hand(side) > 0 {
		threats = rules.Closers(pieces)
	}
	for from := range p.Movable(side).All() {
		reach := rules.Neighbours(from.Set())
		if p.Phase(side) == morris.Flying {
			reach = morris.AllPoints
		}
		threats |= reach & rules.Closers(pieces&^from.Set())
	}
	return threats & p.Free()
}

// Warn brings the warning of the opponent's mills up to date, or takes it away, and
// reports whether it has changed. A warning that is given counts as a hint.
func (s *Session) Warn(on bool) (changed bool) {
	before := s.threats
	s.threats = 0
	if _, taking := s.turn.Pending(); on && s.PlayersTurn() && !taking {
		s.threats = threatsIn(s.game.Position())
	}
	if s.threats != 0 && !s.about.Hinted {
		s.MarkHelped()
	}
	return s.threats != before
}

// Threats returns the points that the player is warned of.
func (s *Session) Threats() morris.Points { return s.threats }
