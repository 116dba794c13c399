package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"
)

const (
	// backoff is how many times as long as a backup took the next must wait, so
	// that years of records cost no more to keep than a few.
	backoff = 200
	// quickBackupSize is that of the largest database that is backed up while the
	// program ends, and quickBackupTime how long that may take.
	quickBackupSize = 4 << 20
	quickBackupTime = 2 * time.Second
	// backupLife is how old a backup may grow with no new record. Making one checks
	// the whole database, so this also bounds how long damage can go unnoticed.
	backupLife = 7 * 24 * time.Hour
)

// backups decides when the database is backed up, and runs that in a goroutine
// of its own, so that no move waits for it.
type backups struct {
	db       *database
	dirty    bool       // also at the start, as an earlier run may have been killed before its backup
	changed  bool       // this run has changed the records
	started  time.Time  // when the last backup began
	earliest time.Time  // when the next may
	done     chan error // not nil while one runs
	stop     context.CancelFunc
}

func (b *backups) markDirty() {
	b.dirty = true
	b.changed = true
}

func (b *backups) startIfDue() {
	if b.done != nil || !b.dirty || time.Now().Before(b.earliest) {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error, 1)
	b.done, b.stop = done, stop
	b.dirty = false
	b.started = time.Now()
	go func() { done <- b.db.backUp(ctx) }()
}

// ended must follow each receive from done.
func (b *backups) ended() {
	b.stop()
	b.done = nil
	b.earliest = time.Now().Add(max(backoff*time.Since(b.started), retryInterval))
}

// cancel stops a running backup, and waits for it.
func (b *backups) cancel() {
	if b.done == nil {
		return
	}
	b.stop()
	if err := <-b.done; err != nil {
		b.dirty = true
	}
	b.done = nil
}

// runIfQuick makes the last backup as the program ends.
func (b *backups) runIfQuick() error {
	info, err := os.Stat(b.db.path())
	if err != nil {
		return err
	}
	if !b.dirty || !b.changed || info.Size() > quickBackupSize {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), quickBackupTime)
	defer cancel()
	return b.db.backUp(ctx)
}

// A stamp changes whenever the entries of a file do.
type stamp struct {
	format  int
	count   int
	lastID  ID
	lastSum int64
}

func (tx *transaction) stamp(ctx context.Context) (stamp, error) {
	s := stamp{format: tx.format}
	if tx.format < format {
		return s, nil
	}
	err := tx.eachRow(ctx, func(r row) error {
		s.lastID, s.lastSum = r.ID, r.sum()
		return nil
	}, "ORDER BY seq DESC LIMIT 1")
	if err != nil {
		return s, err
	}
	err = tx.QueryRowContext(ctx, "SELECT count(*) FROM entries").Scan(&s.count)
	return s, err
}

// backUp replaces the backup with a checked copy of the database, unless it is up
// to date or from a later release. An error that isDamage is about the database.
func (db *database) backUp(ctx context.Context) error {
	if !exists(db.path()) {
		return nil
	}
	return db.locked(ctx, func() error {
		backedUp, err := db.backupStamp(ctx)
		switch {
		case errors.Is(err, ErrNewer):
			db.tell(Notice{Kind: NewerVersion, Path: db.backupPath()})
			return nil
		case isDamage(err):
			err = db.setAside(db.backupPath())
		}
		if unlessMissing(err) != nil {
			return err
		}
		current, err := db.restoreWhatIsLacking(ctx, backedUp)
		if err != nil {
			return err
		}
		if info, err := os.Stat(db.backupPath()); err == nil && current == backedUp && time.Since(info.ModTime()).Abs() < backupLife {
			return nil
		}
		return db.replaceFile(db.backupPath(), func(draft string) error { return db.copyChecked(ctx, draft) })
	})
}

func (db *database) copyChecked(ctx context.Context, to string) error {
	err := withReadTx(ctx, db.path(), func(tx *transaction) error { return tx.checkStructure(ctx, thoroughCheck) })
	if err != nil {
		return err
	}
	if err := copyDatabase(ctx, db.path(), to); err != nil {
		return err
	}
	return withTx(ctx, to, immutable, func(tx *transaction) error { return tx.verifyRows(ctx) })
}

// restoreWhatIsLacking gives the backup's entries to a database that has never met
// the last of them, and so has lost some. It returns the database's stamp from before.
func (db *database) restoreWhatIsLacking(ctx context.Context, backedUp stamp) (current stamp, err error) {
	// A backup of an earlier format has no stamp to go by, so all of it is compared.
	whole := backedUp.lastID == "" && (backedUp.format == 0 || backedUp.format == format)
	err = withReadTx(ctx, db.path(), func(tx *transaction) (err error) {
		current, err = tx.stamp(ctx)
		if err == nil && backedUp.lastID != "" {
			whole, err = tx.hasMet(ctx, backedUp.lastID)
		}
		return err
	})
	if err != nil || whole {
		return current, err
	}
	var restored int
	err = withTx(ctx, db.path(), durable, func(tx *transaction) (err error) {
		restored, err = db.salvage(ctx, db.backupPath(), immutable, tx, onlyWhatIsLacking)
		return err
	})
	if err == nil && restored > 0 {
		db.tell(Notice{Kind: Restored, Path: db.backupPath()})
	}
	return current, err
}

func (db *database) backupStamp(ctx context.Context) (s stamp, err error) {
	if _, err := os.Stat(db.backupPath()); err != nil {
		return stamp{}, err
	}
	err = withTx(ctx, db.backupPath(), immutable, func(tx *transaction) (err error) {
		s, err = tx.stamp(ctx)
		return err
	})
	if errors.Is(err, errForeign) || isMisfit(err) {
		// Nothing but Minemill writes the backup, so it has been spoilt.
		err = fmt.Errorf("%w: %w", errDamaged, err)
	}
	if err != nil {
		return stamp{}, err
	}
	return s, nil
}
