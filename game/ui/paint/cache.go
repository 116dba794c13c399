package paint

import "maps"

// cacheBudget is how many bytes a cache keeps beyond what is on the screen.
const cacheBudget = 16 << 20

// cache keeps sprites or texts from frame to frame.
type cache[K comparable, V any] struct {
	entries map[K]*cached[V]
	added   int // bytes since the last sweep
	frame   uint64
}

type cached[V any] struct {
	value *V
	used  uint64 // the last frame that had it
}

// get returns the value of a key. create makes one, and gives its size in bytes.
func (c *cache[K, V]) get(key K, create func() (*V, int)) *V {
	entry := c.entries[key]
	if entry == nil {
		if c.entries == nil {
			c.entries = map[K]*cached[V]{}
		}
		value, size := create()
		entry = &cached[V]{value: value}
		c.entries[key] = entry
		c.added += size + 256
	}
	entry.used = c.frame
	return entry.value
}

// endFrame drops what the frame did not use, once enough has piled up.
func (c *cache[K, V]) endFrame() {
	if c.added > cacheBudget {
		c.added = 0
		maps.DeleteFunc(c.entries, func(_ K, entry *cached[V]) bool { return entry.used != c.frame })
	}
	c.frame++
}
