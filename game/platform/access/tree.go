package access

import (
	"image"

	"minemill/i18n"
)

// Role says what kind of thing a node is.
type Role int

// The roles. A board is a single node, whose cells come from its [Grid].
const (
	RoleGroup Role = iota
	RoleLabel
	RoleHeading
	RoleButton
	RoleSwitch
	RoleRadioGroup
	RoleRadio
	RoleSlider
	RoleDialog
	RoleList
	RoleBoard
	RoleImage
	RoleEntry // a line of text that can be typed in
)

// State is a set of flags on a node or a cell.
type State uint

// The flags. At most one node of a tree is Focused.
const (
	Focusable State = 1 << iota
	Focused
	Disabled
	Checked
	Selected
)

// Has reports whether every one of flags is set.
func (s State) Has(flags State) bool { return s&flags == flags }

// Node is one widget. Its texts are in the language of its tree.
type Node struct {
	// ID is unique in its tree, and the same in the next tree for as long as
	// the node is the same thing to the player.
	ID          string
	Role        Role
	Name        string
	Description string
	// Spoken is the role and state in words, such as "switch, on". It follows
	// the name where there is no reader to find those words itself.
	Spoken   string
	State    State
	Bounds   image.Rectangle // in window pixels
	Range    *Range          // a slider's
	Grid     *Grid           // a board's
	Entry    *Entry          // a text field's
	Children []Node
}

// Range is the scale of a slider and its place on it.
type Range struct {
	Min, Max, Step, Value float64
	Text                  string // Value as the player reads it, such as "150%"
}

// Entry is what a text field holds. Its offsets count runes.
type Entry struct {
	Text  string
	Caret int
	// Anchor is the other end of the selection. With none, it equals Caret.
	Anchor int
}

// Grid gives the cells of a board, in reading order. They are made on demand,
// as there may be 10,000 of them.
type Grid struct {
	// Rows and Columns are 0 where the cells form no table, as in Morris: a
	// reader would tell the player of rows and columns that are not there.
	Rows, Columns int
	Count         int
	// Focus is the cell that has the focus when the board's node is Focused.
	Focus int
	// Cell returns cell i, for 0 <= i < Count. It is called from any
	// goroutine, also after newer trees have been published.
	Cell func(i int) Cell
}

// Cell is a Minesweeper cell or a Morris point.
type Cell struct {
	Name   string // its place and all that is to be known of it
	State  State
	Bounds image.Rectangle // in window pixels
}

// Tree is all that the window shows. Nothing that it refers to may change
// once it is published.
type Tree struct {
	Title    string
	Language string          // a tag, such as "da"
	Text     *i18n.Catalog   // for the words that tell of typing in an entry
	Window   image.Rectangle // on the screen
	Active   bool            // the window has the keyboard focus
	Root     Node
}

// RequestKind says what a reader asks for.
type RequestKind int

// The things that a reader may ask for.
const (
	RequestActivate RequestKind = iota // as Enter on the node or cell
	RequestFocus
	RequestSetValue
	RequestReplaceText
)

// Request is something that the player did through the reader. The node may
// be gone by the time the request is read.
type Request struct {
	Kind  RequestKind
	ID    string
	Cell  int     // -1 outside a board
	Value float64 // for RequestSetValue
	// For RequestReplaceText, Text takes the place of the letters from From up to To.
	From, To int
	Text     string
}

// Key is a key going down or coming up.
type Key struct {
	Name                string // as Ebitengine has it: "ArrowLeft", "Enter", "A", "Numpad0"
	Char                rune   // the character typed, or 0
	Down                bool
	Shift, Control, Alt bool
}

// noCell stands for the cell of something that is not on a board.
const noCell = -1

// focus is the place of the keyboard focus in one tree. Its zero value is
// nowhere.
type focus struct {
	node      *Node
	ancestors []*Node // outermost first
	cell      int
	name      string // the cell's on a board, else the node's
}

func focusOf(tree *Tree) focus {
	path := pathToFocus(&tree.Root, nil)
	if path == nil {
		return focus{}
	}
	node := path[len(path)-1]
	if g := node.Grid; g != nil && g.holds(g.Focus) {
		return focus{node: node, ancestors: path, cell: g.Focus, name: g.Cell(g.Focus).Name}
	}
	return focus{node: node, ancestors: path[:len(path)-1], cell: noCell, name: node.Name}
}

func pathToFocus(node *Node, path []*Node) []*Node {
	path = append(path, node)
	for i := range node.Children {
		if found := pathToFocus(&node.Children[i], path); found != nil {
			return found
		}
	}
	if node.State.Has(Focused) {
		return path
	}
	return nil
}

func (f focus) sameNode(other focus) bool {
	return f.node != nil && other.node != nil && f.node.ID == other.node.ID
}

// samePlace reports whether the focus has stayed where it was.
func (f focus) samePlace(was focus) bool { return f.sameNode(was) && f.cell == was.cell }

// crossed reports whether the focus went from one cell of a board to another.
func (f focus) crossed(was focus) bool { return f.sameNode(was) && f.cell != was.cell }

func (g *Grid) holds(cell int) bool { return g.Cell != nil && 0 <= cell && cell < g.Count }

// speaksForChildren reports whether a node is one stop for the focus, whose
// name stands for all the text inside it.
func (n *Node) speaksForChildren() bool {
	return n.State.Has(Focusable) && n.Name != "" && !n.holdsFocusable()
}

func (n *Node) holdsFocusable() bool {
	for i := range n.Children {
		if child := &n.Children[i]; child.State&(Focusable|Focused) != 0 || child.holdsFocusable() {
			return true
		}
	}
	return false
}
