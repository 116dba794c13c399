package analysis

import (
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

// Annotated returns a copy of the tree with its verdicts written in. A mistake that
// nobody has marked gets a mark, the words that say gives, and the better move
// as a side line. cut is whether the copy lacks moves past the limits of a file.
func (s *Study) Annotated(say func(*pgn.Node) string) (tree *pgn.Tree, cut bool) {
	return copyOf(s.tree, func(n, twin *pgn.Node) {
		_, marked := OwnMark(n)
		if v := s.verdicts[n]; v.Grade != ai.OK && !marked {
			twin.Marks = append([]pgn.Mark{Mark(v.Grade)}, n.Marks...)
			twin.Comment += " " + say(n)
			_, _ = twin.Parent().Play(v.Better) // where there is no room for it, the comment still names it
		}
	})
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
