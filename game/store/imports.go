package store

import (
	"context"
	"time"
)

const (
	importKind Kind = "import"
	noImport   ID   = ""
)

// An Import is one run of importing, which can be undone as a whole.
type Import struct {
	ID     ID        `json:"id"`
	Began  time.Time `json:"began"`
	Source string    `json:"source"` // the name of its first file or folder
	Counts
}

// Counts is what became of the entries that an import met.
type Counts struct {
	Added   int `json:"added"`
	Updated int `json:"updated"` // known entries that gained something
	Known   int `json:"known"`
}

// Identity returns the import's id, and when it began.
func (im *Import) Identity() (ID, time.Time) { return im.ID, im.Began }

func importsTable() Table {
	return Table{Kind: importKind, NewBrief: func() Brief { return new(Import) }, Erasable: true}
}

// NewImport returns an import that has met nothing yet.
func NewImport(source string) Import { return Import{ID: NewID(), Began: Now(), Source: source} }

// Import adds entries as part of an import, all or none, and returns the import
// with its new counts.
func (s *Store) Import(ctx context.Context, im Import, entries []Entry) (Import, error) {
	if len(entries) == 0 {
		return im, nil
	}
	after := im
	err := s.rewrite(ctx, func(tx *transaction) error {
		after = im
		for _, e := range entries {
			outcome, err := tx.addEntry(ctx, s.tables, e, im.ID)
			if err != nil {
				return err
			}
			after.count(outcome)
		}
		if after.Added+after.Updated == 0 {
			return nil
		}
		return tx.putRow(ctx, row{Entry: NewEntry(importKind, &after), addedBy: im.ID})
	})
	if err != nil {
		return im, err
	}
	return after, nil
}

func (c *Counts) count(outcome addOutcome) {
	switch outcome {
	case entryAdded:
		c.Added++
	case entryUpdated:
		c.Updated++
	case entryKnown:
		c.Known++
	}
}

// LastImport returns the latest import that changed anything and has not been undone.
func (s *Store) LastImport() (Import, bool) {
	imports := Briefs[*Import](s, importKind)
	if len(imports) == 0 {
		return Import{}, false
	}
	return *imports[len(imports)-1], true
}

// UndoImport deletes the entries that an import added. Those that it updated become
// as they were, unless they have changed again since.
func (s *Store) UndoImport(ctx context.Context, id ID) error {
	return s.rewrite(ctx, func(tx *transaction) error {
		return tx.runAll(ctx, id,
			"INSERT OR IGNORE INTO removed SELECT id FROM entries WHERE added_by = ?1",
			"DELETE FROM cache WHERE id IN (SELECT id FROM entries WHERE added_by = ?1)",
			"DELETE FROM entries WHERE added_by = ?1",
			"INSERT OR REPLACE INTO entries ("+rowColumns+") SELECT "+rowColumns+` FROM replaced
				WHERE import = ?1 AND id NOT IN (SELECT id FROM entries WHERE changed_by != ?1)`,
			"DELETE FROM removed WHERE id IN (SELECT id FROM replaced WHERE import = ?1)",
			"DELETE FROM replaced WHERE import = ?1 OR added_by = ?1",
		)
	})
}

// rewrite changes the entries in one transaction, and waits for that.
func (s *Store) rewrite(ctx context.Context, work func(*transaction) error) error {
	return s.call(ctx, func(w *writer) error {
		_ = w.flush() // what was asked for earlier, such as erasing, goes first
		if err := w.db.transact(ctx, work); err != nil {
			return err
		}
		w.backups.markDirty()
		w.refresh(context.WithoutCancel(ctx), nil)
		return nil
	})
}

// BackUp brings the backup up to date, and waits for that.
func (s *Store) BackUp(ctx context.Context) error {
	err := s.db.backUp(ctx)
	if s.repairIfDamaged(ctx, err) {
		err = s.db.backUp(ctx)
	}
	return s.db.explain(err)
}
