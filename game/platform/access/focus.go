package access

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
