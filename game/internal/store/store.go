// Package store keeps what outlives the window: the settings, the two
// unfinished games, and the record of all that the player has earned.
//
// A Store answers from memory, and shows each change at once. A goroutine
// writes the changes within a fraction of a second, so only the methods that
// take a context, and Close, ever wait for the disk. No failure stops the game:
// it becomes a Notice, and the changes wait until they can be written.
// docs/storage.md describes the files.
package store

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	"minemill/game/internal/settings"
)

// A Store is the player's stored data. Any goroutine may call its methods.
type Store struct {
	dirs     Dirs
	revision atomic.Uint64
	failing  atomic.Bool

	ready, wake     chan struct{}
	flush           chan chan<- error
	damage          chan error
	closing, closed chan struct{}
	closeOnce       sync.Once
	closeErr        error

	mu       sync.Mutex
	settings settings.Settings
	view     contents // what is on disk, with the queue played over it
	queue    []queued
	tickets  uint64
	notices  []Notice
	newer    []string // the files that the player knows to be from a later release
}

// A queued change waits to be written. Tickets rise along the queue.
type queued struct {
	change
	ticket uint64
}

var errClosed = errors.New("the store is closed")

// Open reads the settings, and starts reading the rest in the background. It
// cannot fail. Close the store to be sure that the last changes are written.
func Open(dirs Dirs) *Store {
	s := &Store{
		dirs:    dirs,
		ready:   make(chan struct{}),
		wake:    make(chan struct{}, 1),
		flush:   make(chan chan<- error),
		damage:  make(chan error),
		closing: make(chan struct{}),
		closed:  make(chan struct{}),
		view:    contents{summary: &summary{}},
	}
	s.settings = loadSettings(dirs.settings(), s.tell)
	w := writer{store: s, saved: s.settings, disk: disk{dirs: dirs, tell: s.tell}, backups: backups{dirs: dirs, tell: s.tell}}
	go w.run()
	return s
}

// Ready is closed once the records and the unfinished games have been read, or
// have proved unreadable: a few milliseconds after Open, unless they need
// repair. Until then there seem to be none.
func (s *Store) Ready() <-chan struct{} { return s.ready }

// Revision rises whenever an answer may have changed or a notice has come, also
// through another window's doing. It is cheap enough to ask on every tick.
func (s *Store) Revision() uint64 { return s.revision.Load() }

// Saving reports whether changes are reaching the disk.
func (s *Store) Saving() bool { return !s.failing.Load() }

// TakeNotices returns the notices that have come since it was last called.
func (s *Store) TakeNotices() []Notice {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

// Flush writes every change made so far, and waits until that is done.
func (s *Store) Flush(ctx context.Context) error {
	answer := make(chan error, 1)
	select {
	case s.flush <- answer:
	case <-s.closed:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
	select {
	case err := <-answer:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Close writes every change made so far, and ends the store's goroutines. An
// error means that some changes are lost. It may be called more than once.
func (s *Store) Close() error {
	s.closeOnce.Do(func() { close(s.closing) })
	<-s.closed
	return s.closeErr
}

// do shows changes, and queues them for one transaction.
func (s *Store) do(changes ...change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range changes {
		c.show(&s.view)
		s.tickets++
		s.queue = slices.DeleteFunc(s.queue, func(q queued) bool { return supersedes(c, q.change) })
		s.queue = append(s.queue, queued{c, s.tickets})
	}
	s.changed()
}

// changed lets the window and the writer know.
func (s *Store) changed() {
	s.revision.Add(1)
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// waiting returns what should be on disk, and the ticket of the last change.
func (s *Store) waiting() (settings.Settings, []change, uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	changes := make([]change, len(s.queue))
	for i, q := range s.queue {
		changes[i] = q.change
	}
	return s.settings, changes, s.tickets
}

// written takes the changes up to a ticket off the queue.
func (s *Store) written(upTo uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = slices.DeleteFunc(s.queue, func(q queued) bool { return q.ticket <= upTo })
}

// show takes in what was read from the disk.
func (s *Store) show(c contents) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, q := range s.queue {
		q.show(&c)
	}
	if !reflect.DeepEqual(c, s.view) {
		s.view = c
		s.revision.Add(1)
	}
}

func (s *Store) tell(n Notice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if n.Kind == NewerVersion {
		if slices.Contains(s.newer, n.Path) {
			return
		}
		s.newer = append(s.newer, n.Path)
	}
	s.notices = append(s.notices, n)
	s.revision.Add(1)
}
