package book

import (
	"testing"

	"minemill/morris"
)

func TestRanksCountTheSetsInOrder(t *testing.T) {
	const taken morris.Points = 0x810204
	for size := range 5 {
		n := 0
		for set := range sets(size, taken) {
			if set&taken != 0 || set.Count() != size || rank(set, taken) != n {
				t.Fatalf("set %d of size %d is %x, with rank %d", n, size, set, rank(set, taken))
			}
			n++
		}
		if n != int(choose(20, size)) {
			t.Errorf("%d sets of size %d", n, size)
		}
	}
}

func TestSymmetriesKeepTheBoard(t *testing.T) {
	symmetries := map[string]func(setPair) setPair{"turn": setPair.quarterTurn, "mirror": setPair.mirrored, "inside out": setPair.insideOut}
	for name, symmetry := range symmetries {
		for p := range morris.AllPoints.All() {
			image := symmetry(setPair(p.Set())<<32 | setPair(morris.Standard.Neighbours(p.Set())))
			if morris.Standard.Neighbours(morris.Points(image>>32)) != morris.Points(image) {
				t.Errorf("%s parts %v from its neighbours", name, p)
			}
		}
	}
	// Three pieces can stand in 158 ways that differ.
	if got := len(new(Draft).table(kind{0, 3, 3}).points); got != 158 {
		t.Errorf("%d rows", got)
	}
}

func TestADraftIsReadBack(t *testing.T) {
	position := func(text string) morris.Position {
		p, err := morris.Standard.ParsePosition(text)
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	var d Draft
	d.AddEnding(position("WW..W....B..B........B.. w 0 0"), 7)
	data, err := d.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	a, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]struct {
		value, moves int
		ok           bool
	}{
		"WW..W....B..B........B.. w 0 0": {1, 7, true},
		".BB.B......W..W........W b 0 0": {1, 7, true}, // mirrored, in the other colours
		"WW..W....B..B........B.. b 0 0": {0, 0, true},
		"WW..W....B..B........BB. w 0 0": {},
		"WW..W....B..B........B.. w 1 1": {},
	} {
		if value, moves, ok := a.Ending(position(text)); value != want.value || moves != want.moves || ok != want.ok {
			t.Errorf("%s: got %d, %d, %t", text, value, moves, ok)
		}
	}
	for _, length := range []int{3, 100, len(data) - 1} {
		if _, err := Read(data[:length]); err == nil {
			t.Errorf("the first %d bytes were read as a book", length)
		}
	}
}
