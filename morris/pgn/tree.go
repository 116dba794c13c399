// Package pgn holds Morris games with their comments, marks and side lines. It
// reads them from PGN and the looser forms that people write, writes them as
// PGN, and merges the notes of several copies of a game.
package pgn

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"minemill/morris"
)

// The limits of a tree.
const (
	MaxRecordMoves = 10_000 // the moves of one line
	MaxTreeMoves   = 50_000 // the moves of all lines together
	MaxNesting     = 32     // side lines inside one another
)

// The errors of a change that would take a tree past a limit.
var (
	ErrTreeFull = errors.New("the record is longer than the limit of 10,000 moves in a line or 50,000 in all")
	ErrTooDeep  = errors.New("side lines are nested deeper than the limit of 32")
)

// Tree is a game as PGN holds it: with its comments, marks and side lines. Make
// one with [TreeOf], [Read], [Notes.Tree] or [Notes.Study].
type Tree struct {
	Tags   []morris.Tag  // as in a [morris.Record]
	Stated morris.Result // as in a [morris.Record]
	// Warnings tells of what the file had that was left out or is uncertain.
	Warnings []*RecordError
	// Bare is set when the file gave neither a tag nor a move number, so that it
	// may be any text that happens to name points.
	Bare bool

	root  *Node
	moves int
	title string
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
	children []*Node
	position morris.Position
	move     morris.Move
	played   bool
	ply      int
	// firstChild is room for the one child that most nodes have.
	firstChild [1]*Node
}

// TreeOf returns a record as a tree with one line, which is not fixed.
func TreeOf(r morris.Record) *Tree {
	t := &Tree{Tags: slices.Clone(r.Tags), Stated: r.Stated}
	t.root = &Node{tree: t, position: r.Start}
	t.takeTitleTag()
	n := t.root
	for _, m := range r.Moves {
		n = n.add(m)
	}
	return t
}

// Record returns the tree's main line.
func (t *Tree) Record() morris.Record {
	r := t.root.End().Record()
	r.Tags = slices.Clone(t.Tags)
	r.Stated = t.Stated
	return r
}

// Root returns the first position.
func (t *Tree) Root() *Node { return t.root }

// Fix marks the main line as played. No edit changes it after that: a move
// after the last one starts a side line.
func (t *Tree) Fix() {
	for n := t.root.End(); n != nil; n = n.parent {
		n.played = true
	}
}

// IsStudy reports whether the main line is there to be edited: the tree is not
// fixed, and names no player and no result.
func (t *Tree) IsStudy() bool {
	return !t.root.played && t.Stated == morris.Unfinished && !t.knows("White") && !t.knows("Black")
}

// Clone returns a tree that no edit of t changes.
func (t *Tree) Clone() *Tree {
	clone := *t
	clone.Tags = slices.Clone(t.Tags)
	clone.Warnings = slices.Clone(t.Warnings)
	clone.root = t.root.clone(&clone, nil)
	return &clone
}

func (n *Node) clone(tree *Tree, parent *Node) *Node {
	clone := *n
	clone.tree = tree
	clone.parent = parent
	clone.firstChild = [1]*Node{}
	clone.Marks = slices.Clone(n.Marks)
	clone.children = make([]*Node, len(n.children))
	for i, child := range n.children {
		clone.children[i] = child.clone(tree, &clone)
	}
	return &clone
}

// Find returns the node that moves lead to from the root, or the last one on
// the way that the tree has.
func (t *Tree) Find(moves []morris.Move) *Node {
	n := t.root
	for _, m := range moves {
		child := n.child(m)
		if child == nil {
			break
		}
		n = child
	}
	return n
}

// Position returns the position after the node's move.
func (n *Node) Position() morris.Position { return n.position }

// Move returns the move that led here. It means nothing for the root.
func (n *Node) Move() morris.Move { return n.move }

// Ply returns the number of moves from the root, of both sides together.
func (n *Node) Ply() int { return n.ply }

// Played reports whether the node is on a main line that [Tree.Fix] has fixed.
func (n *Node) Played() bool { return n.played }

// Turn returns the number under which the node's move is written, and the side
// that played it.
func (n *Node) Turn() (number int, side morris.Side) { return n.tree.turn(n.ply - 1) }

// turn returns the number and the side of a move that follows ply others.
func (t *Tree) turn(ply int) (number int, side morris.Side) {
	return morris.Record{Start: t.root.position}.Turn(ply)
}

// Parent returns the position before the node's move, or nil for the root.
func (n *Node) Parent() *Node { return n.parent }

// Next returns the move that carries the line on, or nil at its end.
func (n *Node) Next() *Node {
	if len(n.children) == 0 || n.played && !n.children[0].played {
		return nil
	}
	return n.children[0]
}

// SideLines returns the first moves of the lines that are given in place of
// [Node.Next], or that go on from the last move played.
func (n *Node) SideLines() []*Node { return slices.Clone(n.sideLines()) }

