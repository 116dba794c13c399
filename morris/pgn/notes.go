package pgn

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"minemill/morris"
)

// Notes is all that is said of one game: tags, comments, marks and lines, with
// a memory of what the player has deleted. It is immutable, and the zero value
// holds nothing.
//
// Each note counts how often it has been added or deleted, so an odd count means
// that it is there. A file gives 1, and merging takes the higher count: a
// deletion therefore outlasts any file that still has the note.
type Notes struct{ notes []note }

// noteKind is a way to say something of a game.
type noteKind uint8

const (
	tagNote     noteKind = iota // the text is the name, a space and the value
	markNote                    // the text is as "$14"
	commentNote                 // the text is one comment, in plain words
	lineNote                    // the text is a move
	noteKinds
)

// noteKey tells a note from the others on its position.
type noteKey struct {
	kind noteKind
	text string
}

func (k noteKey) compare(other noteKey) int {
	return cmp.Or(cmp.Compare(k.kind, other.kind), strings.Compare(k.text, other.text))
}

// noteState is what may differ between two copies of a note. Merging takes the
// greater state, comparing the fields in their order.
type noteState struct {
	Count uint32 `json:"count,omitzero"` // of additions and deletions
	// Arranged counts the times that the player has ordered the notes of this kind.
	Arranged uint32 `json:"arranged,omitzero"`
	Preface  bool   `json:"preface,omitzero"` // the comment stands before its move
	Place    uint32 `json:"place,omitzero"`   // among the notes of this kind
}

func (s noteState) present() bool { return s.Count%2 == 1 }

// placeless reports whether a note has lost its place by being deleted.
func (s noteState) placeless() bool { return !s.present() && s.Arranged == 0 }

func (s noteState) compare(other noteState) int {
	return cmp.Or(cmp.Compare(s.Count, other.Count), cmp.Compare(s.Arranged, other.Arranged),
		compareBools(s.Preface, other.Preface), cmp.Compare(s.Place, other.Place))
}

// compareBools puts false before true.
func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// note is one thing said of a position. The notes of a position are sorted by key.
type note struct {
	noteKey
	noteState
	under []note // of the position after a line's move
	leads bool   // some note in under is shown
}

// shown reports whether the note is there, or is a move on the way to one that is.
func (n note) shown() bool { return n.present() || n.leads }

func (n *note) setUnder(under []note) {
	n.under = under
	n.leads = slices.ContainsFunc(under, note.shown)
}

func compareKeys(a, b note) int { return a.noteKey.compare(b.noteKey) }

// item is a note as a tree shows it.
type item struct {
	noteKey
	preface bool
	place   uint32
	node    *Node // that a line's move leads to
}

// played reports whether the item is a played move, which no edit changes.
func (it item) played() bool { return it.node != nil && it.node.played }

// appendItems appends what a tree says at a node, by kind and then in the order shown.
func appendItems(items []item, n *Node) []item {
	if n == nil {
		return items
	}
	var places [noteKinds]uint32
	add := func(kind noteKind, text string, preface bool, node *Node) {
		items = append(items, item{noteKey{kind, text}, preface, places[kind], node})
		places[kind]++
	}
	if n.parent == nil {
		for _, tag := range append(slices.Clip(n.tree.Tags), morris.Tag{Name: "Title", Value: n.tree.Title()}) {
			if isKnown(tag.Value) && isTagName(tag.Name) {
				items = append(items, item{noteKey: noteKey{tagNote, tag.Name + " " + strings.ToValidUTF8(tag.Value, "\ufffd")}})
			}
		}
	}
	for _, mark := range n.Marks {
		add(markNote, mark.numbered(), false, nil)
	}
	for _, comment := range splitComments(n.Preface) {
		add(commentNote, comment, true, nil)
	}
	for _, comment := range splitComments(n.Comment) {
		add(commentNote, comment, false, nil)
	}
	for _, child := range n.children {
		add(lineNote, child.move.String(), false, child)
	}
	return items
}

// NotesOf returns a file's tags, comments, marks and lines, its main line too.
func NotesOf(t *Tree) Notes { return Notes{notesAt(t.root)} }

func notesAt(n *Node) []note {
	var room [2]item
	var notes []note
	for _, it := range appendItems(room[:0], n) {
		found := note{noteKey: it.noteKey, noteState: noteState{Count: 1, Preface: it.preface, Place: it.place}}
		if it.node != nil {
			found.setUnder(notesAt(it.node))
		}
		notes = append(notes, found)
	}
	slices.SortStableFunc(notes, compareKeys)
	return slices.CompactFunc(notes, func(a, b note) bool { return a.noteKey == b.noteKey })
}

// IsZero reports whether there is no note, and no memory of one.
func (n Notes) IsZero() bool { return len(n.notes) == 0 }

