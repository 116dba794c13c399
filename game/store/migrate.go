package store

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
)

// A layout is how one format holds the entries and the unfinished games.
type layout struct {
	entryTables []entryTable
	readSlots   func(context.Context, *transaction) ([]slotRow, error)
	// cleanUp ends the format's migration: it moves what else is worth keeping,
	// and drops the old tables.
	cleanUp string
}

// layouts has each format under its number. Every one but the last is a step of
// migration: what it reads is written in the last. So a new format freezes the
// present layout as such a step, and adds its own.
var layouts = map[int]layout{
	1: format1(),
	2: format2(),
	3: {
		entryTables: []entryTable{{"entries", rowWidth, func(v values, _ Tables) (row, bool) { return readRow(v) }}},
		readSlots:   readSlots,
	},
}

// An entryTable is a table of entries, in any format. Its first column is its rowid.
type entryTable struct {
	name  string
	width int
	read  func(values, Tables) (r row, sound bool)
}

// scan calls visit on each row from a place on. It names no column, as those
// names may be what is spoilt.
func (t entryTable) scan(ctx context.Context, tx *transaction, tables Tables, from int64, visit func(r row, sound bool) error) error {
	return tx.eachValues(ctx, t.width, func(v values) error {
		r, sound := t.read(v, tables)
		r.seq = v.number(0)
		return visit(r, sound)
	}, "SELECT * FROM "+t.name+" WHERE rowid >= ? ORDER BY rowid", from)
}

// peekAtSlots reads the unfinished games of a file in any format.
func (db *database) peekAtSlots(ctx context.Context) (slots map[Slot]Saved, err error) {
	err = withReadTx(ctx, db.path(), func(tx *transaction) error {
		rows, err := layouts[tx.format].readSlots(ctx, tx)
		slots = decodeSlots(rows, db.tables)
		return err
	})
	return slots, err
}

// migrate brings the database to this release's format, in one transaction. The
// old one is kept first, under a name of its own.
func (db *database) migrate(ctx context.Context) error {
	db.upgrading.Store(true)
	defer db.upgrading.Store(false)
	return db.locked(ctx, func() error {
		err := transact(ctx, db.conn, func(tx *transaction) error {
			if tx.format == format {
				return nil // another window was first
			}
			if err := db.keepOldFormat(ctx, tx); err != nil {
				return err
			}
			if err := db.convert(ctx, tx, tablesSQL); err != nil {
				return err
			}
			if _, err := tx.ExecContext(ctx, layouts[tx.format].cleanUp); err != nil {
				return err
			}
			return tx.finishSchema(ctx)
		})
		if err == nil {
			_, _ = db.conn.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)") // it only frees room
		}
		return err
	})
}

func (db *database) keepOldFormat(ctx context.Context, tx *transaction) error {
	// This changes nothing, but fails early for a file that cannot be written.
	if _, err := tx.ExecContext(ctx, fmt.Sprintf("PRAGMA user_version = %d", tx.format)); err != nil {
		return err
	}
	if err := tx.checkStructure(ctx, quickCheck); err != nil {
		return err
	}
	kept := filepath.Join(db.dir, fmt.Sprintf("backup-format-%d.db", tx.format))
	return db.replaceFile(kept, func(draft string) error { return copyDatabase(ctx, db.path(), draft) })
}

// migrateInMemory lets an old file that cannot be written be read as a current
// one, through tables that last as long as the connection.
func (db *database) migrateInMemory(ctx context.Context, tx *transaction) error {
	if tx.format == format {
		return nil
	}
	if err := db.convert(ctx, tx, strings.ReplaceAll(tablesSQL, "CREATE TABLE", "CREATE TEMP TABLE")); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, indexesSQL)
	return err
}

// convert makes the current tables, and fills them from those of the file's format.
func (db *database) convert(ctx context.Context, tx *transaction, createTables string) error {
	old := layouts[tx.format]
	if _, err := tx.ExecContext(ctx, createTables); err != nil {
		return err
	}
	for _, table := range old.entryTables {
		err := table.scan(ctx, tx, db.tables, 0, func(r row, sound bool) error {
			if !sound {
				return errChecksum
			}
			r.Entry = db.tables.rebuild(r.Entry)
			return tx.putRow(ctx, r)
		})
		if err != nil {
			return err
		}
	}
	slots, err := old.readSlots(ctx, tx)
	if err != nil {
		return err
	}
	for _, slot := range slots {
		if err := tx.putSlot(ctx, slot, true); err != nil {
			return err
		}
	}
	return nil
}

// oldEntry reads an entry that formats 1 and 2 held as a line of an export. One that
// cannot be taken apart is kept whole, as of a kind that no release knows.
func oldEntry(id string, line []byte, tables Tables) row {
	e, err := tables.splitLine(line)
	if err != nil || e.Kind == "" {
		e = Entry{Kind: "unreadable", Brief: JSON(string(line))}
	}
	e.ID = ID(id)
	return row{Entry: e}
}

// oldSlotKind returns the kind of game in a slot of format 1 or 2.
func oldSlotKind(slot Slot) Kind {
	if slot == "morris" {
		return "morris"
	}
	return "mines"
}
