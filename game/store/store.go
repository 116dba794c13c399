// Package store keeps what outlives the window: the settings, the unfinished games
// and the records. It knows no game: each describes its entries in a Table.
//
// A Store answers from memory, and shows each change at once. A goroutine writes
// the changes within a fraction of a second, so only the methods that take a
// context, and Close, ever wait for the disk. No failure stops the game: it
// becomes a Notice, and the changes wait until they can be written.
// docs/dev/storage.md describes the files.
package store

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"minemill/game/settings"
)

// A Store is the player's stored data. Any goroutine may call its methods.
type Store struct {
	dirs      Dirs
	tables    Tables
	db        *database
	revision  atomic.Uint64
	failing   atomic.Bool
	upgrading atomic.Bool

	ready    chan struct{}
	wake     chan struct{}
	calls    chan func(*writer)
	stop     context.CancelFunc
	closed   chan struct{}
	closeErr error

	mu         sync.Mutex
	settings   settings.Settings
	view       view // what is on disk, with the queue applied to it
	queue      []*change
	addedHere  []ID
	listErr    error
	notices    []Notice
	newerFiles []string // those that the player knows to be from a later release
}

var (
	// ErrStillReading reports that the records have not been read yet.
	ErrStillReading = errors.New("the records are still being read")

	errClosed = errors.New("the store is closed")
)

// Contents is what the games keep in a store.
type Contents struct {
	Tables   Tables
	Settings []settings.Section // the defaults
}

// Open reads the settings, and starts reading the rest in the background. It
// cannot fail. Close the store to be sure that the last changes are written.
func Open(dirs Dirs, contents Contents) *Store { return open(dirs, contents, true) }

// OpenUnlisted is Open for one who needs no lists or sums, such as an import. It
// keeps no briefs in memory, however many games there are.
func OpenUnlisted(dirs Dirs, contents Contents) *Store { return open(dirs, contents, false) }

func open(dirs Dirs, contents Contents, listed bool) *Store {
	ctx, stop := context.WithCancel(context.Background())
	s := &Store{
		dirs:    dirs,
		tables:  append(slices.Clip(contents.Tables), importsTable()),
		ready:   make(chan struct{}),
		wake:    make(chan struct{}, 1),
		calls:   make(chan func(*writer)),
		stop:    stop,
		closed:  make(chan struct{}),
		view:    view{slots: map[Slot]Saved{}, lists: map[Kind]*list{}},
		listErr: ErrStillReading,
	}
	s.db = &database{dir: dirs.Data, tables: s.tables, tell: s.tell, upgrading: &s.upgrading, written: map[Slot]writtenSlot{}}
	chosen, report := settings.Load(dirs.settings(), contents.Settings...)
	s.settings = chosen
	s.tellOfSettings(report)
	w := &writer{Store: s, savedSettings: chosen, listed: listed}
	go w.run(ctx)
	return s
}

// Tables returns the kinds of entry that the store knows.
func (s *Store) Tables() Tables { return s.tables }

// Ready is closed once the unfinished games have been read, or have proved
// unreadable. The records have been read by then too, unless they take long.
func (s *Store) Ready() <-chan struct{} { return s.ready }

// ListError returns why lists and sums may lack games: ErrStillReading, or the
// fault that keeps the records from being read. It is nil when they are whole.
func (s *Store) ListError() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.listErr
}

// Upgrading reports whether the records are being moved to a newer format.
func (s *Store) Upgrading() bool { return s.upgrading.Load() }

// Revision rises whenever an answer may have changed or a notice has come, also
// through another window's doing. It is cheap enough to ask on every tick.
func (s *Store) Revision() uint64 { return s.revision.Load() }

// Saving reports whether changes are reaching the disk.
func (s *Store) Saving() bool { return !s.failing.Load() }

// Unsaved reports whether games or notes wait in memory because they cannot be written.
func (s *Store) Unsaved() bool { return !s.Saving() && len(s.waitingChanges()) > 0 }

// Settings returns the settings.
func (s *Store) Settings() settings.Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.settings
}

// SetSettings replaces the settings, with each number held to its range.
func (s *Store) SetSettings(to settings.Settings) {
	to = to.Clamped()
	s.mu.Lock()
	defer s.mu.Unlock()
	if to != s.settings {
		s.settings = to
		s.wakeWriter()
	}
}

// Flush writes every change made so far, and waits until that is done and the
// records have been read.
func (s *Store) Flush(ctx context.Context) error {
	return s.call(ctx, func(w *writer) error { return w.flush() })
}

// Close writes every change made so far, and ends the store's goroutines. An
// error means that some changes are lost. It may be called more than once.
func (s *Store) Close() error {
	s.stop()
	<-s.closed
	return s.closeErr
}

// call runs work on the writer's goroutine. Work that has begun is waited for.
func (s *Store) call(ctx context.Context, work func(*writer) error) error {
	answer := make(chan error, 1)
	select {
	case s.calls <- func(w *writer) { answer <- work(w) }:
		return <-answer
	case <-s.closed:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// wakeWriter lets the window and the writer know of a change.
func (s *Store) wakeWriter() {
	s.revision.Add(1)
	select {
	case s.wake <- struct{}{}:
	default:
	}
}
