package morris

import (
	"errors"
	"iter"
	"slices"
	"strings"
)

// The limits of a tree, besides [MaxRecordMoves] for each of its lines.
const (
	MaxTreeMoves = 50_000 // the moves of all lines together
	MaxNesting   = 32     // side lines inside one another
)

// The errors of a change that would take a tree past a limit.
var (
	ErrTreeFull = errors.New("the record is longer than the limit of 10,000 moves in a line or 50,000 in all")
	ErrTooDeep  = errors.New("side lines are nested deeper than the limit of 32")
)

// Tree is a game as PGN holds it: with its comments, marks and side lines. Make
// one with [Record.Tree] or [ReadTrees].
type Tree struct {
	Tags   []Tag  // as in a [Record]
	Stated Result // as in a [Record]
	// Warnings tells of what the file had that could not be read as moves.
	Warnings []*RecordError

	root  *Node
	moves int
}

// Node is a position in a tree, with the move that led to it and what is said
// of that move.
type Node struct {
	Marks []Mark
	// Comment follows the move. On the root it stands before the first move.
	Comment string
	// Preface stands before the first move of a side line.
	Preface string

	tree     *Tree
	parent   *Node
	next     []*Node
	move     Move
	position Position
	ply      int
}

// Tree returns the record as a tree with one line.
func (r Record) Tree() *Tree {
	t := &Tree{Tags: slices.Clone(r.Tags), Stated: r.Stated}
	t.root = &Node{tree: t, position: r.Start}
	n := t.root
	for _, m := range r.Moves {
		n = n.add(m)
	}
	return t
}

// Record returns the tree's main line.
func (t *Tree) Record() Record {
	r := t.root.End().Record()
	r.Tags, r.Stated = slices.Clone(t.Tags), t.Stated
	return r
}

// Root returns the first position.
func (t *Tree) Root() *Node { return t.root }

// Position returns the position after the node's move.
func (n *Node) Position() Position { return n.position }

// Move returns the move that led here. It means nothing for the root.
func (n *Node) Move() Move { return n.move }

// Ply returns the number of moves from the root, of both sides together.
func (n *Node) Ply() int { return n.ply }

// Turn returns the number under which the node's move is written, and the side
// that played it.
func (n *Node) Turn() (number int, side Side) {
	return Record{Start: n.tree.root.position}.Turn(n.ply - 1)
}

// Parent returns the position before the node's move, or nil for the root.
func (n *Node) Parent() *Node { return n.parent }

// Next returns the move that carries the line on, or nil at its end.
func (n *Node) Next() *Node {
	if len(n.next) == 0 {
		return nil
	}
	return n.next[0]
}

// SideLines returns the first moves of the lines that are given in place of
// [Node.Next].
func (n *Node) SideLines() []*Node { return slices.Clone(n.next[min(1, len(n.next)):]) }

// Line yields the moves that follow n, to the end of its line.
func (n *Node) Line() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for at := n.Next(); at != nil; at = at.Next() {
			if !yield(at) {
				return
			}
		}
	}
}

// End returns the last node of the line that n is on.
func (n *Node) End() *Node {
	for n.Next() != nil {
		n = n.Next()
	}
	return n
}

// StartsSideLine reports whether the node is the first move of a side line.
func (n *Node) StartsSideLine() bool { return n.parent != nil && n.parent.Next() != n }

// Nesting returns how many side lines the node is inside: 0 on the main line.
func (n *Node) Nesting() int {
	nesting := 0
	for ; n != nil; n = n.parent {
		if n.StartsSideLine() {
			nesting++
		}
	}
	return nesting
}

// Record returns the moves that lead here, with no tags. Its [Record.Game] is
// the history that repetition depends on.
func (n *Node) Record() Record {
	r := Record{Start: n.tree.root.position}
	for ; n.parent != nil; n = n.parent {
		r.Moves = append(r.Moves, n.move)
	}
	slices.Reverse(r.Moves)
	return r
}

// Play returns the node that m leads to. A move that the tree lacks carries the
// line on at its end, and elsewhere starts a side line. The error is a [Rule],
// [ErrTreeFull] or [ErrTooDeep].
func (n *Node) Play(m Move) (*Node, error) {
	if i := slices.IndexFunc(n.next, func(next *Node) bool { return next.move == m }); i >= 0 {
		return n.next[i], nil
	}
	if len(n.next) > 0 && n.Nesting() >= MaxNesting {
		return nil, ErrTooDeep
	}
	if err := n.check(m); err != nil {
		return nil, err
	}
	return n.add(m), nil
}

// check returns why m cannot be added, short of nesting.
func (n *Node) check(m Move) error {
	if n.ply >= MaxRecordMoves || n.tree.moves >= MaxTreeMoves {
		return ErrTreeFull
	}
	return n.position.Check(m)
}

func (n *Node) add(m Move) *Node {
	next := &Node{tree: n.tree, parent: n, move: m, position: n.position.After(m), ply: n.ply + 1}
	n.next = append(n.next, next)
	n.tree.moves++
	return next
}

// Promote lets the side line that n is on change places with the line that it
// branches from. It does nothing on the main line. The error is [ErrTooDeep].
func (n *Node) Promote() error {
	for n != nil && !n.StartsSideLine() {
		n = n.parent
	}
	if n == nil {
		return nil
	}
	lines := n.parent.next
	if _, nesting := lines[0].size(); n.Nesting()+nesting > MaxNesting {
		return ErrTooDeep
	}
	i := slices.Index(lines, n)
	lines[0], lines[i] = lines[i], lines[0]
	n.movePreface()
	return nil
}

// movePreface makes the preface a comment, as the move no longer starts a side line.
func (n *Node) movePreface() {
	n.Preface, n.Comment = "", joinComments(n.Preface, n.Comment)
}

// joinComments returns the words of both texts, parted by single spaces.
func joinComments(first, second string) string {
	return strings.Join(strings.Fields(first+" "+second), " ")
}

// Delete removes the node's move and all that follows it. The root stays.
func (n *Node) Delete() {
	if n.parent != nil {
		moves, _ := n.size()
		n.tree.moves -= moves
		n.parent.next = slices.DeleteFunc(n.parent.next, func(next *Node) bool { return next == n })
		if heir := n.parent.Next(); heir != nil {
			heir.movePreface()
		}
	}
}

// size returns the number of moves from n on, its own included, and how deeply
// the side lines among them nest.
func (n *Node) size() (moves, nesting int) {
	for ; n != nil; n = n.Next() {
		moves++
		for _, side := range n.SideLines() {
			sideMoves, sideNesting := side.size()
			moves, nesting = moves+sideMoves, max(nesting, sideNesting+1)
		}
	}
	return moves, nesting
}
