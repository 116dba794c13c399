package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// smallestText is the size below which a text counts as squeezed out.
const smallestText = 11

// leastControlWidth is the width below which a control is too hard to hit.
const leastControlWidth = 24

// Faults lists what is wrong with the tree as laid out: what is cut off,
// overlaps, has no name or shows a message's id in place of its text.
func (t *Tree) Faults() (faults []string) {
	seen := map[string]bool{}
	unfilled := regexp.MustCompile(`\{\w+\}|^[a-z]+(\.[a-zA-Z]\w*)+$`)
	t.root.Walk(func(w *Widget) {
		report := func(format string, args ...any) {
			faults = append(faults, fmt.Sprintf("%s: %s", w.name(), fmt.Sprintf(format, args...)))
		}
		if w.Focusable && (w.ID == "" || strings.TrimSpace(w.Label) == "") {
			report("takes the focus but lacks an ID or a label")
		}
		if w.ID != "" && seen[w.ID] {
			report("has the ID of another widget")
		}
		seen[w.ID] = true
		if unfilled.MatchString(w.Label) || unfilled.MatchString(w.Description) {
			report("shows no real text")
		}
		if text := w.textBlock(); text != nil && text.font.Size < min(smallestText, text.style.font().Size) {
			report("has its text squeezed to size %.1f", text.font.Size)
		}
		if w.Rect.H < w.HeightIn(w.Rect.W)-0.5 {
			report("is %.0f high and needs %.0f", w.Rect.H, w.HeightIn(w.Rect.W))
		}
		if w.Focusable && w.Rect.W < leastControlWidth {
			report("is only %.0f wide", w.Rect.W)
		}
		_, scrolls := w.layout.(*scroll)
		for i, child := range w.Children {
			if !scrolls && sticksOut(child, w) {
				report("does not hold %s", child.name())
			}
			if j := slices.IndexFunc(w.Children[:i], func(c *Widget) bool { return !c.Rect.Intersect(child.Rect).Inset(0.5).Empty() }); j >= 0 {
				report("has %s over %s", child.name(), w.Children[j].name())
			}
		}
	})
	return faults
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
