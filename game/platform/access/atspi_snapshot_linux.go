package access

import (
	"image"
	"strconv"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

// A snapshot is one tree as AT-SPI objects:
//
//	application
//	└ frame
//	  ├ the tree's root
//	  └ status bar, holding the latest news
//
// It never changes once readers can see it.
type snapshot struct {
	tree        *Tree
	focus       focus
	focusPath   dbus.ObjectPath // "" if nothing has the focus
	root, frame *object
	newsBar     *object
	ordered     []*object // parents before children; no cells
	objects     map[dbus.ObjectPath]*object
	paths       map[identity]dbus.ObjectPath
	serial      int // of the last path given out
	departed    map[dbus.ObjectPath]departed
}

// identity is what makes a node the same object in two trees. A node that
// leaves and comes back gets a new path, as readers remember the old one.
type identity struct {
	id   string
	role atspiRole
	nth  int // among nodes that share the rest
}

// departed is an object that has left the tree. It answers for a while yet:
// a reader may be behind, and Orca says nothing of the dialog or screen that
// the focus has entered if the place that it came from is dead.
type departed struct {
	object *object
	since  time.Time
}

const keepDeparted = 10 * time.Second

// newSnapshot follows on from old, which is empty for the first tree.
func newSnapshot(old *snapshot, tree *Tree, news []string, now time.Time) *snapshot {
	s := &snapshot{
		tree: tree, focus: focusOf(tree), serial: old.serial,
		objects:  make(map[dbus.ObjectPath]*object, len(old.objects)),
		paths:    make(map[identity]dbus.ObjectPath, len(old.paths)),
		departed: map[dbus.ObjectPath]departed{},
	}
	s.root = s.keep(&object{path: rootPath, index: -1, cell: noCell, name: "Minemill", role: roleApplication})
	s.frame = s.keep(s.root.add(&object{
		path: objectsPath + "/frame", name: plainText(tree.Title), role: roleFrame,
		states: (statePlain | stateResizable).with(stateActive, tree.Active),
		bounds: image.Rectangle{Max: tree.Window.Size()},
	}))
	s.addNode(old, s.frame, &tree.Root)
	s.addNews(old, news)

	for path, d := range old.departed {
		if now.Sub(d.since) < keepDeparted {
			s.departed[path] = d
		}
	}
	for path, o := range old.objects {
		if s.objects[path] == nil {
			s.departed[path] = departed{o, now}
		}
	}
	return s
}

func (s *snapshot) keep(o *object) *object {
	s.objects[o.path] = o
	s.ordered = append(s.ordered, o)
	return o
}

func (s *snapshot) newPath() dbus.ObjectPath {
	s.serial++
	return dbus.ObjectPath(objectsPath + "/" + strconv.Itoa(s.serial))
}

func (s *snapshot) addNode(old *snapshot, parent *object, node *Node) {
	role := roleOf(node)
	key := identity{id: node.ID, role: role}
	for s.paths[key] != "" {
		key.nth++
	}
	path, known := old.paths[key]
	if !known {
		path = s.newPath()
	}
	s.paths[key] = path
	o := s.keep(parent.add(&object{
		path: path, id: plainText(node.ID), name: plainText(node.Name), description: plainText(node.Description),
		role: role, states: statesOf(node.State, role), bounds: node.Bounds,
		slider: node.Range, grid: node.Grid,
	}))
	if e := node.Entry; e != nil {
		o.entry = &Entry{Text: validText(e.Text), Caret: e.Caret, Anchor: e.Anchor}
	}
	if node == s.focus.node {
		s.focusPath = path
		if s.focus.cell != noCell {
			s.focusPath = o.childPath(s.focus.cell)
		}
	}
	if node.speaksForChildren() {
		return
	}
	for i := range node.Children {
		s.addNode(old, o, &node.Children[i])
	}
}

// addNews makes a notification of each piece of news. Orca puts the word
// "notification" before every one that is not inside a status bar. They stay
// there until there is more news, or the player moves on.
func (s *snapshot) addNews(old *snapshot, news []string) {
	s.newsBar = s.keep(s.frame.add(&object{path: objectsPath + "/news", role: roleStatusBar, states: statePlain}))
	for _, text := range news {
		s.keep(s.newsBar.add(&object{path: s.newPath(), name: plainText(text), role: roleNotification, states: statePlain}))
	}
	if len(news) == 0 && old.newsBar != nil && old.focusPath == s.focusPath && old.tree.Language == s.tree.Language {
		for _, o := range old.newsBar.children {
			s.keep(s.newsBar.add(new(*o)))
		}
	}
}

// find returns the object at path, or nil.
func (s *snapshot) find(path dbus.ObjectPath) *object {
	if o := s.objects[path]; o != nil {
		return o
	}
	if d, ok := s.departed[path]; ok {
		return d.object
	}
	rest, ok := strings.CutPrefix(string(path), objectsPath+"/")
	board, index, isCell := strings.Cut(rest, "/")
	i, err := strconv.Atoi(index)
	if !ok || !isCell || err != nil {
		return nil
	}
	o := s.find(dbus.ObjectPath(objectsPath + "/" + board))
	if o == nil {
		return nil
	}
	cell := o.cellObject(i)
	if cell != nil && !s.present(o) {
		cell.name = "" // The board may have left because the game is paused.
	}
	return cell
}

// present reports whether o is still in the tree.
func (s *snapshot) present(o *object) bool {
	if o.cell != noCell {
		o = o.parent
	}
	return s.objects[o.path] != nil
}

func (s *snapshot) statesOf(o *object) states {
	if !s.present(o) {
		return o.states &^ (stateShowing | stateActive)
	}
	return o.states.with(stateFocused, o.path == s.focusPath)
}
