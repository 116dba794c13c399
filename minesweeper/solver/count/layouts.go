package count

import (
	"slices"

	"minemill/minesweeper/seeded"
	"minemill/minesweeper/solver/grid"
	"minemill/minesweeper/solver/wide"
)

// A layout is read off a count by walking it backwards: the interior's share of
// the mines, then for each region its share and an edge in each layer. A step
// is open if the count before it is not zero, so a walk never meets a dead end.

// walk visits layouts of the board last counted.
type walk struct {
	*Counter
	// source picks one way at each fork. With none, every way is taken.
	source *seeded.Source
	mines  []grid.Spot
	visit  func([]grid.Spot)
}

// Layouts calls visit with the unsettled mines of each layout of the board
// last counted. The slice is good only during the call.
func (c *Counter) Layouts(visit func(mines []grid.Spot)) {
	(&walk{Counter: c, visit: visit}).start()
}

// Sample returns the unsettled mines of one layout of the board last counted.
// Every layout is as likely.
func (c *Counter) Sample(source *seeded.Source) []grid.Spot {
	var sample []grid.Spot
	(&walk{Counter: c, source: source, visit: func(mines []grid.Spot) { sample = slices.Clone(mines) }}).start()
	return sample
}

func (w *walk) start() {
	var interior []grid.Spot
	for s := range w.board.All(grid.Unknown) {
		if w.IsInterior(s) {
			interior = append(interior, s)
		}
	}
	all := w.joint[len(w.regions)]
	w.fork(len(all.ways), func(i int) wide.Number { return all.ways[i].Times(w.interior.ways[i]) }, func(i int) {
		mines := all.fewest + i
		w.spread(interior, w.board.MinesLeft-mines, func() { w.region(len(w.regions)-1, mines) })
	})
}

// region shares some mines among the regions up to and including one.
func (w *walk) region(index, mines int) {
	if index < 0 {
		w.visit(w.mines)
		return
	}
	r := w.regions[index]
	own := w.seriesOf(w.counts, r.last)
	w.fork(len(own.ways), func(i int) wide.Number { return own.ways[i].Times(w.joint[index].at(mines - own.fewest - i)) }, func(i int) {
		w.layer(r.endLayer-1, r, r.last, own.fewest+i, func() { w.region(index-1, mines-own.fewest-i) })
	})
}

// layer walks from a node back to its region's first, placing some mines.
func (w *walk) layer(index int, r region, to int32, mines int, then func()) {
	if index < r.firstLayer {
		then()
		return
	}
	l := w.layers[index]
	g := &w.groups[l.group]
	edges := w.edges[l.firstEdge:l.endEdge]
	w.fork(len(edges), func(i int) wide.Number {
		e := edges[i]
		if e.to != to {
			return wide.Number{}
		}
		return w.seriesOf(w.counts, e.from).at(mines - int(e.mines)).Times(choose(g.size, e.mines))
	}, func(i int) {
		e := edges[i]
		w.spread(g.cells[:g.size], int(e.mines), func() { w.layer(index-1, r, e.from, mines-int(e.mines), then) })
	})
}

// fork follows each of n ways that has layouts, or one in proportion to them.
func (w *walk) fork(n int, layouts func(int) wide.Number, follow func(int)) {
	var earlier wide.Number
	picked := 0
	for i := range n {
		switch these := layouts(i); {
		case these.IsZero():
		case w.source == nil:
			follow(i)
		default:
			if w.source.Fraction() < wide.Share(these, earlier) {
				picked = i
			}
			earlier = earlier.Plus(these)
		}
	}
	if w.source != nil {
		follow(picked)
	}
}

// spread puts some mines among cells that are alike, in every way or in one.
func (w *walk) spread(cells []grid.Spot, mines int, then func()) {
	before := len(w.mines)
	switch {
	case mines == 0:
		then()
	case w.source != nil:
		w.mines = append(w.mines, seeded.Pick(w.source, slices.Clone(cells), mines)...)
		then()
	default:
		for i := range len(cells) - mines + 1 {
			w.mines = append(w.mines[:before], cells[i])
			w.spread(cells[i+1:], mines-1, then)
		}
	}
	w.mines = w.mines[:before]
}
