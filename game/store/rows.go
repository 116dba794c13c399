package store

import (
	"bytes"
	"context"
	"slices"
)

// A row is an entry as the table entries holds it.
type row struct {
	Entry
	seq       int64
	addedBy   ID // the import that brought it, if any did
	changedBy ID // the import that was the last to change it
}

// rowColumns is the columns that entries and replaced share.
const rowColumns = "kind, id, key, added_by, changed_by, brief_sum, sum, brief, game, replay"

const rowWidth = 11

func (e Entry) briefSum() int64 { return checksum(string(e.Kind), string(e.ID), e.Brief) }

func (e Entry) sum() int64 { return checksum(e.briefSum(), e.Game, e.Replay) }

// readRow reads seq and rowColumns.
func readRow(v values) (r row, sound bool) {
	r.seq = v.number(0)
	r.Kind, r.ID, r.Key = Kind(v.text(1)), ID(v.text(2)), v.text(3)
	r.addedBy, r.changedBy = ID(v.text(4)), ID(v.text(5))
	r.Brief, r.Game, r.Replay = []byte(v.text(8)), []byte(v.text(9)), v.blob(10)
	return r, r.briefSum() == v.number(6) && r.sum() == v.number(7)
}

// eachRow calls visit on each row that a clause selects, and stops at damage.
func (tx *transaction) eachRow(ctx context.Context, visit func(row) error, clause string, args ...any) error {
	return tx.eachValues(ctx, rowWidth, func(v values) error {
		r, sound := readRow(v)
		if !sound {
			return errChecksum
		}
		return visit(r)
	}, "SELECT seq, "+rowColumns+" FROM entries "+clause, args...)
}

func (tx *transaction) verifyRows(ctx context.Context) error {
	if _, err := readSlots(ctx, tx); err != nil {
		return err
	}
	return tx.eachRow(ctx, func(row) error { return nil }, "")
}

// putRow writes a row in the place of any with its id.
func (tx *transaction) putRow(ctx context.Context, r row) error {
	err := tx.run(ctx, "INSERT OR REPLACE INTO entries ("+rowColumns+") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		string(r.Kind), string(r.ID), r.Key, string(r.addedBy), string(r.changedBy),
		r.briefSum(), r.sum(), string(r.Brief), string(r.Game), r.Replay)
	if err != nil {
		return err
	}
	return tx.run(ctx, "DELETE FROM removed WHERE id = ?", string(r.ID))
}

// exists reports whether a query selects any row.
func (tx *transaction) exists(ctx context.Context, query string, args ...any) (found bool, err error) {
	err = tx.each(ctx, []any{&found}, func() error { return nil }, "SELECT EXISTS ("+query+")", args...)
	return found, err
}

// hasMet reports whether an entry is there, or was until the player removed it.
func (tx *transaction) hasMet(ctx context.Context, id ID) (bool, error) {
	return tx.exists(ctx, "SELECT 1 FROM entries WHERE id = ?1 UNION ALL SELECT 1 FROM removed WHERE id = ?1", id)
}

type finder struct {
	ctx context.Context
	tx  *transaction
}

func (f finder) ByID(id ID) ([]Entry, error) { return f.find("WHERE id = ?", string(id)) }

func (f finder) ByKey(prefix string) ([]Entry, error) {
	return f.find("WHERE key >= ? AND key < ?", prefix, prefix+"\x7f")
}

func (f finder) find(clause string, args ...any) (found []Entry, err error) {
	err = f.tx.eachRow(f.ctx, func(r row) error {
		found = append(found, r.Entry)
		return nil
	}, clause, args...)
	return found, err
}

// mergeWithCopies returns met merged with every stored copy of it, and those copies.
func (tx *transaction) mergeWithCopies(ctx context.Context, tables Tables, met Entry) (merged Entry, copies []Entry, err error) {
	// The driver would start a goroutine for each query, to watch the context.
	find := finder{context.WithoutCancel(ctx), tx}
	if findCopies := tables.of(met.Kind).Copies; findCopies != nil {
		met, copies, err = findCopies(met, find)
	} else {
		copies, err = find.ByID(met.ID)
	}
	for _, kept := range copies {
		met = tables.merge(kept, met)
	}
	return met, copies, err
}

