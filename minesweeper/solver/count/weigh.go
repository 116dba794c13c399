package count

import (
	"context"

	"minemill/minesweeper/solver/wide"
)

// series is a number of ways for each total of mines from fewest up.
type series struct {
	fewest int
	ways   []wide.Number
}

func (s series) at(mines int) wide.Number {
	if mines < s.fewest || mines >= s.fewest+len(s.ways) {
		return wide.Number{}
	}
	return s.ways[mines-s.fewest]
}

// seriesOf returns a node's part of c.counts or c.weights.
func (c *Counter) seriesOf(all []wide.Number, index int32) series {
	n := c.nodes[index]
	return series{int(n.fewest), all[n.at : int(n.at)+n.len()]}
}

// countsAtEnd returns the part of an edge's end that lines up with its start.
func (c *Counter) countsAtEnd(all []wide.Number, e edge) []wide.Number {
	to := c.nodes[e.to]
	return all[to.at+int32(c.nodes[e.from].fewest+e.mines-to.fewest):]
}

// pascal is Pascal's triangle, as far as a group has cells.
var pascal = [9][9]uint8{
	{1},
	{1, 1},
	{1, 2, 1},
	{1, 3, 3, 1},
	{1, 4, 6, 4, 1},
	{1, 5, 10, 10, 5, 1},
	{1, 6, 15, 20, 15, 6, 1},
	{1, 7, 21, 35, 35, 21, 7, 1},
	{1, 8, 28, 56, 70, 56, 28, 8, 1},
}

// choose returns the ways to put some mines in a group.
func choose(cells int8, mines int16) wide.Number { return wide.Of(int(pascal[cells][mines])) }

// forwards counts the ways to reach each node.
func (c *Counter) forwards(ctx context.Context) error {
	c.counts = zeroed(c.counts, c.size)
	for _, r := range c.regions {
		c.counts[c.nodes[r.first].at] = wide.Of(1)
	}
	for i, l := range c.layers {
		size := c.groups[l.group].size
		for _, e := range c.edges[l.firstEdge:l.endEdge] {
			wide.AddScaled(c.countsAtEnd(c.counts, e), c.seriesOf(c.counts, e.from).ways, choose(size, e.mines))
		}
		if err := checkLimits(ctx, i, int(l.endEdge-l.firstEdge)); err != nil {
			return err
		}
	}
	return nil
}

// join counts the layouts of all regions and the interior together.
func (c *Counter) join() {
	c.scratch = c.scratch[:0]
	all := series{ways: c.take(1)}
	all.ways[0] = wide.Of(1)
	c.joint = append(c.joint[:0], all)
	for _, r := range c.regions {
		own := c.seriesOf(c.counts, r.last)
		next := series{all.fewest + own.fewest, c.take(len(all.ways) + len(own.ways) - 1)}
		for i, ways := range own.ways {
			wide.AddScaled(next.ways[i:], all.ways, ways)
		}
		all = next
		c.joint = append(c.joint, all)
	}
	c.interior = series{all.fewest, c.take(len(all.ways))}
	for i := range all.ways {
		c.interior.ways[i] = c.binomial(c.interiorCells, c.board.MinesLeft-all.fewest-i)
	}
	c.total = wide.Dot(all.ways, c.interior.ways)
}

// take returns n zeros that last until the next count.
func (c *Counter) take(n int) []wide.Number {
	used := len(c.scratch)
	if used+n > cap(c.scratch) {
		c.scratch = make([]wide.Number, 0, max(2*cap(c.scratch), n, 128))
		used = 0
	}
	c.scratch = c.scratch[:used+n]
	clear(c.scratch[used:])
	return c.scratch[used:]
}

func (c *Counter) binomial(cells, mines int) wide.Number {
	if mines < 0 || mines > cells {
		return wide.Number{}
	}
	if len(c.factorials) <= cells {
		c.factorials = make([]wide.Number, cells+16)
		c.factorials[0] = wide.Of(1)
		for n := 1; n < len(c.factorials); n++ {
			c.factorials[n] = c.factorials[n-1].Times(wide.Of(n))
		}
	}
	return c.factorials[cells].Over(c.factorials[mines].Times(c.factorials[cells-mines]))
}

// FindChances finds every [Counter.Chance] of the board last counted. Going
// backwards, it finds the ways to go on from each node to a whole layout.
// Those, times the ways to reach it, are the layouts that pass through it.
func (c *Counter) FindChances(ctx context.Context) error {
	var interior tally
	for i, ways := range c.joint[len(c.regions)].ways {
		ways = ways.Times(c.interior.ways[i])
		if !ways.IsZero() {
			interior.add(ways, c.board.MinesLeft-c.interior.fewest-i, c.interiorCells)
		}
	}
	c.interiorChance = interior.chance()

	c.weights = zeroed(c.weights, c.size)
	after := c.interior.ways
	for i := len(c.regions) - 1; i >= 0; i-- {
		last, before := c.regions[i].last, c.joint[i].ways
		weights := c.seriesOf(c.weights, last).ways
		next := c.take(len(before))
		for j, ways := range c.seriesOf(c.counts, last).ways {
			weights[j] = wide.Dot(before, after[j:])
			wide.AddScaled(next, after[j:j+len(next)], ways)
		}
		after = next
	}

	for i := len(c.layers) - 1; i >= 0; i-- {
		l := c.layers[i]
		g := &c.groups[l.group]
		var cells tally
		for _, e := range c.edges[l.firstEdge:l.endEdge] {
			counts := c.seriesOf(c.counts, e.from).ways
			ways := choose(g.size, e.mines)
			onward := c.countsAtEnd(c.weights, e)[:len(counts)]
			if through := wide.Dot(counts, onward); !through.IsZero() {
				wide.AddScaled(c.seriesOf(c.weights, e.from).ways, onward, ways)
				cells.add(through.Times(ways), int(e.mines), int(g.size))
			}
		}
		g.chance = cells.chance()
		if err := checkLimits(ctx, i, int(l.endEdge-l.firstEdge)); err != nil {
			return err
		}
	}
	return nil
}

// tally counts mined and safe cells apart, so that both certainties are exact.
type tally struct{ mined, safe wide.Number }

func (t *tally) add(layouts wide.Number, mines, cells int) {
	if mines > 0 {
		t.mined = t.mined.Plus(layouts.Times(wide.Of(mines)))
	}
	if mines < cells {
		t.safe = t.safe.Plus(layouts.Times(wide.Of(cells - mines)))
	}
}

func (t *tally) chance() float64 { return wide.Share(t.mined, t.safe) }
