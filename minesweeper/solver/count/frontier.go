package count

import (
	"slices"

	"minemill/minesweeper/solver/grid"
)

// frontier is the unknown cells that touch a number, and those numbers.
type frontier struct {
	clues         []clue
	groups        []group
	clueAt        []int16 // by Spot; valid only at clues
	groupAt       []int16 // by Spot, counted from 1
	interiorCells int
}

// clue is a number that touches unknown cells.
type clue struct {
	spot   grid.Spot
	groups links
	need   int8
	room   int8 // its unknown cells that the sweep has not reached
	slot   int8 // its place in a node's key, or -1 before the sweep reaches it
}

// group is the unknown cells that touch one set of numbers. They are alike, so
// only the number of mines among them matters.
type group struct {
	cells  [8]grid.Spot
	clues  links
	size   int8
	chance float64
}

// links is a short list of clues or of groups.
type links struct {
	items [8]int16
	n     int16
}

func (l *links) add(i int) {
	l.items[l.n] = int16(i)
	l.n++
}

func (l *links) all() []int16 { return l.items[:l.n] }

func (f *frontier) build(b *grid.Board) {
	f.clues = slices.Grow(f.clues[:0], 32)
	f.interiorCells = b.Unknowns
	f.groupAt = zeroed(f.groupAt, b.Len())
	if len(f.clueAt) < b.Len() {
		f.clueAt = make([]int16, b.Len())
	}
	for s := range b.Clues() {
		f.clueAt[s] = int16(len(f.clues))
		f.clues = append(f.clues, clue{spot: s, need: int8(b.Need(s)), room: int8(b.UnknownAround(s).Len()), slot: -1})
	}
	f.groups = slices.Grow(f.groups[:0], 2*len(f.clues))
	for i := range f.clues {
		// All cells of a group are met at the first of its numbers.
		first := len(f.groups)
		spot := f.clues[i].spot
		for s := range b.Spots(spot, b.UnknownAround(spot)) {
			if f.groupAt[s] == 0 {
				f.place(b, s, first)
			}
		}
	}
}

// place puts s into its group, which is new or one of those from first on.
func (f *frontier) place(b *grid.Board, s grid.Spot, first int) {
	var clues links
	for _, step := range b.Around() {
		if b.State(s+step) == grid.Open {
			clues.add(int(f.clueAt[s+step]))
		}
	}
	i := first
	for i < len(f.groups) && f.groups[i].clues != clues {
		i++
	}
	if i == len(f.groups) {
		f.groups = append(f.groups, group{clues: clues})
		for _, n := range clues.all() {
			f.clues[n].groups.add(i)
		}
	}
	g := &f.groups[i]
	g.cells[g.size] = s
	g.size++
	f.groupAt[s] = int16(i + 1)
	f.interiorCells--
}