type addOutcome int

const (
	entryAdded addOutcome = iota
	entryUpdated
	entryKnown
)

// addEntry adds an entry, or merges it with its copies. An import keeps what it replaces.
func (tx *transaction) addEntry(ctx context.Context, tables Tables, met Entry, by ID) (addOutcome, error) {
	merged, copies, err := tx.mergeWithCopies(ctx, tables, met)
	if err != nil {
		return 0, err
	}
	if len(copies) == 0 {
		return entryAdded, tx.putRow(ctx, row{Entry: merged, addedBy: by})
	}
	if len(copies) == 1 && merged.equal(copies[0]) {
		return entryKnown, nil
	}
	for _, kept := range copies {
		if err := tx.giveWay(ctx, kept.ID, merged.ID, by); err != nil {
			return 0, err
		}
	}
	outcome := entryUpdated
	if slices.ContainsFunc(copies, merged.hasNothingOver) {
		outcome = entryKnown
	}
	return outcome, tx.replaceEntry(ctx, merged, by)
}

// hasNothingOver reports whether e says no more than kept. A game's brief follows
// from the game, but for its date.
func (e Entry) hasNothingOver(kept Entry) bool {
	return e.sameGame(kept) && (len(e.Game) > 0 || bytes.Equal(e.Brief, kept.Brief))
}

// giveWay prepares an entry for being replaced by the one with the id heir.
func (tx *transaction) giveWay(ctx context.Context, id, heir, by ID) error {
	if by != noImport {
		const keep = "INSERT OR IGNORE INTO replaced SELECT ?1, " + rowColumns + " FROM entries WHERE id = ?2 AND added_by != ?1"
		if err := tx.run(ctx, keep, by, id); err != nil {
			return err
		}
	}
	if id == heir {
		return nil
	}
	return tx.dropRow(ctx, id)
}

// replaceEntry writes an entry, which stays with the import that added it.
func (tx *transaction) replaceEntry(ctx context.Context, e Entry, by ID) error {
	r := row{Entry: e, addedBy: by, changedBy: by}
	err := tx.each(ctx, []any{&r.addedBy}, func() error { return nil }, "SELECT added_by FROM entries WHERE id = ?", e.ID)
	if err != nil {
		return err
	}
	return tx.putRow(ctx, r)
}

func (tx *transaction) updateEntry(ctx context.Context, tables Tables, met Entry) error {
	copies, err := finder{ctx, tx}.ByID(met.ID)
	if err != nil || len(copies) == 0 {
		return err
	}
	merged := tables.merge(copies[0], met)
	if merged.equal(copies[0]) {
		return nil
	}
	return tx.replaceEntry(ctx, merged, noImport)
}

// dropRow notes the id as removed, so that no backup brings the entry back.
func (tx *transaction) dropRow(ctx context.Context, id ID) error {
	return tx.runAll(ctx, id,
		"INSERT OR IGNORE INTO removed VALUES (?)",
		"DELETE FROM entries WHERE id = ?",
		"DELETE FROM cache WHERE id = ?",
	)
}

func (tx *transaction) deleteEntry(ctx context.Context, id ID) error {
	if err := tx.dropRow(ctx, id); err != nil {
		return err
	}
	return tx.run(ctx, "DELETE FROM replaced WHERE id = ?", id)
}

func (tx *transaction) eraseEntries(ctx context.Context, tables Tables) error {
	for _, t := range tables {
		if !t.Erasable {
			continue
		}
		if err := tx.run(ctx, "DELETE FROM entries WHERE kind = ?", t.Kind); err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, "DELETE FROM replaced; DELETE FROM removed; DELETE FROM cache")
	return err
}