// Equal reports whether both hold the same notes and the same deletions.
func (n Notes) Equal(other Notes) bool { return slices.EqualFunc(n.notes, other.notes, sameNote) }

func sameNote(a, b note) bool {
	return a.noteKey == b.noteKey && a.noteState == b.noteState && slices.EqualFunc(a.under, b.under, sameNote)
}

// Merge returns the notes of both. Neither the order of merges nor merging the
// same notes again makes a difference.
func (n Notes) Merge(other Notes) Notes { return Notes{merge(n.notes, other.notes)} }

func merge(a, b []note) []note {
	var merged []note
	for len(a) > 0 && len(b) > 0 {
		switch order := compareKeys(a[0], b[0]); {
		case order < 0:
			merged = append(merged, a[0])
			a = a[1:]
		case order > 0:
			merged = append(merged, b[0])
			b = b[1:]
		default:
			both := a[0]
			if both.noteState.compare(b[0].noteState) < 0 {
				both.noteState = b[0].noteState
			}
			both.setUnder(merge(a[0].under, b[0].under))
			merged = append(merged, both)
			a, b = a[1:], b[1:]
		}
	}
	return slices.Concat(merged, a, b)
}

// Edited returns the notes with what the player changed between two trees:
// added, corrected, deleted or promoted. Notes that before lacks, such as those
// that another window has added since, are left as they are.
func (n Notes) Edited(before, after *Tree) Notes {
	return Notes{edited(n.notes, before.root, after.root)}
}

// edited returns the notes of one position after an edit. Either node is nil
// where its tree lacks the position.
func edited(notes []note, before, after *Node) []note {
	e := editor{}
	for _, n := range notes {
		e[n.noteKey] = n
	}
	was, now := appendItems(nil, before), appendItems(nil, after)
	wasByKey, nowByKey := byKey(was), byKey(now)
	for key, it := range wasByKey {
		if _, kept := nowByKey[key]; !kept && !it.played() {
			e.delete(it)
		}
	}
	for kind := range noteKinds {
		kept := slices.DeleteFunc(editable(was, kind), func(it item) bool { return nowByKey[it.noteKey].text == "" })
		e.arrange(kind, kept, editable(now, kind))
	}
	for _, it := range now {
		if it.node != nil && e.follow(wasByKey[it.noteKey].node, it) {
			e.rearrange(lineNote, editable(now, lineNote))
		}
	}
	return slices.SortedFunc(maps.Values(e), compareKeys)
}

func byKey(items []item) map[noteKey]item {
	found := map[noteKey]item{}
	for _, it := range slices.Backward(items) {
		found[it.noteKey] = it
	}
	return found
}

// editable returns the items of one kind, each once, without a played move.
func editable(items []item, kind noteKind) []item {
	var found []item
	seen := map[noteKey]bool{}
	for _, it := range items {
		if it.kind == kind && !it.played() && !seen[it.noteKey] {
			seen[it.noteKey] = true
			found = append(found, it)
		}
	}
	return found
}

// editor holds the notes of one position while they are changed.
type editor map[noteKey]note

func (e editor) get(key noteKey) note {
	n := e[key]
	n.noteKey = key
	return n
}

// delete removes an item and all that the player could see under it.
func (e editor) delete(it item) {
	n := e.get(it.noteKey)
	if n.present() || n.Count == 0 {
		n.noteState = noteState{Count: max(2, n.Count+1)}
	}
	if it.node != nil {
		n.setUnder(edited(n.under, it.node, nil))
	}
	e[it.noteKey] = n
	if it.kind != tagNote {
		return
	}
	// The tag's other values were hidden behind this one, and must not take its place.
	for key, rival := range e {
		if key.kind == tagNote && rival.present() && key.tag().Is(it.tag().Name) {
			rival.noteState = noteState{Count: rival.Count + 1}
			e[key] = rival
		}
	}
}

// follow records the changes after a line's move. It adds the move again, and
// reports so, if the move was only the way to notes that are now deleted.
func (e editor) follow(before *Node, after item) (added bool) {
	n := e.get(after.noteKey)
	wasShown := n.shown()
	n.setUnder(edited(n.under, before, after.node))
	added = wasShown && !n.shown() && !after.played()
	if added {
		n.Count++
	}
	if n.Count > 0 || len(n.under) > 0 {
		e[after.noteKey] = n
	}
	return added
}

