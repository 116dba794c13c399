package store

import (
	"context"
	"os"
	"time"

	"minemill/game/internal/records/sqlite"
)

const (
	// backupRest is how many times as long as a backup took the next must wait,
	// so that years of records cost no more to keep than a few.
	backupRest = 200
	// quickBackup is the size of the largest database that is backed up while
	// the program ends, and quickBackupTime how long that may take.
	quickBackup     = 4 << 20
	quickBackupTime = 2 * time.Second
)

// backups decides when the database is backed up, and runs that in a goroutine
// of its own, so that no move waits for it.
type backups struct {
	db      *sqlite.DB
	owed    bool       // also at the start, as an earlier run may have been killed before its own
	changed bool       // this run has changed the records
	started time.Time  // when the last one began
	next    time.Time  // the earliest time for another
	done    chan error // not nil while one runs
	stop    context.CancelFunc
}

func (b *backups) owe() { b.owed, b.changed = true, true }

func (b *backups) startIfDue() {
	if b.done != nil || !b.owed || time.Now().Before(b.next) {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error, 1)
	b.done, b.stop, b.owed, b.started = done, stop, false, time.Now()
	go func() { done <- b.db.BackUp(ctx) }()
}

// ended must follow each receive from done.
func (b *backups) ended() {
	b.stop()
	b.done, b.next = nil, time.Now().Add(max(backupRest*time.Since(b.started), retryInterval))
}

// cancel stops a running backup, which is owed again unless it got done.
func (b *backups) cancel() {
	if b.done != nil {
		b.stop()
		b.owed = <-b.done != nil || b.owed
		b.done = nil
	}
}

// last makes the backup that is owed as the program ends, if that is quick.
func (b *backups) last() error {
	if info, err := os.Stat(b.db.Path()); err != nil || !b.owed || !b.changed || info.Size() > quickBackup {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), quickBackupTime)
	defer cancel()
	return b.db.BackUp(ctx)
}
