package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"minemill/game/internal/settings"
)

const (
	// writeDelay gathers quick moves into one transaction.
	writeDelay = 200 * time.Millisecond
	// pollInterval is how often a failed write is tried again, and how soon
	// another window's results show.
	pollInterval = 3 * time.Second
)

// A writer is the goroutine that does a store's disk work.
type writer struct {
	store *Store
	disk  disk

	saved   settings.Settings // as last read or written
	loaded  bool              // the last reading of the contents worked
	failing bool              // the player has been told that nothing is saved

	backups backups
}

func (w *writer) run() {
	s, ctx := w.store, context.Background()
	w.report(w.refresh(ctx))
	close(s.ready)

	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	var due <-chan time.Time
	for {
		select {
		case <-s.wake:
			if due == nil {
				due = time.After(writeDelay)
			}
		case <-due:
			due = nil
			w.report(w.write(ctx))
		case answer := <-s.flush:
			err := w.write(ctx)
			w.report(err)
			answer <- err
		case <-poll.C:
			w.poll(ctx)
		case err := <-w.backups.done:
			w.backups.ended()
			w.mend(ctx, err)
		case err := <-s.damage:
			w.mend(ctx, err)
		case <-s.closing:
			s.closeErr = w.close(ctx)
			close(s.closed)
			return
		}
	}
}

// write puts all that is waiting on disk.
func (w *writer) write(ctx context.Context) error {
	settings, changes, upTo := w.store.waiting()
	var settingsErr error
	if settings != w.saved {
		settingsErr = saveSettings(w.store.dirs.settings(), w.saved, settings, w.store.tell)
		if settingsErr == nil || errors.Is(settingsErr, errNewer) {
			w.saved, settingsErr = settings, nil
		}
	}
	if len(changes) == 0 {
		return settingsErr
	}
	if slices.Contains(changes, change(erase{})) {
		w.backups.cancel()
	}
	repairs := w.disk.repairs
	if err := w.disk.write(ctx, changes); err != nil {
		return errors.Join(err, settingsErr)
	}
	w.store.written(upTo)
	if slices.ContainsFunc(changes, altersRecords) || w.disk.repairs != repairs || !w.loaded {
		w.backups.owed = true
		// The changes are safe. If reading fails now, a later poll says so.
		_ = w.refresh(ctx)
	}
	return settingsErr
}

func altersRecords(c change) bool {
	switch c.(type) {
	case earn, erase, *merge:
		return true
	}
	return false
}

// refresh shows what the database holds.
func (w *writer) refresh(ctx context.Context) error {
	c, err := w.disk.load(ctx)
	if w.loaded = err == nil; w.loaded {
		w.store.show(c)
	}
	return err
}

func (w *writer) poll(ctx context.Context) {
	var err error
	if w.failing {
		err = w.write(ctx)
	}
	if !w.loaded || w.disk.changed(ctx) {
		err = errors.Join(err, w.refresh(ctx))
	}
	w.report(err)
	if err == nil {
		w.backups.startIfDue(ctx)
	}
}

// report tells the player when saving stops, and when it starts again.
func (w *writer) report(err error) {
	path := w.store.dirs.database()
	switch {
	case err == nil && !w.loaded:
		return // Saved settings say nothing of a database that cannot be read.
	case errors.Is(err, errNewer):
		w.store.tell(Notice{Kind: NewerVersion, Path: path})
	case err != nil && !w.failing:
		w.store.tell(Notice{Kind: NotSaving, Path: w.store.dirs.Data, Err: err})
	case err == nil && w.failing:
		w.store.tell(Notice{Kind: SavingAgain, Path: w.store.dirs.Data})
	}
	w.failing = err != nil
	w.store.failing.Store(w.failing)
}

// mend repairs the damage that a backup or a long read has met. Any other
// failure of theirs loses nothing, and the next record brings another try.
func (w *writer) mend(ctx context.Context, err error) {
	if !isDamage(err) {
		return
	}
	w.backups.cancel()
	if err = w.disk.repair(ctx, err); err == nil {
		err = w.refresh(ctx)
	}
	if err != nil {
		w.report(err)
	}
}

func (w *writer) close(ctx context.Context) error {
	defer w.disk.disconnect()
	w.backups.cancel()
	err := w.write(ctx)
	if err == nil {
		w.mend(ctx, w.backups.last(ctx))
	}
	return err
}