func (n *Node) sideLines() []*Node {
	if n.Next() == nil {
		return n.children
	}
	return n.children[1:]
}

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

// Record returns the moves that lead here, with no tags. Its
// [morris.Record.Game] is the history that repetition depends on.
func (n *Node) Record() morris.Record {
	moves := slices.Grow([]morris.Move(nil), n.ply)
	for at := n; at.parent != nil; at = at.parent {
		moves = append(moves, at.move)
	}
	slices.Reverse(moves)
	return morris.Record{Start: n.tree.root.position, Moves: moves}
}

// Play returns the node that m leads to. A move that the tree lacks carries the
// line on at its end, unless that line was played, and otherwise starts a side
// line. The error is a [morris.IllegalMove], [ErrTreeFull] or [ErrTooDeep].
func (n *Node) Play(m morris.Move) (*Node, error) {
	if child := n.child(m); child != nil {
		return child, nil
	}
	if len(n.children) > 0 && n.Nesting() >= MaxNesting {
		return nil, ErrTooDeep
	}
	if n.ply >= MaxRecordMoves || n.tree.moves >= MaxTreeMoves {
		return nil, ErrTreeFull
	}
	if err := n.position.Check(m); err != nil {
		return nil, err
	}
	return n.add(m), nil
}

// child returns the node that m leads to, or nil.
func (n *Node) child(m morris.Move) *Node {
	for _, child := range n.children {
		if child.move == m {
			return child
		}
	}
	return nil
}

func (n *Node) add(m morris.Move) *Node {
	child := &Node{tree: n.tree, parent: n, move: m, position: n.position.After(m), ply: n.ply + 1}
	if n.children == nil {
		n.children = n.firstChild[:0]
	}
	n.children = append(n.children, child)
	n.tree.moves++
	return child
}

// CanPromote reports whether [Node.Promote] would change the order of lines.
func (n *Node) CanPromote() bool {
	first, rival := n.promotion()
	return first != rival
}

// promotion returns the first move of the side line that n is on, and the move
// whose place that line would take. Both are nil on the main line.
func (n *Node) promotion() (first, rival *Node) {
	for n != nil && !n.StartsSideLine() {
		n = n.parent
	}
	switch {
	case n == nil:
		return nil, nil
	case n.parent.played:
		return n, n.parent.sideLines()[0]
	}
	return n, n.parent.Next()
}

// Promote lets the side line that n is on change places with the line that it
// branches from, or with the first side line where it branches from played
// moves. It does nothing on the main line. The error is [ErrTooDeep].
func (n *Node) Promote() error {
	first, rival := n.promotion()
	if first == rival {
		return nil
	}
	if _, nesting := rival.size(); first.Nesting()+nesting > MaxNesting {
		return ErrTooDeep
	}
	lines := first.parent.children
	i, j := slices.Index(lines, first), slices.Index(lines, rival)
	lines[i], lines[j] = rival, first
	first.settlePreface()
	return nil
}

// settlePreface makes the preface a comment if the move starts no side line.
func (n *Node) settlePreface() {
	if !n.StartsSideLine() {
		n.Comment = joinComments(n.Preface, n.Comment)
		n.Preface = ""
	}
}

// CanDelete reports whether the node is a move that was not played.
func (n *Node) CanDelete() bool { return n.parent != nil && !n.played }

// Delete removes the node's move and all that follows it, if [Node.CanDelete].
func (n *Node) Delete() {
	if !n.CanDelete() {
		return
	}
	moves, _ := n.size()
	n.tree.moves -= moves
	n.parent.children = slices.DeleteFunc(n.parent.children, func(child *Node) bool { return child == n })
	if heir := n.parent.Next(); heir != nil {
		heir.settlePreface()
	}
}

// size returns the number of moves from n on, its own included, and how deeply
// the side lines among them nest.
func (n *Node) size() (moves, nesting int) {
	for ; n != nil; n = n.Next() {
		moves++
		for _, side := range n.sideLines() {
			sideMoves, sideNesting := side.size()
			moves += sideMoves
			nesting = max(nesting, sideNesting+1)
		}
	}
	return moves, nesting
}

// commentSeparator parts comments that were made apart. It lets each be known
// again when the joined text comes back from a file.
const commentSeparator = "¦"

// CommentJoint stands between two comments on one move, which then merge each by itself.
const CommentJoint = " " + commentSeparator + " "

// joinComments returns two comments on one move as one text.
func joinComments(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + CommentJoint + second
}

// splitComments returns the different comments in a text, as PGN would give them back.
func splitComments(text string) []string {
	var comments []string
	for part := range strings.SplitSeq(text, commentSeparator) {
		if comment := plainWords(part); comment != "" {
			comments = append(comments, comment)
		}
	}
	return comments
}

// plainWords returns the words of a text, parted by single spaces.
func plainWords(text string) string {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\ufeff", "")
	return strings.ReplaceAll(strings.Join(strings.Fields(text), " "), braceInComment, "}")
}
