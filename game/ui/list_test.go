package ui

import (
	"strconv"
	"testing"

	"minemill/game/geom"
	"minemill/game/input"
)

// longList is a List of a million numbered buttons, which counts the rows that it builds.
type longList struct {
	Tree
	height float64
	built  int
}

func (l *longList) rebuild() {
	l.built = 0
	l.Set(Column(0, List("games", "Games", 1_000_000, 40, func(i int) *Widget {
		l.built++
		return Button("row/"+strconv.Itoa(i), "g"+strconv.Itoa(i), func() {})
	}).Grow()), geom.R(0, 0, 200, l.height))
}

func TestAListShowsOnlyWholeRowsHoweverItIsScrolled(t *testing.T) {
	for height := 100.0; height < 200; height += 13 {
		l := &longList{height: height}
		for range 12 {
			l.rebuild()
			texts := paintedTexts(&l.Tree)
			if len(texts) != int(height/40) || l.built > 12 {
				t.Fatalf("%v high: %d rows show, and %d were built", height, len(texts), l.built)
			}
			for _, text := range texts {
				if text.To.Size() != text.Text.Bounds.Size() {
					t.Fatalf("%v high: %q is cut", height, text.Text.Line)
				}
			}
			l.Offer(input.Action{Kind: input.Scroll, At: geom.Pt(50, 50), Delta: geom.Pt(0, -17)})
		}
		if first := paintedTexts(&l.Tree)[0].Text.Line; first != "g5" {
			t.Errorf("%v high: after 204 pixels the first row is %q", height, first)
		}
	}
}

func TestTheKeysReachBothEndsOfAList(t *testing.T) {
	l := &longList{height: 130}
	l.rebuild()
	for _, step := range []struct {
		key  input.Key
		want string
	}{
		{input.End, "row/999999"}, {input.ArrowUp, "row/999998"}, {input.PageUp, "row/999995"},
		{input.Home, "row/0"}, {input.ArrowDown, "row/1"},
	} {
		l.Navigate(input.Action{Kind: input.KeyPress, Key: step.key})
		l.rebuild()
		if got := l.Focused(); got.ID != step.want || got.outOfList() {
			t.Errorf("after %s the focus is on %q at %v, want %q in view", step.key, got.ID, got.Rect, step.want)
		}
	}
}

func TestATallRowOutOfViewStaysOutOfIt(t *testing.T) {
	heights := []float64{40, 90, 40}
	list := List("games", "Games", len(heights), 40, func(i int) *Widget {
		return Body("g" + strconv.Itoa(i)).MinHeight(heights[i])
	})
	var tree Tree
	tree.Set(Column(0, list.Follow(2).Grow()), geom.R(0, 0, 200, 45))
	if texts := paintedTexts(&tree); len(texts) != 1 || tree.Faults() != nil {
		t.Errorf("%d rows show, with the faults %q", len(texts), tree.Faults())
	}
}
