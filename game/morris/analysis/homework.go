package analysis

import (
	"slices"

	"minemill/morris/pgn"
)

// setsTask reports whether a record is a position with a comment before any move.
func setsTask(tree *pgn.Tree) bool {
	start := tree.Root().Position()
	return start != start.Rules().Start() && tree.Root().Comment != ""
}

// Homework reports whether the values and the moves to come are hidden.
func (s *Study) Homework() bool { return s.homework }

// SetHomework hides or shows the values, and every move that is not on the way to the
// position shown.
func (s *Study) SetHomework(on bool) {
	s.homework = on
	s.seen = s.at.Record().Moves
	s.listRows()
}

// see makes a position part of the line that homework shows.
func (s *Study) see(n *pgn.Node) {
	if !s.homework {
		return
	}
	if way := n.Record().Moves; len(way) > len(s.seen) || !slices.Equal(way, s.seen[:len(way)]) {
		s.seen = way
	}
	s.listRows()
}

// Next returns the position after the one shown, or nil. In homework that is one
// which the player has been to.
func (s *Study) Next() *pgn.Node {
	switch {
	case !s.homework:
		return s.at.Next()
	case s.at.Ply() < len(s.seen):
		return child(s.at, s.seen[s.at.Ply()])
	}
	return nil
}

// End returns the last position that Next leads to.
func (s *Study) End() *pgn.Node {
	if s.homework {
		return s.tree.Find(s.seen)
	}
	return s.at.End()
}
