package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
	"minemill/game/settings"
)

const (
	// writeDelay gathers quick moves into one transaction.
	writeDelay = 200 * time.Millisecond
	// pollInterval is how soon another window's doings show.
	pollInterval = 250 * time.Millisecond
	// retryInterval is how often a failed write is tried again.
	retryInterval = 3 * time.Second
)

// A writer is the goroutine that does a store's disk work.
type writer struct {
	*Store
	saved   settings.Settings // as last read or written
	stamp   string            // of the entries, as last read
	loadErr error             // of the last reading
	merged  bool              // another window's moves have been read, but not the entries
	retryAt time.Time
	backups backups
}

// run works until ctx ends. That cuts a migration short, but no write.
func (w *writer) run(ctx context.Context) {
	w.backups = backups{db: w.db, owed: true, next: time.Now().Add(retryInterval)}
	if w.refresh(ctx); ctx.Err() == nil {
		_ = w.report(nil)
	}
	close(w.ready)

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
			_ = w.report(w.write())
		case work := <-w.calls:
			work(w)
		case <-poll.C:
			w.poll(ctx)
		case err := <-w.backups.done:
			w.backups.ended()
			w.mend(err)
		case <-ctx.Done():
			w.backups.cancel()
			if w.closeErr = w.write(); w.closeErr == nil {
				w.mend(w.backups.last())
			}
			w.db.Close()
			close(w.closed)
			return
		}
	}
}

// write puts all that is waiting on disk.
func (w *writer) write() (err error) {
	w.mu.Lock()
	current, changes := w.settings, slices.Clone(w.queue)
	w.mu.Unlock()
	if current != w.saved {
		var report settings.Report
		if report, err = settings.Save(w.dirs.settings(), w.saved, current); err == nil {
			w.saved = current
		}
		w.tellOfSettings(report)
	}
	if len(changes) == 0 {
		return err
	}
	if slices.Contains(changes, records.Change{Erase: true}) {
		w.backups.cancel()
	}
	if failure := w.db.Write(context.Background(), changes); failure != nil {
		return errors.Join(failure, err)
	}
	if slices.ContainsFunc(changes, func(c records.Change) bool { return c.Save == nil }) {
		w.backups.owe()
	}
	w.mu.Lock()
	for _, c := range changes {
		if len(w.queue) > 0 && w.queue[0] == c { // unless a later save has taken its place
			w.queue = w.queue[1:]
		}
	}
	w.mu.Unlock()
	// A game that ends may take on help from another window, which the sums must show.
	ended := w.merged && slices.ContainsFunc(changes, func(c records.Change) bool { return c.End != nil })
	if ended || w.loadErr != nil || w.db.Changed(context.Background()) {
		w.refresh(context.Background())
	}
	return err
}

// refresh shows what the database holds. While another window only makes moves,
// it reads no more than the unfinished games.
func (w *writer) refresh(ctx context.Context) {
	w.loadErr = w.db.Load(ctx, func(r sqlite.Reader) error {
		stamp, err := r.Stamp(ctx)
		var summary *records.Summary
		var games []records.Saved
		if err == nil && stamp != w.stamp {
			summary, err = r.Summary(ctx)
		}
		if err == nil {
			games, err = r.Unfinished(ctx)
		}
		if err == nil {
			w.stamp, w.merged = stamp, summary == nil
			w.show(summary, games)
		}
		return err
	})
}

// show takes in what was read. With no summary, the entries have not changed.
func (w *writer) show(summary *records.Summary, games []records.Saved) {
	defer w.lock()()
	if summary != nil {
		w.view = summary
	}
	clear(w.view.Saved)
	for _, game := range games {
		w.view.Apply(records.Change{Save: &game})
		w.seen[game.ID()] = max(w.seen[game.ID()], game.Progress())
	}
	for _, c := range w.queue {
		if summary != nil || !c.Erase {
			w.view.Apply(c)
		}
	}
	w.revision.Add(1)
}

func (w *writer) poll(ctx context.Context) {
	switch {
	case w.Saving():
		if w.db.Changed(ctx) {
			w.refresh(ctx)
			_ = w.report(nil)
		}
		w.backups.startIfDue()
	case time.Now().After(w.retryAt):
		w.refresh(ctx)
		_ = w.report(w.write())
	}
}

// report tells the player when saving stops, and when it starts again. It returns
// the error of a write, which it is given.
func (w *writer) report(writeErr error) error {
	err, wasSaving := errors.Join(w.loadErr, writeErr), w.Saving()
	switch {
	case errors.Is(err, context.Canceled):
	case errors.Is(err, sqlite.ErrNewer):
		w.tell(Notice{Kind: NewerVersion, Path: w.db.Path()})
	case err != nil && wasSaving && w.loadErr != nil && w.stamp == "":
		w.tell(Notice{Kind: Unreadable, Path: w.db.Path(), Err: err})
	case err != nil && wasSaving:
		w.tell(Notice{Kind: NotSaving, Path: w.dirs.Data, Err: err})
	case err == nil && !wasSaving:
		w.tell(Notice{Kind: SavingAgain, Path: w.dirs.Data})
	}
	w.failing.Store(err != nil)
	w.retryAt = time.Now().Add(retryInterval)
	return writeErr
}

// mend repairs the damage that a backup or a long read has met. Any other
// failure of theirs loses nothing, and the next record brings another try.
func (w *writer) mend(err error) {
	if sqlite.IsDamage(err) {
		w.backups.cancel()
		err = w.db.Repair(context.Background())
		w.stamp = ""
		w.refresh(context.Background())
		_ = w.report(err)
	}
}
