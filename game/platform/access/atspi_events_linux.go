package access

import (
	"cmp"
	"slices"
	"time"

	"github.com/godbus/dbus/v5"
)

// politenessNone has an announcement wait its turn. From release 49, Orca moves
// a polite one ahead of a change of name, and so of the cell that it is about.
const politenessNone = 0

// change replaces the snapshot, and tells readers how the new one differs.
//
// Orca speaks a change to the object that it takes to have the focus. So when
// the focus moves, changes to its new place go out before the move, and all
// others after it, and the move alone is spoken.
func (a *application) change(tree *Tree, news []string) {
	old := a.current.Load()
	first := old == nil
	if first {
		old = &snapshot{tree: &Tree{}}
	}
	news = a.completeNews(old.focus, focusOf(tree), news)
	now := newSnapshot(old, tree, news, time.Now())
	a.current.Store(now)
	if first {
		close(a.hasTree)
	}

	a.tellChildren(old, now)
	a.tellChanges(old, now, now.frame.path)
	a.tellChanges(old, now, now.focusPath)
	a.tellFocus(old, now)
	for _, o := range now.ordered {
		if o != now.frame && o.path != now.focusPath {
			a.tellChanges(old, now, o.path)
		}
	}
	if len(news) > 0 {
		a.tellNews(now)
	}
	for path := range old.departed {
		if _, lingers := now.departed[path]; !lingers {
			_ = a.conn.Emit(cachePath, atspi+"Cache.RemoveAccessible", a.reference(path)) // See emit.
		}
	}
}

// completeNews adds the changes to the focus that Orca would pass over, and
// drops news that only repeats what Orca is about to say.
func (a *application) completeNews(was, now focus, news []string) []string {
	if now.node == nil {
		return news
	}
	stayed := now.samePlace(was)
	if !stayed || now.name != was.name {
		news = slices.DeleteFunc(slices.Clone(news), func(text string) bool { return text == now.name })
	}
	if !stayed {
		return news
	}
	switch role := roleOf(now.node); {
	case role == roleLabel && now.name != was.name:
		return slices.Insert(news, 0, now.name)
	case role == roleRadioButton && now.node.State.Has(Checked) && !was.node.State.Has(Checked) && a.lastKey != "Space":
		return slices.Concat([]string{cmp.Or(now.node.Spoken, now.name)}, news)
	}
	return news
}

// tellChildren tells of one child lost and one gained for each parent, and of
// none for the news. That is enough for a reader to look again; and Orca stops
// for each of these events, and can then say the news ahead of the focus.
func (a *application) tellChildren(old, now *snapshot) {
	tellFirst := func(kind string, parent *object, notIn *snapshot) {
		for _, child := range parent.children {
			if o := notIn.objects[child.path]; o == nil || o.parent.path != parent.path {
				a.emit(parent.path, "Object.ChildrenChanged", kind, child.index, a.reference(child.path))
				return
			}
		}
	}
	for _, parent := range now.ordered {
		if before := old.objects[parent.path]; before != nil && parent != now.newsBar {
			tellFirst("remove", before, now)
			tellFirst("add", parent, old)
		}
	}
}

// tellChanges tells what is new about an object that is in both snapshots.
func (a *application) tellChanges(old, now *snapshot, path dbus.ObjectPath) {
	was, o := old.find(path), now.find(path)
	if was == nil || o == nil {
		return
	}
	if o.name != was.name {
		a.emit(path, "Object.PropertyChange", "accessible-name", 0, o.name)
	}
	if o.description != was.description {
		a.emit(path, "Object.PropertyChange", "accessible-description", 0, o.description)
	}
	if o.parent != nil && o.parent.path != was.parent.path {
		a.emit(path, "Object.PropertyChange", "accessible-parent", 0, a.reference(o.parent.path))
	}
	if o.slider != nil && was.slider != nil && o.slider.Value != was.slider.Value {
		a.emit(path, "Object.PropertyChange", "accessible-value", 0, o.slider.Value)
	}
	if o.entry != nil && was.entry != nil {
		a.tellTyping(path, was.entry, o.entry)
	}
	if o.cell != noCell || o.states == was.states {
		return // A cell's name tells its state.
	}
	tell := func(state states, name string) {
		if o.states&state != was.states&state {
			a.emitState(path, name, o.states&state != 0)
		}
	}
	tell(stateChecked, "checked")
	tell(stateSelected, "selected")
	tell(stateEnabled, "enabled")
	tell(stateSensitive, "sensitive")
	tell(stateFocusable, "focusable")
}

func (a *application) tellFocus(old, now *snapshot) {
	moved, active := now.focusPath != old.focusPath, now.tree.Active
	if active != old.tree.Active {
		event := "Window.Deactivate"
		if active {
			event = "Window.Activate"
		}
		a.emitState(now.frame.path, "active", active)
		a.emit(now.frame.path, event, "", 0, now.frame.name)
	}
	if moved && old.focusPath != "" {
		a.emitState(old.focusPath, "focused", false)
	}
	// From behind another window, this event would draw the reader away.
	if active && now.focusPath != "" && (moved || !old.tree.Active) {
		a.emitState(now.focusPath, "focused", true)
	}
}

// tellNews uses the Announcement event where a reader has asked for it, as
// Orca does from 45.2, and else shows the notifications.
func (a *application) tellNews(now *snapshot) {
	for _, o := range now.newsBar.children {
		if a.announcements.Load() {
			a.emit(now.frame.path, "Object.Announcement", "", politenessNone, o.name)
		} else {
			a.emitState(o.path, "showing", true)
		}
	}
}

func (a *application) emitState(path dbus.ObjectPath, state string, on bool) {
	detail := 0
	if on {
		detail = 1
	}
	a.emit(path, "Object.StateChanged", state, detail, int32(0))
}

// emit fails only with the connection, whose end stops the mailbox too.
func (a *application) emit(path dbus.ObjectPath, event, kind string, detail int, data any) {
	a.emitSpan(path, event, kind, detail, 0, data)
}

// emitSpan is emit for the events that carry two numbers.
func (a *application) emitSpan(path dbus.ObjectPath, event, kind string, offset, length int, data any) {
	_ = a.conn.Emit(path, atspi+"Event."+event, kind, int32(offset), int32(length), dbus.MakeVariant(data), map[string]dbus.Variant{})
}
