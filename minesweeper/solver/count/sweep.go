package count

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
)

// region is a run of layers from one first node to one last.
type region struct {
	firstLayer, endLayer int
	first, last          int32
}

// layer is the sweep's step over one group.
type layer struct {
	group              int16
	firstEdge, endEdge int32
}

// node stands for the partial layouts that leave the same needs.
type node struct {
	fewest, most int16 // mines among the groups behind it
	at           int32 // where its counts start
}

func (n node) len() int { return int(n.most-n.fewest) + 1 }

// edge puts some mines in a layer's group.
type edge struct {
	from, to int32
	mines    int16
}

// key holds what each half-swept number still lacks, in four bits each. A
// finished number lacks nothing, so its slot is clean for the next.
type key struct{ low, high uint64 }

const slots = 32

// These bound the memory of a sweep that is given up to about 150 MB. A sweep
// that can be finished within [FullLimit] stays well below them.
const (
	maxLayer = 1 << 20 // nodes in one layer
	maxEdges = FullLimit * 2 / 3
	longList = 1 << 18
)

func slotKey(slot, value int8) key {
	if slot < slots/2 {
		return key{low: uint64(value) << (slot * 4 & 63)}
	}
	return key{high: uint64(value) << (slot * 4 & 63)}
}

func (k key) plus(o key) key { return key{k.low + o.low, k.high + o.high} }

func (k key) minus(o key, times int) key {
	return key{k.low - o.low*uint64(times), k.high - o.high*uint64(times)}
}

func (k key) slot(slot int8) int {
	word := k.low
	if slot >= slots/2 {
		word = k.high
	}
	return int(word >> (slot * 4 & 63) & 15)
}

// sweep builds the nodes and edges of one region.
func (c *Counter) sweep(ctx context.Context, groups []int16) error {
	limit := cmp.Or(c.Limit, FullLimit)
	if c.order.widest > slots {
		// The sweep cannot finish. It runs a little way, in case it meets a conflict.
		limit = min(limit, c.size+FullLimit/8)
	}
	c.layers = slices.Grow(c.layers, len(groups))
	c.nodes = withRoom(c.nodes, 4*len(groups))
	c.edges = withRoom(c.edges, 6*len(groups))
	r := region{firstLayer: len(c.layers), first: int32(len(c.nodes))}
	c.nodes = append(c.nodes, node{at: int32(c.size)})
	c.size++
	c.merger.start()
	var taken uint32
	for _, index := range groups {
		g := &c.groups[index]
		var started, oneMine key
		var finished uint32
		for _, n := range g.clues.all() {
			clue := &c.clues[n]
			if clue.slot < 0 {
				clue.slot = int8(bits.TrailingZeros32(^taken))
				if clue.slot == slots {
					return ErrTooHard
				}
				if clue.need < 0 {
					return Conflict{clue.spot}
				}
				taken |= 1 << clue.slot
				started = started.plus(slotKey(clue.slot, clue.need))
			}
			oneMine = oneMine.plus(slotKey(clue.slot, 1))
			clue.room -= g.size
			if clue.room == 0 {
				finished |= 1 << clue.slot
			}
		}
		taken &^= finished

		l := layer{group: index, firstEdge: int32(len(c.edges))}
		if !c.addLayer(g, started, oneMine, limit) {
			return ErrTooHard
		}
		l.endEdge = int32(len(c.edges))
		c.layers = append(c.layers, l)
		if l.firstEdge == l.endEdge {
			return Conflict{c.clues[g.clues.items[0]].spot}
		}
		if c.size > limit {
			return ErrTooHard
		}
		if err := checkLimits(ctx, len(c.layers), int(l.endEdge-l.firstEdge)); err != nil {
			return err
		}
	}
	r.endLayer = len(c.layers)
	r.last = int32(len(c.nodes) - 1)
	c.regions = append(c.regions, r)
	return nil
}

// addLayer adds the nodes after a group: from each node before it, one edge for
// each number of mines that leaves every number able to be met. It reports
// whether they stayed within the limits.
func (c *Counter) addLayer(g *group, started, oneMine key, limit int) bool {
	before := c.merger.turn()
	firstNew := len(c.nodes)
	for i, k := range before {
		if len(c.nodes) > limit || len(c.nodes)-firstNew > maxLayer || len(c.edges) > maxEdges {
			return false
		}
		c.nodes = withRoom(c.nodes, int(g.size)+1)
		c.edges = withRoom(c.edges, int(g.size)+1)
		from := firstNew - len(before) + i
		k = k.plus(started)
		fewest, most := 0, int(g.size)
		for _, n := range g.clues.all() {
			need := k.slot(c.clues[n].slot)
			fewest = max(fewest, need-int(c.clues[n].room))
			most = min(most, need)
		}
		for mines := fewest; mines <= most; mines++ {
			reach := node{fewest: c.nodes[from].fewest + int16(mines), most: c.nodes[from].most + int16(mines)}
			to := firstNew + c.merger.index(k.minus(oneMine, mines))
			if to == len(c.nodes) {
				c.nodes = append(c.nodes, reach)
			} else {
				n := &c.nodes[to]
				n.fewest = min(n.fewest, reach.fewest)
				n.most = max(n.most, reach.most)
			}
			c.edges = append(c.edges, edge{int32(from), int32(to), int16(mines)})
		}
	}
	for i := firstNew; i < len(c.nodes); i++ {
		c.nodes[i].at = int32(c.size)
		c.size += c.nodes[i].len()
	}
	return true
}

// withRoom returns s with room for n more. A list that has become long gets at
// once all the room that it can need: pages not yet written take no memory, while
// each copy left behind by growing step by step would.
func withRoom[T node | edge](s []T, n int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	if len(s) < longList {
		return slices.Grow(s, max(n, len(s)))
	}
	return append(make([]T, 0, max(len(s)+n, maxEdges+longList)), s...)
}
