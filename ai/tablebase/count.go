package tablebase

import (
	"context"
	"fmt"
	"math/bits"
)

// Count is the number of moving-phase positions of one material, by their value
// for the side to move. Symmetrical positions are all counted.
type Count struct {
	Mover, Other        int
	Wins, Draws, Losses int64
}

func (c Count) String() string {
	return fmt.Sprintf("%d v %d: positions %d wins %d draws %d losses %d",
		c.Mover, c.Other, c.Wins+c.Draws+c.Losses, c.Wins, c.Draws, c.Losses)
}

// Counts reads the solved moving phase back, for comparing with other solvers.
func (s *Solver) Counts(ctx context.Context) (counts []Count, err error) {
	defer s.release()
	for _, sp := range s.spaces {
		if sp.stage != moving || sp.mover != attacker {
			continue
		}
		c := Count{Mover: sp.material[attacker], Other: sp.material[defender]}
		wins, err := s.load(ctx, sp, s.buffer(0))
		if err != nil {
			return nil, err
		}
		holds, err := s.load(ctx, space{moving, defender, material{c.Other, c.Mover}}, s.buffer(1))
		if err != nil {
			return nil, err
		}
		var rest int64
		c.Wins, rest = s.countBits(wins)
		_, c.Losses = s.countBits(holds)
		c.Draws = rest - c.Losses
		counts = append(counts, c)
	}
	return counts, ctx.Err()
}

// countBits counts the positions whose bits are set and clear.
func (g *geometry) countBits(p *plane) (set, unset int64) {
	g.eachWord(p, func(w word) {
		images := int64(bits.OnesCount8(g.uniqueImages(w.middle)))
		set += images * int64(bits.OnesCount64(p.bits[w.at]&w.unique))
		unset += images * int64(bits.OnesCount64(^p.bits[w.at]&w.unique))
	})
	return set, unset
}

// uniqueImages returns a bit for each turn that makes a new state of a block's middle ring.
func (g *geometry) uniqueImages(middle ring) uint8 {
	slot := g.slots[middle.key()]
	return uint8(g.strips[middle.class()][slot/64].unique >> (slot % 64))
}

// word says which positions one word of a plane stands for.
type word struct {
	at            int
	outer, middle ring
	inner         []ring // by bit
	unique        uint64 // the bits that repeat no others
}

// eachWord visits every row of a plane, but for those that repeat others.
func (g *geometry) eachWord(p *plane, visit func(word)) {
	for block, middle := range g.middles {
		for _, t := range p.tiles[middle.class()] {
			for n, strip := range g.strips[t.inner] {
				at := p.starts[block] + t.at + n*t.rows
				for row, outer := range g.states[t.outer] {
					if int(g.slots[outer.key()]) == row {
						visit(word{at + row, outer, middle, g.states[t.inner][64*n:], strip.unique})
					}
				}
			}
		}
	}
}
