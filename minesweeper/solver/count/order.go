package count

import (
	"cmp"
	"math"
	"slices"

	"minemill/minesweeper/solver/grid"
)

// sweepOrder chooses the order of a region's groups. The nodes of a sweep grow
// exponentially with the numbers that are half swept at one time, so the order
// decides what can be counted at all.
type sweepOrder struct {
	*frontier
	reached   []bool  // by clue: it belongs to a region already met
	unswept   []int16 // by clue: its groups not yet in the order
	swept     []bool  // by group
	members   []int16 // the region's clues, nearest first
	halfSwept []int16
	best, try []int16
	cost      float64 // of try: a rough guess at its nodes
	widest    int     // of the order last tried or returned: the most numbers half swept
}

// A region whose first order costs less than this is not worth a second look.
const cheapOrder = 4000

func (o *sweepOrder) reset(f *frontier) {
	o.frontier = f
	o.reached = zeroed(o.reached, len(f.clues))
	o.unswept = zeroed(o.unswept, len(f.clues))
	o.swept = zeroed(o.swept, len(f.groups))
	o.members = slices.Grow(o.members[:0], len(f.clues))
	o.try = slices.Grow(o.try[:0], len(f.groups))
}

// region returns, in order, the groups of the region around a clue, or nil if
// that region has been returned before.
func (o *sweepOrder) region(b *grid.Board, first int) []int16 {
	if o.reached[first] {
		return nil
	}
	o.gather(int16(first))
	o.greedy(o.members[len(o.members)-1])
	if o.cost < cheapOrder {
		return o.try
	}
	least := math.Inf(1)
	widest := 0
	keep := func() {
		if o.cost < least || math.IsInf(least, 1) {
			least = o.cost
			widest = o.widest
			o.best = append(o.best[:0], o.try...)
		}
	}
	keep()
	// Other starts get about a tenth of the time that the sweep would take.
	for i := 0; i < 32 && float64(i*len(o.try)*100) < least; i++ {
		o.greedy(o.members[i*7919%len(o.members)])
		keep()
	}
	for _, slope := range [][2]int{{1000, 1}, {1, 1000}} {
		o.straight(b, slope[0], slope[1])
		keep()
	}
	o.widest = widest
	return o.best
}

// gather lists the clues linked to first, breadth first, so that the last is
// at a far end.
func (o *sweepOrder) gather(first int16) {
	o.members = append(o.members[:0], first)
	o.reached[first] = true
	for i := 0; i < len(o.members); i++ {
		for _, g := range o.clues[o.members[i]].groups.all() {
			for _, n := range o.groups[g].clues.all() {
				if !o.reached[n] {
					o.members = append(o.members, n)
					o.reached[n] = true
				}
			}
		}
	}
}

// greedy orders the groups by always finishing the half-swept number that
// starts on the fewest new ones.
func (o *sweepOrder) greedy(next int16) {
	o.begin()
	for {
		for _, g := range o.clues[next].groups.all() {
			o.take(g)
		}
		if len(o.halfSwept) == 0 {
			return
		}
		least := math.MaxInt
		for _, n := range o.halfSwept {
			if growth := o.growth(n); growth < least {
				least, next = growth, n
			}
			if least == 0 {
				break
			}
		}
	}
}

// growth returns how many numbers finishing this one would start on.
func (o *sweepOrder) growth(clue int16) int {
	started := make([]int16, 0, 24)
	for _, g := range o.clues[clue].groups.all() {
		if o.swept[g] {
			continue
		}
		for _, n := range o.groups[g].clues.all() {
			if o.unswept[n] == o.clues[n].groups.n && !slices.Contains(started, n) {
				started = append(started, n)
			}
		}
	}
	return len(started)
}

// straight orders the groups along the rows or the columns, which suits
// numbers spread evenly over an area.
func (o *sweepOrder) straight(b *grid.Board, perRow, perCol int) {
	groups := slices.Clone(o.try)
	place := func(g int16) int {
		c := b.Cell(o.groups[g].cells[0])
		return c.Row*perRow + c.Col*perCol
	}
	slices.SortFunc(groups, func(g, h int16) int { return cmp.Compare(place(g), place(h)) })
	o.begin()
	for _, g := range groups {
		o.take(g)
	}
}

func (o *sweepOrder) begin() {
	o.try = o.try[:0]
	o.halfSwept = o.halfSwept[:0]
	o.cost = 0
	o.widest = 0
	for _, n := range o.members {
		o.unswept[n] = o.clues[n].groups.n
		for _, g := range o.clues[n].groups.all() {
			o.swept[g] = false
		}
	}
}

// take puts a group next in the order, unless it is in it already.
func (o *sweepOrder) take(g int16) {
	if o.swept[g] {
		return
	}
	o.try = append(o.try, g)
	o.swept[g] = true
	for _, n := range o.groups[g].clues.all() {
		if o.unswept[n] == o.clues[n].groups.n {
			o.halfSwept = append(o.halfSwept, n)
		}
		o.unswept[n]--
		if o.unswept[n] == 0 {
			i := slices.Index(o.halfSwept, n)
			o.halfSwept = append(o.halfSwept[:i], o.halfSwept[i+1:]...)
		}
	}
	o.widest = max(o.widest, len(o.halfSwept))
	o.cost += float64(uint64(1) << min(len(o.halfSwept), 62))
}
