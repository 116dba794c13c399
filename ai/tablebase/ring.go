package tablebase

import (
	"math/bits"
	"sync"

	"minemill/morris"
)

// role is what a side is after.
type role uint8

const (
	attacker role = iota // wants to win
	defender             // wants not to lose
)

func (r role) other() role { return r ^ 1 }

// ring is the state of one square of the board: each role's points on it.
type ring [2]uint8

func (r ring) key() int { return int(r[attacker]) | int(r[defender])<<8 }

func (r ring) class() class {
	return classOf(bits.OnesCount8(r[attacker]), bits.OnesCount8(r[defender]))
}

// class stands for the states of a ring with the same numbers of pieces.
type class uint8

const classes = 81

func classOf(attackers, defenders int) class { return class(attackers*9 + defenders) }

// material is the number of pieces that each role has on the board.
type material [2]int

func (m material) without(c class) material { return material{m[0] - int(c/9), m[1] - int(c%9)} }

func (m material) plus(r role, n int) material {
	m[r] += n
	return m
}

// class returns the class of a ring that holds all of m, if one can.
func (m material) class() (c class, ok bool) {
	return classOf(m[0], m[1]), m[0] >= 0 && m[1] >= 0 && m[0]+m[1] <= 8
}

// turn is one of the eight symmetries of a square: some quarter turns and then,
// from 4 up, a mirroring.
type turn uint8

const turns = 8

func (t turn) of(r ring) ring {
	for side, points := range r {
		points = bits.RotateLeft8(points, 2*int(t%4))
		if t >= 4 {
			points = bits.RotateLeft8(bits.Reverse8(points), 1)
		}
		r[side] = points
	}
	return r
}

// shuffle undoes a turn on the rows and the columns of a block. The eight
// images of a state are numbered together, so both only move within an eight.
type shuffle struct {
	slots [turns]uint16
	by    [4]int
	keep  [4]uint64
}

func newShuffle(undone turn) (s shuffle) {
	lopsided := ring{0b011}
	used := 0
	for to := range turn(turns) {
		for from := range turn(turns) {
			if undone.of(from.of(lopsided)) != to.of(lopsided) {
				continue
			}
			s.slots[to] = uint16(from)
			by, i := int(to)-int(from), 0
			for i < used && s.by[i] != by {
				i++
			}
			used = max(used, i+1)
			s.by[i] = by
			s.keep[i] |= 0x0101010101010101 << to
		}
	}
	return s
}

func (s *shuffle) slot(n uint16) uint16 { return n&^7 | s.slots[n&7] }

// columns are the states of a class that share one word of a row.
type columns struct {
	all    uint64
	unique uint64       // without the repeats of symmetrical states
	holds  [2][8]uint64 // those in which a role stands on a point
}

// geometry numbers the states of a ring. Slot 8n+t of a class is the image
// under turn t of its nth state, so a symmetrical state has several slots.
type geometry struct {
	states    [classes][]ring
	slots     [1 << 16]uint16 // by key, the first slot
	strips    [classes][]columns
	middles   []ring // by block
	blocks    [classes]int
	shuffles  [turns]shuffle
	scratches sync.Pool
	shapes    map[material]*shape // of stored tables
}

func newGeometry() *geometry {
	g := &geometry{shapes: map[material]*shape{}}
	var seen [1 << 16]bool
	for key := range 1 << 16 {
		r := ring{uint8(key), uint8(key >> 8)}
		if r[attacker]&r[defender] != 0 || seen[key] {
			continue
		}
		c := r.class()
		for t := range turn(turns) {
			image := t.of(r)
			g.add(c, image, !seen[image.key()])
			seen[image.key()] = true
		}
	}
	for c, states := range g.states {
		g.blocks[c] = len(g.middles)
		for slot := 0; slot < len(states); slot += turns {
			g.middles = append(g.middles, states[slot])
		}
	}
	for t := range turn(turns) {
		g.shuffles[t] = newShuffle(t)
	}
	return g
}

func (g *geometry) add(c class, state ring, unique bool) {
	slot := len(g.states[c])
	g.states[c] = append(g.states[c], state)
	if slot%64 == 0 {
		g.strips[c] = append(g.strips[c], columns{})
	}
	strip, bit := &g.strips[c][slot/64], uint64(1)<<(slot%64)
	strip.all |= bit
	if unique {
		g.slots[state.key()] = uint16(slot)
		strip.unique |= bit
	}
	for side, points := range state {
		for point := range morris.Points(points).All() {
			strip.holds[side][point] |= bit
		}
	}
}

// block returns the block of a middle ring, and the turn that takes the block's
// own middle ring to this one.
func (g *geometry) block(middle ring) (int, turn) {
	slot := int(g.slots[middle.key()])
	return g.blocks[middle.class()] + slot/turns, turn(slot % turns)
}
