package analysis

import (
	"minemill/ai"
	"minemill/morris"
)

// Mark returns the mark that a grade other than OK is written with.
func Mark(grade ai.Grade) morris.Mark {
	if grade == ai.Blunder {
		return morris.Blunder
	}
	return morris.Mistake
}

// Annotated returns a copy of the tree with its verdicts written in. A mistake that
// nobody has marked gets a mark, the words that say gives, and the better move
// as a side line. cut is whether the copy lacks moves past the limits of a file.
func (s *Study) Annotated(say func(*morris.Node) string) (tree *morris.Tree, cut bool) {
	return copyOf(s.tree, func(n, twin *morris.Node) {
		_, marked := OwnMark(n)
		if v := s.verdicts[n]; v.Grade != ai.OK && !marked {
			twin.Marks = append([]morris.Mark{Mark(v.Grade)}, n.Marks...)
			twin.Comment += " " + say(n)
			_, _ = twin.Parent().Play(v.Better) // where there is no room for it, the comment still names it
		}
	})
}

// Copy returns as much of a tree as a file can hold, and whether any is left out.
func Copy(tree *morris.Tree) (twin *morris.Tree, cut bool) {
	return copyOf(tree, func(_, _ *morris.Node) {})
}

// copyOf is Copy, which calls add for each move once all are there.
func copyOf(original *morris.Tree, add func(n, twin *morris.Node)) (tree *morris.Tree, cut bool) {
	tree = morris.Record{Tags: original.Tags, Start: original.Root().Position(), Stated: original.Stated}.Tree()
	tree.Warnings, tree.Root().Comment = original.Warnings, original.Root().Comment
	type pair struct{ from, to *morris.Node }
	pairs := []pair{{original.Root(), tree.Root()}}
	for i := 0; i < len(pairs); i++ {
		for _, n := range children(pairs[i].from) {
			twin, err := pairs[i].to.Play(n.Move())
			if err != nil {
				cut, tree.Stated = true, morris.Unfinished
				continue
			}
			twin.Marks, twin.Comment, twin.Preface = n.Marks, n.Comment, n.Preface
			pairs = append(pairs, pair{n, twin})
		}
	}
	for _, p := range pairs[1:] {
		add(p.from, p.to)
	}
	return tree, cut
}

// OwnMark returns the mark such as "!" or "??" that a record gives a move, if any.
func OwnMark(n *morris.Node) (morris.Mark, bool) {
	for _, mark := range n.Marks {
		if morris.GoodMove <= mark && mark <= morris.DoubtfulMove {
			return mark, true
		}
	}
	return 0, false
}
