// Package sqlite keeps the records and the unfinished games in one SQLite file,
// with its backup and its repair. docs/storage.md describes the files.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"minemill/game/internal/records"
)

// A DB is the records in a folder. It connects when it must, follows the file if
// another window replaces it, migrates it, and repairs damage.
//
// Any goroutine may call Read and BackUp. The other methods are for one goroutine.
type DB struct {
	dir    string
	events Events

	conn    *sql.DB     // for writing
	file    os.FileInfo // the file last read or written
	version int64       // SQLite's data_version as last seen through conn
	slots   slots
	repairs int
}

// Events is how a DB tells what it does with its files. All must be set.
type Events struct {
	SetAside  func(newPath string)
	Restored  func(backup string)
	Newer     func(backup string)
	Upgrading func(running bool)
}

// maxRepairs keeps a failing disk from filling up with files set aside.
const maxRepairs = 5

var errReplaced = errors.New("another window replaced the file")

// New returns the records in a folder, and touches nothing yet.
func New(dir string, events Events) *DB { return &DB{dir: dir, events: events, slots: slots{}} }

// Path returns the path of the database.
func (db *DB) Path() string { return filepath.Join(db.dir, "records.db") }

func (db *DB) backup() string    { return filepath.Join(db.dir, "backup.db") }
func (db *DB) oldBackup() string { return filepath.Join(db.dir, "backup-format-1.db") }

// Load is Read for the goroutine that writes: it migrates and repairs first, and
// Changed then tells when to load again. A player who has stored nothing gets no
// file, and work is not run. If the file can be read but not written, work is
// run, and the error says why not.
func (db *DB) Load(ctx context.Context, work func(Reader) error) error {
	if !exists(db.Path()) && !exists(db.backup()) {
		return nil
	}
	err := db.attempt(ctx, func() error {
		db.Changed(ctx)
		return look(ctx, db.Path(), func(tx *transaction) error { return work(Reader{tx}) })
	})
	if err != nil {
		_ = db.Read(ctx, work) // the first error says more
	}
	return err
}

// Changed reports whether another program may have written since it was last asked.
func (db *DB) Changed(ctx context.Context) bool {
	if !db.connected() {
		return exists(db.Path())
	}
	before := db.version
	return db.conn.QueryRowContext(ctx, "PRAGMA data_version").Scan(&db.version) != nil || db.version != before
}

// Write makes changes in one transaction.
func (db *DB) Write(ctx context.Context, changes []records.Change) error {
	write := func(tx *transaction) error {
		for _, c := range changes {
			if err := db.write(ctx, tx, c); err != nil {
				return err
			}
		}
		return nil
	}
	if !slices.Contains(changes, records.Change{Erase: true}) {
		return db.transact(ctx, write)
	}
	return db.attempt(ctx, func() error {
		return db.locked(ctx, func() error {
			// The backups go first, or they would bring the games back.
			if err := errors.Join(remove(db.backup()), remove(db.oldBackup())); err != nil {
				return err
			}
			return transact(ctx, db.conn, write)
		})
	})
}

func (db *DB) write(ctx context.Context, tx *transaction, c records.Change) (err error) {
	switch {
	case c.Save != nil:
		err = db.slots.save(ctx, tx, *c.Save)
	case c.End != nil:
		err = db.slots.end(ctx, tx, *c.End)
	case c.Add != nil:
		_, err = insert(ctx, tx, *c.Add, keepOld)
	case c.Put != nil:
		_, err = insert(ctx, tx, *c.Put, keepNew)
	case c.Erase:
		_, err = tx.ExecContext(ctx, "DELETE FROM mines; DELETE FROM morris; DELETE FROM coach")
	}
	return err
}

// Add adds the entries that are not there yet, all or none, and returns how many
// those were.
func (db *DB) Add(ctx context.Context, entries []records.Entry) (added int, err error) {
	err = db.transact(ctx, func(tx *transaction) error {
		added = 0
		for _, e := range entries {
			if isNew, err := insert(ctx, tx, e, keepOld); err != nil {
				return err
			} else if isNew {
				added++
			}
		}
		return nil
	})
	return added, err
}

// SaveCoachNotes keeps the coach's notes.
func (db *DB) SaveCoachNotes(ctx context.Context, notes []records.CoachNote) error {
	return db.transact(ctx, func(tx *transaction) error {
		for _, n := range notes {
			if _, err := tx.run(ctx, "INSERT OR REPLACE INTO coach (id, sum, notes) VALUES (?, ?, ?)", n.ID, checksum(string(n.ID), n.Notes), n.Notes); err != nil {
				return err
			}
		}
		return nil
	})
}

// Read runs work on the records as they stand at one moment, and holds up no
// write. With no database, the error is fs.ErrNotExist.
func (db *DB) Read(ctx context.Context, work func(Reader) error) error {
	return db.naming(look(ctx, db.Path(), func(tx *transaction) error {
		if err := asCurrent(ctx, tx); err != nil {
			return err
		}
		return work(Reader{tx})
	}))
}

func (db *DB) transact(ctx context.Context, work func(*transaction) error) error {
	return db.attempt(ctx, func() error { return transact(ctx, db.conn, work) })
}

// attempt connects and runs work, and once more after a repair if it meets damage.
func (db *DB) attempt(ctx context.Context, work func() error) error {
	try := func() error {
		err := db.connect(ctx)
		if err == nil {
			err = work()
		}
		if err == nil && !db.connected() {
			err = errReplaced
		}
		if err != nil {
			db.Close()
		}
		return err
	}
	err := try()
	if IsDamage(err) {
		if err = db.Repair(ctx); err == nil {
			err = try()
		}
	} else if errors.Is(err, errReplaced) {
		err = try()
	}
	return db.naming(err)
}

// naming adds the path of the database to an error that is about it.
func (db *DB) naming(err error) error {
	if resultCode(err) != 0 || errors.Is(err, ErrNewer) || errors.Is(err, errForeign) || errors.Is(err, errDamaged) {
		return fmt.Errorf("%s: %w", db.Path(), err)
	}
	return err
}

func (db *DB) connect(ctx context.Context) (err error) {
	if db.connected() {
		return nil
	}
	if db.file, err = identify(db.Path()); errors.Is(err, fs.ErrNotExist) {
		if err = db.rebuild(ctx); err == nil {
			db.file, err = identify(db.Path())
		}
	}
	if err != nil {
		return err
	}
	// Opening for writing may itself write, so look before that.
	var format int
	if err := look(ctx, db.Path(), func(tx *transaction) error { format = tx.format; return nil }); err != nil {
		return err
	}
	// SQLite gave the files beside the database the permissions that it had then.
	for _, suffix := range []string{"-wal", "-shm"} {
		_ = os.Chmod(db.Path()+suffix, db.file.Mode())
	}
	if db.conn, err = connect(db.Path(), writing); err != nil {
		return err
	}
	if err := useWriteAheadLog(ctx, db.conn); err != nil {
		return diagnose(ctx, db.conn, err)
	}
	if db.version = -1; format < Format {
		return db.migrate(ctx)
	}
	return nil
}

// connected reports whether the open file is still the one that bears the
// database's name, and lets go of it if not.
func (db *DB) connected() bool {
	if now, err := os.Stat(db.Path()); db.conn != nil && (err != nil || !os.SameFile(now, db.file)) {
		db.Close()
	}
	return db.conn != nil
}

// Close lets go of the file, until it is next needed.
func (db *DB) Close() {
	if db.conn != nil {
		_ = db.conn.Close() // all that was committed is in the log, whatever closing makes of it
		db.conn = nil
	}
}
