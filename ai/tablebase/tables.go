package tablebase

import (
	"encoding/binary"
	"errors"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"minemill/morris"
)

// Tables reads solved tables, a page or two for each question. It is safe for
// several goroutines.
type Tables struct {
	*geometry
	dir     string
	tables  map[space]*table
	cache   []atomic.Pointer[cachedPage]
	damaged atomic.Pointer[error]
}

type table struct {
	*shape
	space     space
	firstPage int // counted through all the tables
	once      sync.Once
	file      *tableFile
	err       error
}

type cachedPage struct {
	number int // counted through all the tables
	data   []byte
}

// defaultCache holds the pages for all the moves of a position and their replies.
const defaultCache = 16 << 20

// Open returns the tables in dir if all are there, and compressed. That takes a few
// milliseconds, and their contents are checked as they are read.
func Open(dir string) (*Tables, error) { return OpenUpTo(dir, AllPieces) }

// OpenUpTo is [Open] for the positions with at most so many pieces.
func OpenUpTo(dir string, pieces int) (*Tables, error) {
	if _, err := os.Stat(dir); err != nil {
		return nil, err
	}
	t := &Tables{geometry: newGeometry(), dir: dir, tables: map[space]*table{}}
	pages := 0
	for _, sp := range spaces(pieces) {
		if _, err := os.Stat(compressedPath(dir, sp)); err != nil {
			return nil, err
		}
		t.tables[sp] = &table{shape: t.stored(sp), space: sp, firstPage: pages}
		pages += t.tables[sp].pages()
	}
	t.SetCache(defaultCache)
	return t, nil
}

// SetCache sets how many bytes of decompressed pages are kept. A large cache
// suits a program with millions of questions. Call it before the first question.
func (t *Tables) SetCache(bytes int64) {
	t.cache = make([]atomic.Pointer[cachedPage], max(1, bytes/pageBytes))
}

// Value returns what perfect play gives the side to move, repetition aside: 1
// for a win, 0 for a draw and -1 for a loss. It has no answer under other rules
// than the standard, for hands that no game reaches, or where a table cannot be
// read: see [Tables.Err].
func (t *Tables) Value(p morris.Position) (value int, ok bool) {
	if p.Rules() != morris.Standard {
		return 0, false
	}
	if winner, over := p.Outcome().Result.Winner(); over {
		if winner == p.Turn() {
			return 1, true
		}
		return -1, true
	}
	wins, ok := t.bit(p, attacker)
	if wins {
		return 1, true
	}
	holds, read := t.bit(p, defender)
	if holds || !ok || !read {
		return 0, ok && read
	}
	return -1, true
}

// Err returns the first failure to read a table, if there has been one.
func (t *Tables) Err() error {
	if err := t.damaged.Load(); err != nil {
		return *err
	}
	return nil
}

// Close releases the files. Afterwards [Tables.Value] has no answers.
func (t *Tables) Close() (err error) {
	for _, entry := range t.tables {
		entry.once.Do(func() { entry.err = os.ErrClosed })
		if entry.file != nil {
			err = errors.Join(err, entry.file.Close())
		}
	}
	for i := range t.cache {
		t.cache[i].Store(nil)
	}
	return err
}

func (t *Tables) bit(p morris.Position, mover role) (set, ok bool) {
	sp, ok := spaceOf(p, mover)
	entry := t.tables[sp]
	if !ok || entry == nil {
		return false, false
	}
	var rings [3]ring
	for i := range rings {
		rings[i][mover] = uint8(p.Pieces(p.Turn()) >> (8 * i))
		rings[i][mover.other()] = uint8(p.Pieces(p.Turn().Other()) >> (8 * i))
	}
	at, column := t.locate(entry.shape, rings[0], rings[1], rings[2])
	word, err := t.word(entry, at)
	if err != nil {
		failure := err
		t.damaged.CompareAndSwap(nil, &failure)
		return false, false
	}
	return word>>column&1 != 0, true
}

// locate returns the word and the bit of a position in a stored shape.
func (g *geometry) locate(s *shape, outer, middle, inner ring) (word, bit int) {
	if outer.class() > inner.class() {
		outer, inner = inner, outer
	}
	block, turn := g.block(middle)
	row, column := int(g.shuffles[turn].slot(g.slots[outer.key()])), int(g.shuffles[turn].slot(g.slots[inner.key()]))
	at := s.starts[block] + int(s.tileAt[middle.class()][inner.class()])
	return at + column/64*len(g.states[outer.class()]) + row, column % 64
}

func (t *Tables) word(entry *table, at int) (uint64, error) {
	number := entry.firstPage + at/pageWords
	slot := &t.cache[number%len(t.cache)]
	page := slot.Load()
	if page == nil || page.number != number {
		data, err := t.readPage(entry, at/pageWords)
		if err != nil {
			return 0, err
		}
		page = &cachedPage{number, data}
		slot.Store(page)
	}
	return binary.LittleEndian.Uint64(page.data[at%pageWords*8:]), nil
}

func (t *Tables) readPage(entry *table, n int) ([]byte, error) {
	entry.once.Do(func() {
		entry.file, entry.err = openTable(compressedPath(t.dir, entry.space), entry.space, entry.shape)
	})
	if entry.err != nil {
		return nil, entry.err
	}
	b, _ := pageBuffers.Get().(*pageBuffer)
	defer pageBuffers.Put(b)
	page, err := entry.file.readPage(n, b)
	return slices.Clone(page), err
}
