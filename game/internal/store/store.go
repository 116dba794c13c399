// Package store is the window's way to what outlives it: the settings, the
// unfinished games and the records.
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
	"slices"
	"sync"
	"sync/atomic"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
	"minemill/game/settings"
)

// A Store is the player's stored data. Any goroutine may call its methods.
type Store struct {
	dirs               Dirs
	db                 *sqlite.DB
	revision           atomic.Uint64
	failing, upgrading atomic.Bool

	ready, wake, closed chan struct{}
	calls               chan func(*writer)
	stop                context.CancelFunc
	closeErr            error

	mu       sync.Mutex
	settings settings.Settings
	view     *records.Summary // what is on disk, with the queue applied to it
	queue    []records.Change
	seen     map[records.ID]int // how far each unfinished game is known to have come
	notices  []Notice
	newer    []string // the files that the player knows to be from a later release
}

var errClosed = errors.New("the store is closed")

// Open reads the settings, and starts reading the rest in the background. It
// cannot fail. Close the store to be sure that the last changes are written.
func Open(dirs Dirs, sections ...settings.Section) *Store {
	ctx, stop := context.WithCancel(context.Background())
	s := &Store{
		dirs: dirs, stop: stop, view: records.NewSummary(), seen: map[records.ID]int{},
		ready: make(chan struct{}), wake: make(chan struct{}, 1), closed: make(chan struct{}), calls: make(chan func(*writer)),
	}
	about := func(kind NoticeKind) func(string) {
		return func(path string) { s.tell(Notice{Kind: kind, Path: path}) }
	}
	s.db = sqlite.New(dirs.Data, sqlite.Events{SetAside: about(SetAside), Restored: about(Restored), Newer: about(NewerVersion), Upgrading: s.upgrading.Store})
	var report settings.Report
	s.settings, report = settings.Load(dirs.settings(), sections...)
	s.tellOfSettings(report)
	go (&writer{Store: s, saved: s.settings}).run(ctx)
	return s
}

// Ready is closed once the records and the unfinished games have been read, or
// have proved unreadable. Until then there seem to be none.
func (s *Store) Ready() <-chan struct{} { return s.ready }

// Upgrading reports whether the records are being moved to a newer format, which
// can put off Ready for some seconds.
func (s *Store) Upgrading() bool { return s.upgrading.Load() }

// Revision rises whenever an answer may have changed or a notice has come, also
// through another window's doing. It is cheap enough to ask on every tick.
func (s *Store) Revision() uint64 { return s.revision.Load() }

// Saving reports whether changes are reaching the disk.
func (s *Store) Saving() bool { return !s.failing.Load() }

// Settings returns the settings.
func (s *Store) Settings() settings.Settings {
	defer s.lock()()
	return s.settings
}

// SetSettings replaces the settings, with each number held to its range.
func (s *Store) SetSettings(to settings.Settings) {
	defer s.lock()()
	if to = to.Clamped(); to != s.settings {
		s.settings = to
		s.changed()
	}
}

// EraseRecords deletes every finished game, from the backups too. Lessons,
// puzzles, unfinished games and settings stay.
func (s *Store) EraseRecords() {
	defer s.lock()()
	s.do(records.Change{Erase: true})
}

// Flush writes every change made so far, and waits until that is done.
func (s *Store) Flush(ctx context.Context) error {
	return s.call(ctx, func(w *writer) error { return w.report(w.write()) })
}

// Close writes every change made so far, and ends the store's goroutines. An
// error means that some changes are lost. It may be called more than once.
func (s *Store) Close() error {
	s.stop()
	<-s.closed
	return s.closeErr
}

// lock is called as `defer s.lock()()`.
func (s *Store) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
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

// do shows a change, and queues it. The caller holds the lock.
func (s *Store) do(c records.Change) {
	s.view.Apply(c)
	s.queue = append(s.queue, c)
	s.changed()
}

// save keeps an unfinished game, unless that would put a game in which nothing
// has happened over another: an idle window must not undo a busy one's work.
// The caller holds the lock.
func (s *Store) save(game records.Saved) {
	kept, taken := s.view.Saved[game.Slot()]
	progress, known := s.seen[game.ID()]
	if taken && known && kept.ID() != game.ID() && game.Progress() <= progress {
		return
	}
	s.seen[game.ID()] = max(progress, game.Progress())
	s.queue = slices.DeleteFunc(s.queue, func(c records.Change) bool { return c.Save != nil && c.Save.ID() == game.ID() })
	s.do(records.Change{Save: new(game.Over(kept))})
}

// changed lets the window and the writer know.
func (s *Store) changed() {
	s.revision.Add(1)
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// must stops a caller from storing what could never be read back.
func must(err error) {
	if err != nil {
		panic("store: " + err.Error())
	}
}
