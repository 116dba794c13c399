package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"minemill/game/platform/access"
	"minemill/i18n"
)

// smallestText is the size below which a text counts as squeezed out.
const smallestText = 11

// leastControlWidth is the width below which a control is too hard to hit.
const leastControlWidth = 24

// Faults lists what is wrong with the tree as laid out: what is cut off, covered,
// overlaps, has no name or shows a message's id in place of its text, and a menu that is too long.
func (t *Tree) Faults() (faults []string) {
	seen := map[string]bool{}
	t.root.Walk(func(w *Widget) {
		found := slices.Concat(w.wordFaults(), t.sightFaults(w))
		if !w.outOfList() {
			found = slices.Concat(found, w.sizeFaults(), w.childFaults())
		}
		if w.ID != "" && seen[w.ID] {
			found = append(found, "has the ID of another widget")
		}
		seen[w.ID] = true
		for _, fault := range found {
			faults = append(faults, w.name()+": "+fault)
		}
	})
	if entries := t.menuEntries(); entries > LongestMenu {
		faults = append(faults, fmt.Sprintf("the menu has %d entries", entries))
	}
	return faults
}

// menuEntries returns the number of controls in a menu, or 0 if the tree is none.
func (t *Tree) menuEntries() (entries int) {
	if m, ok := t.root.layout.(modal); !ok || !m.popup {
		return 0
	}
	t.root.Walk(func(w *Widget) {
		if w.Focusable && w.ID != CloseID {
			entries++
		}
	})
	return entries
}

var (
	placeholder = regexp.MustCompile(`\{\w+\}`)
	dottedName  = regexp.MustCompile(`^[a-z]\w*(\.\w+)+$`)
)

// isRaw reports whether a text is a message's id, or has a placeholder left in it.
func isRaw(text string) bool {
	if !dottedName.MatchString(text) {
		return placeholder.MatchString(text)
	}
	english := i18n.Load(i18n.English)
	return english.Get(text) != text || english.Count(text, 2) != text
}

func (w *Widget) wordFaults() (faults []string) {
	if w.Focusable && (w.ID == "" || strings.TrimSpace(w.Label) == "") {
		faults = append(faults, "takes the focus but lacks an ID or a label")
	}
	if isRaw(w.Label) || isRaw(w.Description) {
		faults = append(faults, "shows no real text")
	}
	return faults
}

func (w *Widget) sizeFaults() (faults []string) {
	if text := w.textBlock(); text != nil && text.font.Size < min(smallestText, text.style.font().Size) {
		faults = append(faults, fmt.Sprintf("has its text squeezed to size %.1f", text.font.Size))
	}
	if w.Rect.H < w.HeightIn(w.Rect.W)-0.5 {
		faults = append(faults, fmt.Sprintf("is %.0f high and needs %.0f", w.Rect.H, w.HeightIn(w.Rect.W)))
	}
	if w.Focusable && w.Rect.W < leastControlWidth {
		faults = append(faults, fmt.Sprintf("is only %.0f wide", w.Rect.W))
	}
	return faults
}

func (w *Widget) childFaults() (faults []string) {
	_, scrolls := w.layout.(*scroll)
	for i, child := range w.Children {
		if !scrolls && sticksOut(child, w) {
			faults = append(faults, "does not hold "+child.name())
		}
		if j := slices.IndexFunc(w.Children[:i], func(c *Widget) bool { return !c.Rect.Intersect(child.Rect).Inset(0.5).Empty() }); j >= 0 {
			faults = append(faults, fmt.Sprintf("has %s over %s", child.name(), w.Children[j].name()))
		}
	}
	return faults
}

// sightFaults tells of a control that a click would miss, and of half a row.
func (t *Tree) sightFaults(w *Widget) (faults []string) {
	seen := w.visible(w.Rect)
	if seen.Inset(1).Empty() || w.hidden() {
		return nil
	}
	if w.isControl() && !t.root.at(seen.Center()).within(w) {
		faults = append(faults, "is covered by "+t.root.at(seen.Center()).name())
	}
	if view := w.viewport(); view != nil && view.parent != nil && view.parent != t.root && w.isRow() && sticksOut(w, view) {
		faults = append(faults, "is a row that shows only in part")
	}
	return faults
}

// hidden reports whether w is in a row that is left out.
func (w *Widget) hidden() bool { return w != nil && (w.cutOff() || w.parent.hidden()) }

// isRow reports whether w is in a list, or in what looks like one: a column of
// five or more texts or controls of one size.
func (w *Widget) isRow() bool {
	if w.parent.Role == access.RoleList {
		return true
	}
	alike := 0
	for _, other := range w.parent.Children {
		if other.text() != "" && other.Rect.X == w.Rect.X && other.Rect.W == w.Rect.W && other.Rect.H == w.Rect.H {
			alike++
		}
	}
	return alike >= 5
}

func sticksOut(inner, outer *Widget) bool {
	r, room := inner.Rect, outer.Rect.Inset(-0.5)
	return r.X < room.X || r.Y < room.Y || r.Right() > room.Right() || r.Bottom() > room.Bottom()
}

func (w *Widget) name() string { return fmt.Sprintf("[%s] %.60q", w.ID, w.text()) }

// textBlock returns the text that w itself draws, or nil.
func (w *Widget) textBlock() *textBlock {
	switch l := w.layout.(type) {
	case *textBlock:
		return l
	case *button:
		if l.showsText() {
			return &l.text
		}
	}
	return nil
}
