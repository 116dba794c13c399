package access

import (
	"image"
	"strconv"

	"github.com/godbus/dbus/v5"
)

// atspiRole is a value of AtspiRole.
type atspiRole uint32

const (
	roleCheckBox     atspiRole = 7
	roleDialog       atspiRole = 16
	roleFiller       atspiRole = 20
	roleFrame        atspiRole = 23
	roleImage        atspiRole = 27
	roleLabel        atspiRole = 29
	roleList         atspiRole = 31
	rolePanel        atspiRole = 39
	rolePushButton   atspiRole = 43
	roleRadioButton  atspiRole = 44
	roleSlider       atspiRole = 51
	roleStatusBar    atspiRole = 54
	roleTable        atspiRole = 55
	roleApplication  atspiRole = 75
	roleEntry        atspiRole = 79
	roleHeading      atspiRole = 83
	roleNotification atspiRole = 101
)

func (r atspiRole) String() string {
	return map[atspiRole]string{
		roleCheckBox: "check box", roleDialog: "dialog", roleFiller: "filler", roleFrame: "frame",
		roleImage: "image", roleLabel: "label", roleList: "list",
		rolePanel: "panel", rolePushButton: "push button", roleRadioButton: "radio button",
		roleSlider: "slider", roleStatusBar: "status bar", roleTable: "table",
		roleApplication: "application", roleEntry: "entry", roleHeading: "heading", roleNotification: "notification",
	}[r]
}

func roleOf(node *Node) atspiRole {
	switch node.Role {
	case RoleLabel:
		return roleLabel
	case RoleHeading:
		return roleHeading
	case RoleButton:
		return rolePushButton
	case RoleSwitch:
		return roleCheckBox
	case RoleRadio:
		return roleRadioButton
	case RoleSlider:
		return roleSlider
	case RoleDialog:
		return roleDialog
	case RoleList:
		return roleList
	case RoleEntry:
		return roleEntry
	case RoleImage:
		return roleImage
	}
	switch g := node.Grid; {
	case g != nil && g.Rows > 0 && g.Columns > 0:
		return roleTable
	case node.Name != "":
		return rolePanel
	}
	return roleFiller
}

// states is a set of AtspiStateType values.
type states uint64

const (
	stateActive     states = 1 << 1
	stateChecked    states = 1 << 4
	stateEditable   states = 1 << 7
	stateEnabled    states = 1 << 8
	stateFocusable  states = 1 << 11
	stateFocused    states = 1 << 12
	stateModal      states = 1 << 16
	stateResizable  states = 1 << 21
	stateSelected   states = 1 << 23
	stateSensitive  states = 1 << 24
	stateShowing    states = 1 << 25
	stateSingleLine states = 1 << 26
	stateTransient  states = 1 << 28
	stateVisible    states = 1 << 30
	stateCheckable  states = 1 << 41

	stateUsable = stateEnabled | stateSensitive
	statePlain  = stateUsable | stateShowing | stateVisible
)

func (s states) with(more states, when bool) states {
	if when {
		return s | more
	}
	return s
}

// statesOf leaves out the focus, which the snapshot places.
func statesOf(state State, role atspiRole) states {
	return (stateShowing|stateVisible).
		with(stateUsable, !state.Has(Disabled)).
		with(stateFocusable, state&(Focusable|Focused) != 0).
		with(stateChecked, state.Has(Checked)).
		with(stateSelected, state.Has(Selected)).
		with(stateCheckable, role == roleCheckBox || role == roleRadioButton).
		with(stateEditable|stateSingleLine, role == roleEntry).
		with(stateActive|stateModal, role == roleDialog)
}

// An object is a node, a cell or a piece of news, as AT-SPI has it.
type object struct {
	path     dbus.ObjectPath
	parent   *object
	index    int // in its parent
	children []*object

	id, name, description string
	role                  atspiRole
	states                states
	bounds                image.Rectangle
	slider                *Range
	grid                  *Grid
	entry                 *Entry
	cell                  int // noCell unless the parent is a board
}

func (o *object) add(child *object) *object {
	child.parent, child.index, child.cell = o, len(o.children), noCell
	o.children = append(o.children, child)
	return child
}

func (o *object) childCount() int {
	if o.grid != nil {
		return o.grid.Count
	}
	return len(o.children)
}

func (o *object) childPath(i int) dbus.ObjectPath {
	switch {
	case i < 0 || i >= o.childCount():
		return nullPath
	case o.grid != nil:
		return o.path + "/" + dbus.ObjectPath(strconv.Itoa(i))
	}
	return o.children[i].path
}

// cellObject makes cell i of a board, or returns nil. It is a button: of a table
// cell, Orca would read the whole row and miss a new name.
//
// An event for each cell of a large opening would stall Orca, so only the
// focused cell has events. Cells are transient instead, which tells readers
// to ask again each time rather than trust what they remember.
func (o *object) cellObject(i int) *object {
	if o.grid == nil || !o.grid.holds(i) {
		return nil
	}
	cell := o.grid.Cell(i)
	return &object{
		path: o.childPath(i), parent: o, index: i, cell: i,
		id: o.id + "/" + strconv.Itoa(i), name: plainText(cell.Name), role: rolePushButton,
		states: statesOf(cell.State|Focusable, rolePushButton) | stateTransient,
		bounds: cell.Bounds,
	}
}

// at returns the innermost object at a point of the window, or nil. Later
// children lie on top of earlier ones.
func (o *object) at(p image.Point) *object {
	for i := o.childCount() - 1; i >= 0; i-- {
		if o.grid != nil {
			if o.grid.holds(i) && p.In(o.grid.Cell(i).Bounds) {
				return o.cellObject(i)
			}
		} else if child := o.children[i]; p.In(child.bounds) {
			if inner := child.at(p); inner != nil {
				return inner
			}
			return child
		}
	}
	return nil
}

func (o *object) canActivate() bool {
	return o.role == rolePushButton || o.role == roleCheckBox || o.role == roleRadioButton
}

// request asks for something to be done to this object.
func (o *object) request(kind RequestKind) Request {
	if o.cell != noCell {
		return Request{Kind: kind, ID: o.parent.id, Cell: o.cell}
	}
	if o.grid != nil {
		return Request{Kind: kind, ID: o.id, Cell: o.grid.Focus}
	}
	return Request{Kind: kind, ID: o.id, Cell: noCell}
}
