package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
)

// maxRepairs keeps a failing disk from filling up with files set aside.
const maxRepairs = 5

// repair sets the damaged database aside, and makes a new one.
func (db *database) repair(ctx context.Context) error {
	if db.repairs == maxRepairs {
		return errDamaged
	}
	db.close()
	err := db.rebuild(ctx)
	if err == nil {
		db.repairs++
	}
	return err
}

// rebuild makes a new database from whatever is sound in the old one and in the
// backup. With neither, it makes the first, empty one.
//
// The result becomes the backup before the database is moved. A kill at any later
// step leaves no database beside a whole backup, which the next start restores.
func (db *database) rebuild(ctx context.Context) error {
	return db.locked(ctx, func() error {
		if exists(db.path()) && !db.fileIsUnchanged() {
			return nil // another window has done the work
		}
		restored, err := db.rebuildBackup(ctx)
		if err != nil {
			return err
		}
		if err := db.setAside(db.path()); err != nil {
			return err
		}
		err = db.replaceFile(db.path(), func(draft string) error { return copyFile(db.backupPath(), draft) })
		if err == nil && restored > 0 {
			db.tell(Notice{Kind: Restored, Path: db.backupPath()})
		}
		return err
	})
}

// rebuildBackup returns how much of the new backup came from the old one.
func (db *database) rebuildBackup(ctx context.Context) (restored int, err error) {
	_, verdict := db.backupStamp(ctx)
	if verdict == nil {
		verdict = withTx(ctx, db.backupPath(), immutable, func(tx *transaction) error { return tx.checkStructure(ctx, quickCheck) })
	}
	if unlessMissing(verdict) != nil && !isDamage(verdict) {
		return 0, verdict
	}
	err = db.replaceFile(db.backupPath(), func(draft string) error {
		err := createDatabase(ctx, draft, func(tx *transaction) (err error) {
			// The backup goes first, so that what is later prevails.
			restored, err = db.salvage(ctx, db.backupPath(), immutable, tx, everything)
			if err != nil {
				return err
			}
			_, err = db.salvage(ctx, db.path(), readOnly, tx, everything)
			return err
		})
		if err == nil && isDamage(verdict) {
			return db.setAside(db.backupPath())
		}
		return err
	})
	return restored, err
}

// createDatabase makes a database, with what fill puts in it.
func createDatabase(ctx context.Context, path string, fill func(*transaction) error) error {
	conn, err := connect(path, noJournal)
	if err != nil {
		return err
	}
	err = inTransaction(ctx, conn, func(tx *transaction) error {
		if _, err := tx.ExecContext(ctx, tablesSQL); err != nil {
			return err
		}
		if err := fill(tx); err != nil {
			return err
		}
		return tx.finishSchema(ctx)
	})
	return errors.Join(err, conn.Close())
}

// An extent is how much of a file is salvaged.
type extent int

const (
	everything        extent = iota // its entries replace those that are there
	onlyWhatIsLacking               // only entries that have never been met
)

// salvage copies what is sound in a file of any format, and returns how many
// entries and unfinished games that was. Damage in that file is no error.
func (db *database) salvage(ctx context.Context, path string, how mode, to *transaction, what extent) (found int, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return 0, nil
	}
	conn, err := connect(path, how+lenient)
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	from := newTransaction(conn)

	keep := func(r row) error {
		if what == onlyWhatIsLacking {
			if met, err := to.hasMet(ctx, r.ID); err != nil || met {
				return err
			}
		}
		found++
		r.Entry = db.tables.rebuild(r.Entry)
		return to.putRow(ctx, r)
	}
	// The file's version may be what is spoilt, so every layout is tried.
	for _, l := range layouts {
		for _, table := range l.entryTables {
			if err := db.salvageTable(ctx, from, table, keep); err != nil {
				return found, err
			}
		}
		if what == onlyWhatIsLacking {
			continue
		}
		slots, _ := l.readSlots(ctx, from) // what cannot be read is past saving
		for _, slot := range slots {
			found++
			if err := to.putSlot(ctx, slot, true); err != nil {
				return found, err
			}
		}
	}
	if what == onlyWhatIsLacking {
		return found, nil
	}
	return found, salvageRemovals(ctx, from, to)
}

// longestLeap bounds the search for sound rows beyond a spoilt page.
const longestLeap = 1 << 22

// salvageTable calls keep on each sound row of a table, if the file has that table.
func (db *database) salvageTable(ctx context.Context, from *transaction, table entryTable, keep func(row) error) error {
	var last int64
	var keepErr error
	// A scan stops at a spoilt page. Leap ever further to get past it.
	for leap := int64(1); leap <= longestLeap; leap += 1 + leap/8 {
		err := table.scan(ctx, from, db.tables, last+leap, func(r row, sound bool) error {
			if !sound {
				return nil
			}
			if r.seq > last {
				last, leap = r.seq, 1
			}
			keepErr = keep(r)
			return keepErr
		})
		switch {
		case keepErr != nil:
			return keepErr
		case isMisfit(err):
			return nil
		case !isDamage(err):
			return err
		}
	}
	return nil
}

// salvageRemovals removes again what the player had removed from a file.
func salvageRemovals(ctx context.Context, from, to *transaction) error {
	var removed []ID
	// What cannot be read is past saving.
	_ = from.eachValues(ctx, 1, func(v values) error {
		removed = append(removed, ID(v.text(0)))
		return nil
	}, "SELECT * FROM removed")
	for _, id := range removed {
		if err := to.dropRow(ctx, id); err != nil {
			return err
		}
	}
	return nil
}