// arrange adds the new items of one kind, and records their order. Items that
// are only added at the end leave the order of the others to any other copy.
func (e editor) arrange(kind noteKind, kept, now []item) {
	inOrder := slices.EqualFunc(kept, now[:len(kept)], func(a, b item) bool { return a.noteKey == b.noteKey && a.preface == b.preface })
	if inOrder && len(kept) == len(now) {
		return
	}
	keptByKey, firstFree := byKey(kept), e.highest(kind).Place+1
	for _, it := range now {
		n := e.get(it.noteKey)
		if _, wasThere := keptByKey[it.noteKey]; !wasThere && !n.present() {
			n.noteState = noteState{Count: n.Count + 1, Preface: it.preface, Place: firstFree + it.place}
			e[it.noteKey] = n
		}
	}
	if !inOrder || kind == tagNote || slices.ContainsFunc(kept, func(it item) bool { return !e[it.noteKey].present() }) {
		e.rearrange(kind, now)
	}
}

// rearrange gives the items of one kind an order that outranks all earlier ones.
func (e editor) rearrange(kind noteKind, items []item) {
	arranged := e.highest(kind).Arranged + 1
	for _, it := range items {
		n := e.get(it.noteKey)
		n.noteState = noteState{Count: max(n.Count, 1), Arranged: arranged, Preface: it.preface, Place: it.place}
		e[it.noteKey] = n
	}
}

// highest returns the highest Arranged and Place among the notes of a kind.
func (e editor) highest(kind noteKind) noteState {
	var highest noteState
	for _, n := range e {
		if n.kind == kind {
			highest.Arranged = max(highest.Arranged, n.Arranged)
			highest.Place = max(highest.Place, n.Place)
		}
	}
	return highest
}

func (k noteKey) tag() morris.Tag {
	name, value, _ := strings.Cut(k.text, " ")
	return morris.Tag{Name: name, Value: value}
}

// Tree returns a played game as a fixed main line, with the notes beside it.
// The record's own tags win over those in the notes. Lines past a tree's limits
// are left out, with a warning.
func (n Notes) Tree(played morris.Record) *Tree {
	played.Tags = n.withTags(played.Tags)
	t := TreeOf(played)
	t.Fix()
	t.root.show(n.notes)
	return t
}

// Study returns the notes as a tree whose main line is their first line, and
// can be edited.
func (n Notes) Study(start morris.Position) *Tree {
	t := TreeOf(morris.Record{Tags: n.withTags(nil), Start: start})
	t.root.show(n.notes)
	return t
}

// withTags returns own, and one value for each tag that own does not know: the
// player's if there is one, and otherwise the one with the least unknown.
func (n Notes) withTags(own []morris.Tag) []morris.Tag {
	candidates := slices.DeleteFunc(slices.Clone(n.notes), func(n note) bool { return n.kind != tagNote || !n.present() })
	slices.SortStableFunc(candidates, func(a, b note) int {
		return cmp.Or(cmp.Compare(b.Arranged, a.Arranged), cmp.Compare(strings.Count(a.text, "?"), strings.Count(b.text, "?")))
	})
	tags := slices.DeleteFunc(slices.Clone(own), func(tag morris.Tag) bool { return !isKnown(tag.Value) })
	owned := len(tags)
	taken := map[string]bool{}
	for _, tag := range tags {
		taken[strings.ToLower(tag.Name)] = true
	}
	for _, candidate := range candidates {
		tag := candidate.tag()
		if name := strings.ToLower(tag.Name); !taken[name] {
			taken[name] = true
			tags = append(tags, tag)
		}
	}
	slices.SortFunc(tags[owned:], func(a, b morris.Tag) int { return strings.Compare(a.Name, b.Name) })
	return tags
}

// show gives a node its notes: first those that the player has arranged.
func (n *Node) show(notes []note) {
	notes = slices.DeleteFunc(slices.Clone(notes), func(n note) bool { return !n.shown() })
	slices.SortStableFunc(notes, func(a, b note) int {
		return cmp.Or(cmp.Compare(b.Arranged, a.Arranged), compareBools(a.placeless(), b.placeless()), cmp.Compare(a.Place, b.Place))
	})
	var prefaces, comments []string
	for _, said := range notes {
		switch {
		case said.kind == markNote:
			mark, _ := parseMark(said.text)
			n.Marks = append(n.Marks, mark)
		case said.kind == commentNote && said.Preface:
			prefaces = append(prefaces, said.text)
		case said.kind == commentNote:
			comments = append(comments, said.text)
		case said.kind == lineNote:
			n.showLine(said)
		}
	}
	n.Preface = strings.Join(prefaces, CommentJoint)
	n.Comment = strings.Join(comments, CommentJoint)
	n.settlePreface()
}

func (n *Node) showLine(line note) {
	move, _ := morris.ParseMove(line.text)
	child, err := n.Play(move)
	switch {
	case err == nil:
		child.show(line.under)
	case len(n.tree.Warnings) == 0:
		n.tree.Warnings = append(n.tree.Warnings, faultOfMove(err, line.text))
	}
}
