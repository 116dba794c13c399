package sqlite

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	sqlite3 "modernc.org/sqlite/lib"

	"minemill/game/atomicfile"
	"minemill/game/internal/records"
)

// Repair sets the damaged database aside, and makes a new one.
func (db *DB) Repair(ctx context.Context) error {
	if db.repairs == maxRepairs {
		return errDamaged
	}
	db.Close()
	err := db.rebuild(ctx)
	if err == nil {
		db.repairs++
	}
	return err
}

// rebuild makes a new database from whatever is sound in the old one and in the
// backup. With neither, it makes the first, empty one. If a file has taken the
// place of the one last seen, another window has done the work already.
func (db *DB) rebuild(ctx context.Context) error {
	return db.locked(ctx, func() error {
		if now, err := os.Stat(db.Path()); err == nil && (db.file == nil || !os.SameFile(now, db.file)) {
			return nil
		}
		_, _, verdict := db.inspectBackup(ctx)
		if verdict != nil && !IsDamage(verdict) && !errors.Is(verdict, fs.ErrNotExist) {
			return verdict
		}
		// The result becomes the backup before the database is moved. A kill at any
		// later step leaves no database beside a whole backup, which the next start restores.
		restored := 0
		err := db.draft(db.backup(), func(draft string) error {
			err := create(ctx, draft, func(tx *transaction) (err error) {
				// The backup goes first, so that what is later prevails.
				if restored, err = salvage(ctx, db.backup(), peeking, tx, keepNew); err == nil {
					_, err = salvage(ctx, db.Path(), reading, tx, keepNew)
				}
				return err
			})
			if err == nil && verdict == nil {
				verdict = use(ctx, db.backup(), peeking, func(tx *transaction) error { return checkStructure(ctx, tx, quick) })
			}
			if err == nil && IsDamage(verdict) {
				err = db.setAside(db.backup())
			}
			return err
		})
		if err == nil {
			err = db.setAside(db.Path())
		}
		if err == nil {
			err = db.draft(db.Path(), func(draft string) error { return copyFile(db.backup(), draft) })
		}
		if err == nil && restored > 0 {
			db.events.Restored(db.backup())
		}
		return err
	})
}

// create makes a database, with what fill puts in it.
func create(ctx context.Context, path string, fill func(*transaction) error) error {
	conn, err := connect(path, drafting)
	if err != nil {
		return err
	}
	if _, err = conn.ExecContext(ctx, tablesSQL); err == nil {
		err = finishSchema(ctx, conn)
	}
	if err == nil {
		err = transact(ctx, conn, fill)
	}
	return errors.Join(err, conn.Close())
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

// isMisfit reports a statement that does not fit the file's tables.
func isMisfit(err error) bool { return resultCode(err) == sqlite3.SQLITE_ERROR }

// longestLeap bounds the search for sound records beyond a spoilt page.
const longestLeap = 1 << 22

// salvage copies every sound entry of a file in either format, and returns how
// many there were. With keepNew it copies the unfinished games too. Damage in
// that file is no error.
func salvage(ctx context.Context, path string, how mode, to *transaction, on conflict) (found int, err error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return 0, nil
	}
	from, err := connect(path, how+lenient)
	if err != nil {
		return 0, err
	}
	defer from.Close()

	var last, leap int64
	var writeErr error
	keep := func(seq int64, e records.Entry, damage error) error {
		if damage == nil {
			found++
			if seq > last {
				last, leap = seq, 1
			}
			_, writeErr = insert(ctx, to, e, on)
		}
		return writeErr
	}
	scans := []func() error{func() error { return scanOld(ctx, from, last+leap, keep) }}
	for _, t := range tables {
		scans = append(scans, func() error {
			// The names of the columns may be what is spoilt.
			return t.scan(ctx, from, func(r *row, damage error) error { return keep(r.seq, t.entry(r), damage) },
				"SELECT * FROM "+t.name+" WHERE rowid >= ? ORDER BY rowid", last+leap)
		})
	}
	for _, scan := range scans {
		// A scan stops at a spoilt page. Leap ever further to get past it.
		for last, leap = 0, 1; leap <= longestLeap; leap += 1 + leap/8 {
			if err = scan(); !IsDamage(err) || writeErr != nil {
				break
			}
		}
		if writeErr != nil || err != nil && !IsDamage(err) && !isMisfit(err) {
			return found, err
		}
	}
	if on == keepOld {
		return found, nil
	}
	old, _ := loadOldSlots(ctx, from) // what cannot be read is past saving
	games, _ := loadSlots(ctx, from, "")
	games = append(old, games...)
	return found + len(games), keepUnfinished(ctx, to, games)
}

// keepUnfinished saves games over those that are there, and drops any of those
// that has ended since.
func keepUnfinished(ctx context.Context, tx *transaction, games []kept) error {
	earlier, err := loadSlots(ctx, tx, "")
	if err == nil {
		_, err = tx.ExecContext(ctx, "DELETE FROM unfinished; DELETE FROM pieces")
	}
	for _, game := range append(earlier, games...) {
		if err == nil {
			err = slots{}.save(ctx, tx, game.Saved)
		}
	}
	return err
}

// setAside sets a database aside, if it is there, and its log with it: a new
// file must never meet an old log.
func (db *DB) setAside(path string) error {
	aside := atomicfile.AsideName(path)
	if exists(path) {
		if err := os.Rename(path, aside); err != nil {
			return err
		}
		db.events.SetAside(aside)
	}
	if err := os.Rename(path+"-wal", aside+"-wal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(remove(path+"-shm"), remove(path+"-journal"))
}
