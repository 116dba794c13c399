package access

import (
	"slices"
	"strings"
	"sync/atomic"
)

// screenReaderKeys tells the reader's keys from the game's.
//
// Orca says whether it took a key, but too late for a game that must not wait.
// Its commands are easy to foresee, though: any key while one of its modifiers
// is held, and the keypad with Num Lock off. Readers on other systems take
// their keys before the window sees them.
type screenReaderKeys struct {
	inUse atomic.Bool // Orca or its like is running
	held  []string    // the reader's modifiers that are down
}

func (c *screenReaderKeys) takes(key Key) bool {
	modifier := key.Name == "Insert" || key.Name == "CapsLock" || key.Name == "Numpad0" && key.Char == 0
	c.held = slices.DeleteFunc(c.held, func(name string) bool { return name == key.Name })
	if modifier && key.Down {
		c.held = append(c.held, key.Name)
	}
	if !key.Down || !c.inUse.Load() {
		return false
	}
	return len(c.held) > 0 || strings.HasPrefix(key.Name, "Numpad") && !key.isDigit()
}

// releaseAll forgets held keys, whose release another window will get.
func (c *screenReaderKeys) releaseAll() { c.held = c.held[:0] }

func (k Key) isDigit() bool { return '0' <= k.Char && k.Char <= '9' }
