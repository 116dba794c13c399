package analysis

import (
	"strings"

	"minemill/ai"
	"minemill/morris/pgn"
)

// Mark returns the mark that a grade other than OK is written with.
func Mark(grade ai.Grade) pgn.Mark {
	if grade == ai.Blunder {
		return pgn.Blunder
	}
	return pgn.Mistake
}

// commentJoint makes a verdict a comment of its own, which merges apart from the player's.
const commentJoint = " ¦ "

// annotate writes the verdicts into a copy of the tree. A mistake that nobody has
// marked gets a mark, the words that say gives, and the better move as a side line.
func (s *Study) annotate(tree *pgn.Tree, say func(*pgn.Node) string) {
	for n, twin := range twinsIn(tree, s.tree) {
		_, marked := OwnMark(n)
		if v := s.verdicts[n]; v.Grade != ai.OK && !marked {
			twin.Marks = append([]pgn.Mark{Mark(v.Grade)}, n.Marks...)
			twin.Comment = strings.TrimPrefix(n.Comment+commentJoint+say(n), commentJoint)
			_, _ = twin.Parent().Play(v.Better) // where there is no room for it, the comment still names it
		}
	}
}

// OwnMark returns the mark such as "!" or "??" that a record gives a move, if any.
func OwnMark(n *pgn.Node) (pgn.Mark, bool) {
	for _, mark := range n.Marks {
		if pgn.GoodMove <= mark && mark <= pgn.DoubtfulMove {
			return mark, true
		}
	}
	return 0, false
}
