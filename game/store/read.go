package store

import (
	"context"
	"errors"
	"io/fs"
)

// ErrNoSuchGame reports an id that is not in the records.
var ErrNoSuchGame = errors.New("the game is not in the records")

// read runs queries on the records, with every change that can be written. If
// nothing has ever been stored, work is not run. If it meets damage, it is run
// once more after a repair.
func (s *Store) read(ctx context.Context, work func(*transaction) error) error {
	var loadErr error
	err := s.call(ctx, func(w *writer) error {
		_ = w.flush() // what cannot be written has had its notice, and is in the overlay
		loadErr = w.loadErr
		return nil
	})
	if err != nil {
		return err
	}
	err = s.db.read(ctx, work)
	if s.repairIfDamaged(ctx, err) {
		err = s.db.read(ctx, work)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return loadErr
	}
	return err
}

// repairIfDamaged reports whether fault was damage, which it has then tried to repair.
func (s *Store) repairIfDamaged(ctx context.Context, fault error) bool {
	if !isDamage(fault) {
		return false
	}
	err := s.call(ctx, func(w *writer) error {
		w.repairIfDamaged(fault)
		return nil
	})
	return err == nil
}

// Entry reads one entry. The error is ErrNoSuchGame if it has been deleted.
func (s *Store) Entry(ctx context.Context, id ID) (Entry, error) {
	var stored Entry
	err := s.read(ctx, func(tx *transaction) error {
		return tx.eachRow(ctx, func(r row) error {
			stored = r.Entry
			return nil
		}, "WHERE id = ?", id)
	})
	if e := s.overlay().on(id, stored); e.ID != "" {
		return e, nil
	}
	if err == nil {
		err = ErrNoSuchGame
	}
	return Entry{}, err
}

// Meet returns what the records would hold if an entry were added, and whether they
// have a copy of it already. It changes nothing.
func (s *Store) Meet(ctx context.Context, met Entry) (merged Entry, known bool, err error) {
	merged = met
	err = s.read(ctx, func(tx *transaction) error {
		var copies []Entry
		var err error
		merged, copies, err = tx.mergeWithCopies(ctx, s.tables, met)
		known = len(copies) > 0
		return err
	})
	var stored Entry
	if known {
		stored = merged
	}
	if e := s.overlay().on(merged.ID, stored); e.ID != "" {
		return s.tables.merge(e, met), true, nil
	}
	return met, false, err
}

// Verify checks the file's structure and every checksum, and repairs any damage.
// Call it before work that cannot start over, such as writing an export.
func (s *Store) Verify(ctx context.Context) error {
	return s.read(ctx, func(tx *transaction) error {
		if err := tx.checkStructure(ctx, thoroughCheck); err != nil {
			return err
		}
		return tx.verifyRows(ctx)
	})
}

// Entries calls visit on every entry: by kind, and then as they were added. Those
// that wait in memory because the disk is full come last.
func (s *Store) Entries(ctx context.Context, visit func(Entry) error) error {
	_ = s.Flush(ctx) // what cannot be written is in the overlay
	waiting := s.overlay()
	unseen := map[ID]bool{}
	for _, id := range waiting.added() {
		unseen[id] = true
	}
	visitOver := func(id ID, stored Entry) error {
		delete(unseen, id)
		if e := waiting.on(id, stored); e.ID != "" && e.Kind != importKind {
			return visit(e)
		}
		return nil
	}
	err := s.db.read(ctx, func(tx *transaction) error {
		return tx.eachRow(ctx, func(r row) error { return visitOver(r.ID, r.Entry) }, "ORDER BY kind, seq")
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, id := range waiting.added() {
		if !unseen[id] {
			continue
		}
		if err := visitOver(id, Entry{}); err != nil {
			return err
		}
	}
	return nil
}

// Cached returns what Cache has kept for some entries.
func (s *Store) Cached(ctx context.Context, ids []ID) (map[ID][]byte, error) {
	found := map[ID][]byte{}
	err := s.read(ctx, func(tx *transaction) error {
		var id ID
		var sum int64
		var data []byte
		return tx.each(ctx, []any{&id, &sum, &data}, func() error {
			if checksum(string(id), data) == sum {
				found[id] = data
			}
			return nil
		}, "SELECT id, sum, data FROM cache WHERE id IN (SELECT value FROM json_each(?))", string(JSON(ids)))
	})
	return found, err
}

// Cache keeps something that was worked out from each of some entries, for as long
// as the entry stays. It is neither exported nor repaired.
func (s *Store) Cache(ctx context.Context, worked map[ID][]byte) error {
	return s.call(ctx, func(w *writer) error {
		return w.db.transact(ctx, func(tx *transaction) error {
			const insert = "INSERT OR REPLACE INTO cache (id, sum, data) SELECT id, ?, ? FROM entries WHERE id = ?"
			for id, data := range worked {
				if err := tx.run(ctx, insert, checksum(string(id), data), data, id); err != nil {
					return err
				}
			}
			return nil
		})
	})
}
