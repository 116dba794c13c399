package grid

import (
	"iter"
	"math/bits"
)

// Patch is a set of cells near one cell, as the bits of an 8 × 8 frame. The
// cell's neighbours lie in the frame's top left 3 × 3, so those of a number up
// to two rows further down, or two columns to either side, are one shift away.
type Patch uint32

const (
	topRow      Patch = 0x000007
	bottomRow   Patch = 0x070000
	leftColumn  Patch = 0x010101
	rightColumn Patch = 0x040404
	ring              = topRow | bottomRow | leftColumn | rightColumn
	middle      Patch = 0x000200
)

// bitInNeighbour holds the bit that a cell has in the patch of each of its
// neighbours, in the order of [Board.Around].
var bitInNeighbour = [8]Patch{1 << 18, 1 << 17, 1 << 16, 1 << 10, 1 << 8, 1 << 2, 1 << 1, 1 << 0}

// Len returns the number of cells.
func (p Patch) Len() int { return bits.OnesCount32(uint32(p)) }

// moved returns a neighbour's patch, down and right of a cell, as that cell
// sees it. Only the part inside the cell's own 3 × 3 is kept.
func (p Patch) moved(down, right int) Patch {
	const margin = 2*8 + 2
	return Patch(uint64(p)<<((margin+down*8+right)&63)>>margin) & (ring | middle)
}

// Spots yields the cells of a patch around s.
func (b *Board) Spots(s Spot, p Patch) iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for rest := uint32(p); rest != 0; rest &= rest - 1 {
			bit := bits.TrailingZeros32(rest)
			if !yield(s + b.Step(bit>>3-1, bit&7-1)) {
				return
			}
		}
	}
}
