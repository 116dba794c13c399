package session

import (
	"path/filepath"
	"sync"

	"minemill/internal/tablebase"
	"minemill/morris"
)

// Tables is the solved game in the cache directory, if the player has run
// the solver. It is opened by the first search that asks, so never on the
// window's goroutine.
type Tables struct {
	dir    string
	once   sync.Once
	tables *tablebase.Tables // nil if they are missing or unsound
}

// NewTables returns the tables under a cache directory.
func NewTables(cache string) *Tables {
	return &Tables{dir: filepath.Join(cache, filepath.Base(tablebase.Dir()))}
}

// Value makes Tables an ai.Tables.
func (t *Tables) Value(p morris.Position) (value int, ok bool) {
	t.once.Do(func() { t.tables, _ = tablebase.Open(t.dir) })
	if t.tables == nil {
		return 0, false
	}
	return t.tables.Value(p)
}

// Close releases the files. It does not wait.
func (t *Tables) Close() {
	go func() {
		if t.once.Do(func() {}); t.tables != nil {
			_ = t.tables.Close() // they were only read
		}
	}()
}
