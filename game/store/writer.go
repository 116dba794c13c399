package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"minemill/game/settings"
)

const (
	// writeDelay gathers quick moves into one transaction.
	writeDelay = 200 * time.Millisecond
	// pollInterval is how soon another window's doings show.
	pollInterval = 250 * time.Millisecond
	// retryInterval is how often a failed write is tried again.
	retryInterval = 3 * time.Second
	// readyPatience is how long the first screen waits for the records.
	readyPatience = 400 * time.Millisecond
)

// A writer is the goroutine that does a store's disk work.
type writer struct {
	*Store
	listed        bool              // it reads the briefs
	savedSettings settings.Settings // as last read or written
	onDisk        listing
	loadErr       error // of the last reading
	retryAt       time.Time
	backups       backups
}

// run works until ctx ends. That cuts a migration short, but no write.
func (w *writer) run(ctx context.Context) {
	w.backups = backups{db: w.db, dirty: true, earliest: time.Now().Add(retryInterval)}
	w.start(ctx)

	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	var due <-chan time.Time
	for {
		select {
		case <-w.wake:
			if due == nil {
				due = time.After(writeDelay)
			}
		case <-due:
			due = nil
			_ = w.flush() // it has told the player
		case work := <-w.calls:
			work(w)
		case <-poll.C:
			w.poll(ctx)
		case err := <-w.backups.done:
			w.backups.ended()
			w.repairIfDamaged(err)
		case <-ctx.Done():
			w.finish()
			return
		}
	}
}

// start reads the unfinished games first, so that the player need not wait for a
// migration or for years of records.
func (w *writer) start(ctx context.Context) {
	becomeReady := sync.OnceFunc(func() { close(w.ready) })
	defer becomeReady()
	if slots, err := w.db.peekAtSlots(ctx); err == nil {
		w.show(slots, nil)
		defer time.AfterFunc(readyPatience, becomeReady).Stop()
	}
	w.refresh(ctx, nil)
	if ctx.Err() == nil {
		w.report(nil)
	}
}

func (w *writer) finish() {
	w.backups.cancel()
	w.listed = false
	w.closeErr = w.write()
	if w.closeErr == nil {
		w.repairIfDamaged(w.backups.runIfQuick())
	}
	w.db.close()
	close(w.closed)
}

// flush writes all that is waiting, and tells the player if that fails.
func (w *writer) flush() error {
	err := w.write()
	w.report(err)
	return err
}

func (w *writer) write() error {
	settingsErr := w.writeSettings()
	return errors.Join(w.writeChanges(), settingsErr)
}

func (w *writer) writeSettings() error {
	current := w.Settings()
	if current == w.savedSettings {
		return nil
	}
	report, err := settings.Save(w.dirs.settings(), w.savedSettings, current)
	if err == nil {
		w.savedSettings = current
	}
	w.tellOfSettings(report)
	return err
}

func (w *writer) writeChanges() error {
	ctx := context.Background()
	changes := w.waitingChanges()
	if len(changes) == 0 {
		return nil
	}
	write := w.db.writeChanges
	if slices.ContainsFunc(changes, func(c *change) bool { return c.action == erase }) {
		w.backups.cancel()
		write = w.writeAndErase
	}
	if err := write(ctx, changes); err != nil {
		return err
	}
	entriesChanged := slices.ContainsFunc(changes, func(c *change) bool { return c.action != save })
	if entriesChanged {
		w.backups.markDirty()
	}
	if entriesChanged || w.loadErr != nil || w.db.changed(ctx) {
		w.refresh(ctx, changes)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.dequeue(changes)
	return nil
}

func (w *writer) writeAndErase(ctx context.Context, changes []*change) error {
	if err := w.db.writeAndErase(ctx, changes); err != nil {
		return err
	}
	return removeMatching(w.dirs.Config, isSetAside)
}

// dequeue drops changes that have been written. The caller holds the lock.
func (w *writer) dequeue(written []*change) {
	w.queue = slices.DeleteFunc(w.queue, func(c *change) bool { return slices.Contains(written, c) })
}

// refresh shows what the database holds, in the place of changes that have just been written.
func (w *writer) refresh(ctx context.Context, written []*change) {
	wasRead := false
	w.loadErr = w.db.load(ctx, func(tx *transaction) error {
		slots, err := w.db.readUnfinished(ctx, tx)
		if err != nil {
			return err
		}
		if w.listed {
			fresh, err := w.onDisk.refreshed(ctx, tx, w.tables)
			if err != nil {
				return err
			}
			w.onDisk = fresh
		}
		wasRead = true
		w.show(slots, written)
		return nil
	})
	w.mu.Lock()
	defer w.mu.Unlock()
	if wasRead {
		w.listErr = nil
	} else if w.listErr != nil {
		w.listErr = w.loadErr
	}
	w.revision.Add(1)
}

func (w *writer) show(slots map[Slot]Saved, written []*change) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.dequeue(written)
	w.view = view{slots: slots, lists: map[Kind]*list{}}
	maps.Copy(w.view.lists, w.onDisk.lists)
	for _, c := range w.queue {
		w.view.apply(c, w.tables)
	}
}

func (w *writer) poll(ctx context.Context) {
	switch {
	case w.Saving():
		if w.db.changed(ctx) {
			w.refresh(ctx, nil)
			w.report(nil)
		}
		w.backups.startIfDue()
	case time.Now().After(w.retryAt):
		w.refresh(ctx, nil)
		_ = w.flush() // it has told the player
	}
}

// report tells the player when saving stops, and when it starts again.
func (w *writer) report(writeErr error) {
	err := errors.Join(w.loadErr, writeErr)
	wasSaving := w.Saving()
	switch {
	case errors.Is(err, context.Canceled):
	case errors.Is(err, ErrNewer):
		w.tell(Notice{Kind: NewerVersion, Path: w.db.path()})
	case err != nil && wasSaving && w.ListError() != nil:
		w.tell(Notice{Kind: Unreadable, Path: w.db.path(), Err: err})
	case err != nil && wasSaving:
		w.tell(Notice{Kind: NotSaving, Path: w.dirs.Data, Err: err})
	case err == nil && !wasSaving:
		w.tell(Notice{Kind: SavingAgain, Path: w.dirs.Data})
	}
	w.failing.Store(err != nil)
	w.retryAt = time.Now().Add(retryInterval)
}

// repairIfDamaged repairs the damage that a backup or a long read has met. Any
// other failure of theirs loses nothing, and the next record brings another try.
func (w *writer) repairIfDamaged(fault error) {
	if !isDamage(fault) {
		return
	}
	w.backups.cancel()
	err := w.db.repair(context.Background())
	w.refresh(context.Background(), nil)
	w.report(err)
}
