package sqlite

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"minemill/game/atomicfile"
	"minemill/game/internal/records"
)

// backupLife is how old a backup may grow with no new record. Making one checks
// the whole database, so this also bounds how long damage can go unnoticed.
const backupLife = 7 * 24 * time.Hour

// BackUp replaces the backup with a checked copy of the database, unless it is
// up to date or from a later release. An error that IsDamage is about the database.
//
// Records only ever go when they are erased, and the backup goes with them. So
// a database that lacks the latest records of its backup gets them back first.
func (db *DB) BackUp(ctx context.Context) error {
	if !exists(db.Path()) {
		return nil
	}
	return db.locked(ctx, func() error {
		stamp, latest, err := db.inspectBackup(ctx)
		switch {
		case errors.Is(err, ErrNewer):
			db.events.Newer(db.backup())
			return nil
		case IsDamage(err):
			err = db.setAside(db.backup())
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		fresh, whole := false, true
		err = use(ctx, db.Path(), reading, func(tx *transaction) error {
			now, err := Reader{tx}.Stamp(ctx)
			for i := 0; i < len(latest) && whole && err == nil; i++ {
				whole, err = has(ctx, tx, latest[i])
			}
			fresh = now == stamp
			return err
		})
		if err == nil && !whole {
			err = use(ctx, db.Path(), writing, func(tx *transaction) error {
				_, err := salvage(ctx, db.backup(), peeking, tx, keepOld)
				return err
			})
			if err == nil {
				db.events.Restored(db.backup())
			}
		}
		if info, statErr := os.Stat(db.backup()); err != nil || fresh && statErr == nil && time.Since(info.ModTime()).Abs() < backupLife {
			return err
		}
		return db.draft(db.backup(), func(draft string) error {
			if err := look(ctx, db.Path(), func(tx *transaction) error { return checkStructure(ctx, tx, thorough) }); err != nil {
				return err
			}
			if err := copyDatabase(ctx, db.Path(), draft); err != nil {
				return err
			}
			return use(ctx, draft, peeking, func(tx *transaction) error { return Reader{tx}.verifyRows(ctx) })
		})
	})
}

// inspectBackup returns the backup's stamp, and the id of the last row in each table.
func (db *DB) inspectBackup(ctx context.Context) (stamp string, latest []records.ID, err error) {
	if _, err := os.Stat(db.backup()); err != nil {
		return "", nil, err
	}
	err = use(ctx, db.backup(), peeking, func(tx *transaction) (err error) {
		if tx.format < Format {
			var id records.ID
			return each(ctx, tx, []any{&id}, func() { latest = append(latest, id) }, "SELECT id FROM records ORDER BY seq DESC LIMIT 1")
		}
		stamp, err = Reader{tx}.Stamp(ctx)
		for _, t := range tables {
			err = errors.Join(err, t.each(ctx, tx, func(e records.Entry) error { latest = append(latest, e.ID()); return nil }, "ORDER BY seq DESC LIMIT 1"))
		}
		return err
	})
	if errors.Is(err, errForeign) || isMisfit(err) {
		// Nothing but Minemill writes the backup, so it has been spoilt.
		err = fmt.Errorf("%w: %w", errDamaged, err)
	}
	if err != nil {
		return "", nil, err
	}
	return stamp, latest, nil
}

// draft replaces a file with the one that write makes. The caller holds the lock,
// so any draft that lies about is left from a kill.
func (db *DB) draft(path string, write func(draft string) error) error {
	entries, err := os.ReadDir(db.dir)
	for _, entry := range entries {
		if strings.Contains(entry.Name(), ".db"+atomicfile.DraftMark) {
			err = errors.Join(err, remove(filepath.Join(db.dir, entry.Name())))
		}
	}
	if err != nil {
		return err
	}
	draft := path + atomicfile.DraftMark
	defer os.Remove(draft)
	if err := write(draft); err != nil {
		return err
	}
	return atomicfile.Promote(draft, path)
}

func copyDatabase(ctx context.Context, from, to string) error {
	conn, err := connect(from, reading)
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = conn.ExecContext(ctx, "VACUUM INTO ?", to)
	return diagnose(ctx, conn, err)
}

// SQLite's checks of a file. The quick one does not compare the indexes with the tables.
const (
	thorough = "PRAGMA integrity_check(1)"
	quick    = "PRAGMA quick_check(1)"
)

func checkStructure(ctx context.Context, q querier, check string) error {
	var verdict string
	if err := q.QueryRowContext(ctx, check).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: %s", errDamaged, verdict)
	}
	return nil
}

// lockPatience is how long one window waits for another's backup, migration or
// repair before it tells the player that it is not saving.
const lockPatience = 30 * time.Second

// locked runs work while no other window backs up, migrates, repairs or erases
// the records. The system lets go of the lock if the program is killed.
func (db *DB) locked(ctx context.Context, work func() error) error {
	// The XDG specification keeps a user's directories private.
	if err := os.MkdirAll(db.dir, 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(db.dir, "lock"))
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return fmt.Errorf("%s: %w", lock.Path(), err)
	}
	defer lock.Close()
	return work()
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// remove deletes a file if it is there.
func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
