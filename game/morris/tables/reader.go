package tables

import (
	"errors"
	"io/fs"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"minemill/ai/tablebase"
	"minemill/morris"
)

// Place says where the tables are, and which.
type Place struct {
	Dir    string
	Pieces int // at most, on the board and in the hands
}

// WholeGame returns the place of all the tables, in the program's cache directory.
func WholeGame(cache string) Place { return Place{tablebase.DirIn(cache), tablebase.AllPieces} }

func (p Place) needs() tablebase.Needs { return tablebase.NewSolver(p.Dir, p.Pieces).Needs() }

// retryAfter is how soon missing tables are looked for again: another window,
// or the command, may be solving them.
const retryAfter = time.Minute

// reader opens the tables for the first search that asks, so never on the
// window's goroutine.
type reader struct {
	place       Place
	damageFound atomic.Bool

	mu        sync.Mutex
	open      *tablebase.Tables
	retryAt   time.Time
	suspended int
}

// Value makes Tables an ai.Tables.
func (r *reader) Value(p morris.Position) (value int, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.open == nil && r.suspended == 0 && time.Now().After(r.retryAt) {
		var err error
		r.open, err = tablebase.OpenUpTo(r.place.Dir, r.place.Pieces)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			slog.Warn("the solved tables could not be opened", "error", err)
		}
		r.retryAt = time.Now().Add(retryAfter)
	}
	if r.open == nil {
		return 0, false
	}
	whole := r.open.Err() == nil
	value, ok = r.open.Value(p)
	if err := r.open.Err(); err != nil && whole {
		slog.Warn("a solved table could not be read", "error", err)
		// Tables that another program has deleted are gone, and not damaged.
		r.damageFound.Store(errors.Is(err, tablebase.ErrDamaged))
	}
	return value, ok
}

// suspend closes the files, and answers no question until resume.
func (r *reader) suspend() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.open != nil {
		_ = r.open.Close() // They were only read.
	}
	r.open, r.retryAt = nil, time.Time{}
	r.suspended++
}

func (r *reader) resume() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.suspended--
}

// whileClosed runs work that replaces or removes files, which Windows refuses
// for those that are open.
func (r *reader) whileClosed(work func() error) error {
	r.suspend()
	defer r.resume()
	return work()
}
