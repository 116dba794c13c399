package search

import (
	"sync/atomic"

	"minemill/morris"
)

// bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// entry is what a search found out about a position.
type entry uint64

func newEntry(m morris.Move, score, depth int, b bound, age uint8) entry {
	return entry(m.From) | entry(m.To)<<8 | entry(m.Take)<<16 | entry(uint16(score))<<24 |
		entry(depth)<<40 | entry(b)<<48 | entry(age)<<56
}

func (e entry) move() morris.Move {
	return morris.Move{From: morris.Point(e), To: morris.Point(e >> 8), Take: morris.Point(e >> 16)}
}
func (e entry) score() int   { return int(int16(e >> 24)) }
func (e entry) depth() int   { return int(uint8(e >> 40)) }
func (e entry) bound() bound { return bound(e >> 48) }
func (e entry) age() uint8   { return uint8(e >> 56) }

// noMove is no legal move's equal.
var noMove morris.Move

// decides reports whether the entry tells on which side of beta a search would
// come out. A proof holds at any depth.
func (e entry) decides(score, depth, beta int) bool {
	if score >= beta {
		return e.bound()&atLeast != 0 && (e.depth() >= depth || score >= proved)
	}
	return e.bound()&atMost != 0 && (e.depth() >= depth || score <= -proved)
}

// nearer returns a score as seen from so many moves further on. The table holds
// scores as seen from their own position, wherever the search met it.
func nearer(score, moves int) int {
	switch {
	case score >= proved:
		return score + moves
	case score <= -proved:
		return score - moves
	}
	return score
}

// slot is shared without a lock. Its check is the whole key mixed with the entry,
// so an entry that is torn, or another position's, is never believed.
type slot struct{ check, entry atomic.Uint64 }

// transpositionTable remembers searched positions, four to a cache line.
type transpositionTable struct {
	buckets [][4]slot
	shift   uint8 // takes a mixed key to its bucket
	age     uint8
}

func newTable(bits uint8) *transpositionTable {
	return &transpositionTable{buckets: make([][4]slot, 1<<bits), shift: 64 - bits}
}

func (t *transpositionTable) bucket(key uint64) *[4]slot { return &t.buckets[mix(key)>>(t.shift%64)] }

func mix(key uint64) uint64 { return (key ^ key>>29) * 0x9e3779b97f4a7c15 }

func (t *transpositionTable) probe(key uint64) (e entry, ok bool) {
	bucket := t.bucket(key)
	for i := range bucket {
		if e := bucket[i].entry.Load(); bucket[i].check.Load()^e == key {
			return entry(e), true
		}
	}
	return 0, false
}

// store puts an entry over the position's own, or else the oldest and shallowest.
func (t *transpositionTable) store(key uint64, e entry) {
	bucket := t.bucket(key)
	victim, least := &bucket[0], infinity
	for i := range bucket {
		old := entry(bucket[i].entry.Load())
		if bucket[i].check.Load()^uint64(old) == key {
			if old.age() == e.age() && old.depth() > e.depth()+2 {
				return
			}
			victim = &bucket[i]
			break
		}
		if worth := old.depth() - 4*int(t.age-old.age()); worth < least {
			victim, least = &bucket[i], worth
		}
	}
	victim.check.Store(key ^ uint64(e))
	victim.entry.Store(uint64(e))
}
