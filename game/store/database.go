package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"

	sqlite3 "modernc.org/sqlite/lib"
)

// A database is the records in a folder. It connects when it must, follows the
// file if another window replaces it, migrates it, and repairs damage.
//
// Any goroutine may call read and backUp. The other methods are the writer's.
type database struct {
	dir       string
	tables    Tables
	tell      func(Notice)
	upgrading *atomic.Bool

	conn        *sql.DB     // for writing
	file        os.FileInfo // the file last read or written
	dataVersion int64       // SQLite's, as last seen through conn
	written     map[Slot]writtenSlot
	repairs     int
}

var errReplaced = errors.New("another window replaced the file")

func (db *database) path() string { return filepath.Join(db.dir, "records.db") }

func (db *database) backupPath() string { return filepath.Join(db.dir, "backup.db") }

// load is read for the writer: it migrates and repairs first, and changed then
// tells when to load again. A player who has stored nothing gets no file, and work
// is not run. If the file can be read but not written, work is run, and the error
// says why not.
func (db *database) load(ctx context.Context, work func(*transaction) error) error {
	if !exists(db.path()) && !exists(db.backupPath()) {
		return nil
	}
	err := db.attempt(ctx, func() error {
		db.changed(ctx)
		return withReadTx(ctx, db.path(), work)
	})
	if err != nil {
		_ = db.read(ctx, work) // the first error says more
	}
	return err
}

// changed reports whether another program may have written since it was last asked.
func (db *database) changed(ctx context.Context) bool {
	if !db.connected() {
		return exists(db.path())
	}
	before := db.dataVersion
	err := db.conn.QueryRowContext(ctx, "PRAGMA data_version").Scan(&db.dataVersion)
	return err != nil || db.dataVersion != before
}

// read runs work on the records as they stand at one moment, and holds up no
// write. With no database, the error is fs.ErrNotExist.
func (db *database) read(ctx context.Context, work func(*transaction) error) error {
	if !exists(db.path()) {
		return fs.ErrNotExist
	}
	return db.explain(withReadTx(ctx, db.path(), func(tx *transaction) error {
		if err := db.migrateInMemory(ctx, tx); err != nil {
			return err
		}
		return work(tx)
	}))
}

func (db *database) transact(ctx context.Context, work func(*transaction) error) error {
	return db.attempt(ctx, func() error { return transact(ctx, db.conn, work) })
}

// writeChanges makes changes in one transaction.
func (db *database) writeChanges(ctx context.Context, changes []*change) error {
	return db.attempt(ctx, func() error { return db.writeConnected(ctx, changes) })
}

func (db *database) writeConnected(ctx context.Context, changes []*change) error {
	return transact(ctx, db.conn, func(tx *transaction) error {
		for _, c := range changes {
			if err := db.write(ctx, tx, c); err != nil {
				return err
			}
		}
		return nil
	})
}

// writeAndErase is writeChanges for changes of which one erases.
func (db *database) writeAndErase(ctx context.Context, changes []*change) error {
	return db.attempt(ctx, func() error {
		return db.locked(ctx, func() error {
			// The copies go first, or they would bring the games back.
			isCopy := func(name string) bool { return strings.HasPrefix(name, "backup") || isSetAside(name) || isDraft(name) }
			if err := removeMatching(db.dir, isCopy); err != nil {
				return err
			}
			if err := db.writeConnected(ctx, changes); err != nil {
				return err
			}
			// Deleted rows stay readable in the file's free pages, and in its log.
			_, err := db.conn.ExecContext(ctx,
				fmt.Sprintf("VACUUM; PRAGMA schema_version = %d; PRAGMA wal_checkpoint(TRUNCATE)", format*sentinelStep))
			return err
		})
	})
}

// attempt connects and runs work, and once more after a repair if it meets damage.
func (db *database) attempt(ctx context.Context, work func() error) error {
	try := func() error {
		err := db.connect(ctx)
		if err == nil {
			err = work()
		}
		if err == nil && !db.connected() {
			err = errReplaced
		}
		if err != nil {
			db.close()
		}
		return err
	}
	err := try()
	switch {
	case isDamage(err):
		err = db.repair(ctx)
		if err == nil {
			err = try()
		}
	case errors.Is(err, errReplaced):
		err = try()
	}
	return db.explain(err)
}

// explain adds the path to an error that is about the database. For a fault of the
// disk it gives the system's reason, which SQLite hides behind "disk I/O error".
func (db *database) explain(err error) error {
	switch {
	case resultCode(err) == sqlite3.SQLITE_FULL:
		err = syscall.ENOSPC
	case isDiskFault(err):
		if cause, ok := errors.AsType[*fs.PathError](probeDisk(db.dir)); ok {
			err = cause.Err
		}
	case resultCode(err) == 0 && !errors.Is(err, ErrNewer) && !errors.Is(err, errForeign) && !errors.Is(err, errDamaged):
		return err
	}
	return fmt.Errorf("%s: %w", db.path(), err)
}

func (db *database) connect(ctx context.Context) (err error) {
	if db.connected() {
		return nil
	}
	db.file, err = identify(db.path())
	if errors.Is(err, fs.ErrNotExist) {
		if err := db.rebuild(ctx); err != nil {
			return err
		}
		db.file, err = identify(db.path())
	}
	if err != nil {
		return err
	}
	// Opening for writing may itself write, so look before that.
	var found int
	err = withReadTx(ctx, db.path(), func(tx *transaction) error {
		found = tx.format
		return nil
	})
	if err != nil {
		return err
	}
	// SQLite gave the files beside the database the permissions that it had then.
	for _, suffix := range []string{"-wal", "-shm"} {
		_ = os.Chmod(db.path()+suffix, db.file.Mode())
	}
	db.conn, err = connect(db.path(), durable)
	if err != nil {
		return err
	}
	db.dataVersion = -1
	if err := useWriteAheadLog(ctx, db.conn); err != nil {
		return err
	}
	if found < format {
		return db.migrate(ctx)
	}
	return nil
}

// connected reports whether the open file is still the one that bears the
// database's name, and lets go of it if not.
func (db *database) connected() bool {
	if db.conn != nil && !db.fileIsUnchanged() {
		db.close()
	}
	return db.conn != nil
}

func (db *database) fileIsUnchanged() bool {
	now, err := os.Stat(db.path())
	return err == nil && db.file != nil && os.SameFile(now, db.file)
}

// close lets go of the file, until it is next needed.
func (db *database) close() {
	if db.conn != nil {
		_ = db.conn.Close() // all that was committed is in the log, whatever closing makes of it
		db.conn = nil
	}
}
