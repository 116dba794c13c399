package analysis

import (
	"slices"

	"minemill/morris"
	"minemill/morris/pgn"
)

// Row is one line of the move list: White's move and Black's, or else a comment.
type Row struct {
	Nesting int  // 0 on the main line
	Opens   bool // it is the first row of a side line
	Moves   [2]*pgn.Node

	Comment string
	Of      *pgn.Node // the move that the comment is on
}

// Rows returns the tree as a list, with each side line under the move that it is
// given in place of.
func (s *Study) Rows() []Row { return s.rows }

// CurrentRow returns the row of the move that is shown, or 0 at the start.
func (s *Study) CurrentRow() int {
	return max(0, slices.IndexFunc(s.rows, func(r Row) bool { return slices.Contains(r.Moves[:], s.at) }))
}

type rowWriter struct {
	rows        []Row
	opens       bool
	awaitsBlack bool // the last row has White's move, and room for Black's
}

func (s *Study) listRows() {
	if s.homework {
		s.rows = rowsTo(s.tree.Find(s.seen))
	} else {
		s.rows = rowsOf(s.tree)
	}
}

// rowsTo lists the way to a position as if the tree had no other moves.
func rowsTo(end *pgn.Node) []Row {
	var way []*pgn.Node
	for n := end; n != nil; n = n.Parent() {
		way = append(way, n)
	}
	var w rowWriter
	for _, n := range slices.Backward(way) {
		if n.Parent() == nil {
			w.comment(n.Comment, n, 0)
		} else {
			w.move(n, 0)
		}
	}
	return w.rows
}

func rowsOf(tree *pgn.Tree) []Row {
	var w rowWriter
	w.comment(tree.Root().Comment, tree.Root(), 0)
	w.line(tree.Root().Next(), 0)
	w.sideLines(tree.Root().End(), 1) // those that go on from the last move played
	return w.rows
}

func (w *rowWriter) line(first *pgn.Node, nesting int) {
	for n := first; n != nil; n = n.Next() {
		w.move(n, nesting)
		if !n.StartsSideLine() {
			w.sideLines(n.Parent(), nesting+1)
		}
	}
}

func (w *rowWriter) move(n *pgn.Node, nesting int) {
	w.comment(n.Preface, n, nesting)
	_, side := n.Turn()
	if side == morris.White || !w.awaitsBlack {
		w.add(Row{Nesting: nesting})
	}
	w.rows[len(w.rows)-1].Moves[side] = n
	w.awaitsBlack = side == morris.White
	w.comment(n.Comment, n, nesting)
}

func (w *rowWriter) sideLines(from *pgn.Node, nesting int) {
	for _, first := range from.SideLines() {
		w.opens, w.awaitsBlack = true, false
		w.line(first, nesting)
		w.awaitsBlack = false
	}
}

func (w *rowWriter) comment(text string, of *pgn.Node, nesting int) {
	if text != "" {
		w.add(Row{Nesting: nesting, Comment: text, Of: of})
	}
}

func (w *rowWriter) add(r Row) {
	r.Opens = w.opens
	w.rows = append(w.rows, r)
	w.opens, w.awaitsBlack = false, false
}
