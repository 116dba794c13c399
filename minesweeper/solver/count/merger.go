package count

import (
	"math/bits"
	"slices"
)

// merger numbers the distinct keys of one layer after another.
type merger struct {
	keys, spare []key
	// table is a hash table with linear probing, of places in keys counted from
	// 1. It takes a sixth of the memory of a map, and is in use only past fewKeys.
	table []int32
}

// fewKeys is how many keys are quicker to scan than to hash.
const fewKeys = 12

func (m *merger) start() { m.keys = append(m.keys[:0], key{}) }

// turn returns the keys of the layer just made, and begins the next.
func (m *merger) turn() []key {
	m.keys, m.spare = m.spare[:0], m.keys
	m.table = m.table[:0]
	return m.spare
}

func (m *merger) index(k key) int {
	if len(m.keys) < fewKeys {
		if i := slices.Index(m.keys, k); i >= 0 {
			return i
		}
		m.keys = append(m.keys, k)
		return len(m.keys) - 1
	}
	if 2*len(m.keys) > len(m.table) {
		m.grow()
	}
	entry := m.find(k)
	if *entry == 0 {
		m.keys = append(m.keys, k)
		*entry = int32(len(m.keys))
	}
	return int(*entry) - 1
}

// grow makes room for more keys than this layer has, and than the one before had.
func (m *merger) grow() {
	room := min(1<<bits.Len(uint(max(len(m.keys), len(m.spare)))), 2*maxLayer)
	if cap(m.keys) <= room {
		m.keys = append(make([]key, 0, room+1), m.keys...)
	}
	m.table = zeroed(m.table, 2*room)
	for i, k := range m.keys {
		*m.find(k) = int32(i + 1)
	}
}

// find returns the entry that holds k, or the empty one where it belongs.
func (m *merger) find(k key) *int32 {
	const golden = 0x9e3779b97f4a7c15
	high, low := bits.Mul64(k.low+k.high*golden, golden)
	for i := high ^ low>>32; ; i++ {
		entry := &m.table[i&uint64(len(m.table)-1)]
		if *entry == 0 || m.keys[*entry-1] == k {
			return entry
		}
	}
}
