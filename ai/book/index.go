package book

import (
	"iter"
	"math/bits"

	"minemill/morris"
)

// setPair holds two sets of points, so that a symmetry moves them together. The
// first is in the high half, and so counts most in a comparison.
type setPair uint64

// everyRing repeats a byte in all six rings.
const everyRing setPair = 0x0001010100010101

func (b setPair) quarterTurn() setPair { return b<<2&(0xfc*everyRing) | b>>6&(0x03*everyRing) }

func (b setPair) mirrored() setPair {
	b = b&(0x11*everyRing) | b<<2&(0x88*everyRing) | b>>2&(0x22*everyRing) | b&(0x44*everyRing)
	return b&(0x11*everyRing) | b<<4&(0xe0*everyRing) | b>>4&(0x0e*everyRing)
}

func (b setPair) insideOut() setPair {
	const outer setPair = 0x000000ff000000ff
	return b&(outer<<8) | b&outer<<16 | b>>16&outer
}

// canonical returns the least image of two sets under the sixteen symmetries.
func canonical(first, second morris.Points) (morris.Points, morris.Points) {
	b := setPair(first)<<32 | setPair(second)
	least, mirror := b, b.mirrored()
	for range 4 {
		least = min(least, b, b.insideOut(), mirror, mirror.insideOut())
		b, mirror = b.quarterTurn(), mirror.quarterTurn()
	}
	return morris.Points(least >> 32), morris.Points(least)
}

// rank numbers the sets of one size that avoid the taken points, in rising order.
func rank(set, taken morris.Points) (n int) {
	for k := 1; set != 0; k, set = k+1, set&(set-1) {
		n += int(choose(((set&-set - 1) &^ taken).Count(), k))
	}
	return n
}

// choose returns the number of ways to pick k of n.
func choose(n, k int) uint32 {
	ways := uint32(1)
	for i := range k {
		ways = ways * uint32(n-i) / uint32(i+1)
	}
	return ways
}

// sets yields the sets of one size that avoid the taken points, in rising order.
func sets(size int, taken morris.Points) iter.Seq[morris.Points] {
	return func(yield func(morris.Points) bool) {
		var free []morris.Points
		for p := range (morris.AllPoints &^ taken).All() {
			free = append(free, p.Set())
		}
		for picks := uint32(1)<<size - 1; picks < 1<<len(free); {
			var set morris.Points
			for rest := picks; rest != 0; rest &= rest - 1 {
				set |= free[bits.TrailingZeros32(rest)]
			}
			if !yield(set) || size == 0 {
				return
			}
			// The next number with as many bits set.
			carried := picks + picks&-picks
			picks = carried | (picks^carried)>>(2+bits.TrailingZeros32(picks))
		}
	}
}
