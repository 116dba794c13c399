package analysis

import (
	"cmp"
	"strings"

	"minemill/morris"
	"minemill/morris/pgn"
)

// Copy returns as much of a tree as a file can hold, and whether any is left out.
func Copy(tree *pgn.Tree) (twin *pgn.Tree, cut bool) {
	return copyOf(tree, func(_, _ *pgn.Node) {})
}

// copyOf is Copy, which calls add for each move once all are there.
func copyOf(original *pgn.Tree, add func(n, twin *pgn.Node)) (tree *pgn.Tree, cut bool) {
	tree = pgn.TreeOf(morris.Record{Tags: original.Tags, Start: original.Root().Position(), Stated: original.Stated})
	tree.Warnings = original.Warnings
	twins, cut := merge(tree, original)
	if cut {
		tree.Stated = morris.Unfinished
	}
	for _, t := range twins[1:] {
		add(t.from, t.to)
	}
	return tree, cut
}

// twinNodes is the same place in two trees.
type twinNodes struct{ from, to *pgn.Node }

// merge adds what one tree holds to another with the same start. cut is whether
// some of it lies past the limits of a tree.
func merge(to, from *pgn.Tree) (twins []twinNodes, cut bool) {
	twins = []twinNodes{{from.Root(), to.Root()}}
	for i := 0; i < len(twins); i++ {
		from, to := twins[i].from, twins[i].to
		to.Preface, to.Comment = cmp.Or(to.Preface, from.Preface), bothComments(to.Comment, from.Comment)
		if len(to.Marks) == 0 {
			to.Marks = from.Marks
		}
		for _, n := range children(from) {
			if twin, err := to.Play(n.Move()); err == nil {
				twins = append(twins, twinNodes{n, twin})
			} else {
				cut = true
			}
		}
	}
	return twins, cut
}

// bothComments returns a comment that says what each of two does.
func bothComments(a, b string) string {
	switch {
	case strings.Contains(a, b):
		return a
	case strings.Contains(b, a):
		return b
	}
	return a + " " + b
}
