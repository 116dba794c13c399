package store

import (
	"context"
	"slices"
)

// A change is something that the player did, and that waits to be written. Making
// it twice does no more than making it once, so a write whose fate is in doubt is
// simply tried again.
type change struct {
	action action
	saved  Saved // for save and end
	entry  Entry // for add and update; for remove, its kind and id
}

type action int

const (
	save action = iota
	end
	add
	update
	remove
	erase
)

// Add adds an entry, or merges it into the one that is there.
func (s *Store) Add(e Entry) { s.do(&change{action: add, entry: e}) }

// Update merges an entry into the one with its id. An entry that has been deleted
// or erased, in any window, stays away.
func (s *Store) Update(e Entry) { s.do(&change{action: update, entry: e}) }

// Delete removes an entry. It returns only if it is imported again.
func (s *Store) Delete(kind Kind, id ID) {
	s.do(&change{action: remove, entry: Entry{Kind: kind, ID: id}})
}

// Erase deletes every erasable entry, with the backups and the damaged files that
// were set aside, and leaves nothing of them readable.
func (s *Store) Erase() { s.do(&change{action: erase}) }

func (s *Store) do(c *change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.enqueue(c)
}

// enqueue shows a change, and queues it. The caller holds the lock.
func (s *Store) enqueue(c *change) {
	s.view.apply(c, s.tables)
	switch c.action {
	case add:
		s.addedHere = append(s.addedHere, c.entry.ID)
	case end:
		s.addedHere = append(s.addedHere, c.saved.Game.GameID())
	}
	s.queue = append(s.queue, c)
	s.wakeWriter()
}

// AddedHere returns the ids of all that Add and End have been given since the store was
// opened: nothing from an import or from another window. The caller must not change them.
func (s *Store) AddedHere() []ID {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clip(s.addedHere)
}

func (s *Store) waitingChanges() []*change {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.queue)
}

// apply shows a change. What only the whole of two games can settle, such as
// their merged notes, shows once the change has been written.
func (v view) apply(c *change, tables Tables) {
	switch c.action {
	case save:
		game := c.saved.Game
		if !game.MayCount() || !v.lists[game.Kind()].has(game.GameID()) {
			v.slots[game.Slot()] = c.saved.over(v.slots[game.Slot()])
		}
	case end:
		kept := v.slots[c.saved.Game.Slot()]
		if kept.holds(c.saved.Game.GameID()) {
			delete(v.slots, kept.Game.Slot())
		}
		if e, counts := c.saved.entry(kept); counts {
			v.add(e, tables)
		}
	case add:
		v.add(c.entry, tables)
	case update:
		if v.lists[c.entry.Kind].has(c.entry.ID) {
			v.add(c.entry, tables)
		}
	case remove:
		v.lists[c.entry.Kind] = v.lists[c.entry.Kind].without(c.entry.ID)
	case erase:
		for _, t := range tables {
			if t.Erasable {
				delete(v.lists, t.Kind)
			}
		}
	}
}

// write makes a change on disk.
func (db *database) write(ctx context.Context, tx *transaction, c *change) (err error) {
	switch c.action {
	case save:
		err = db.saveSlot(ctx, tx, c.saved)
	case end:
		err = db.endSlot(ctx, tx, c.saved)
	case add:
		_, err = tx.addEntry(ctx, db.tables, c.entry, noImport)
	case update:
		err = tx.updateEntry(ctx, db.tables, c.entry)
	case remove:
		err = tx.deleteEntry(ctx, c.entry.ID)
	case erase:
		err = tx.eraseEntries(ctx, db.tables)
	}
	return err
}

// An overlay lays the changes that cannot be written over the entries on disk, so
// that a full disk hides nothing.
type overlay struct {
	tables  Tables
	changes []*change // each end stands as the adding of its entry
}

func (s *Store) overlay() overlay {
	o := overlay{tables: s.tables}
	for _, c := range s.waitingChanges() {
		switch c.action {
		case save:
		case end:
			if e, counts := c.saved.entry(Saved{}); counts {
				o.changes = append(o.changes, &change{action: add, entry: e})
			}
		default:
			o.changes = append(o.changes, c)
		}
	}
	return o
}

// on returns what becomes of the entry with an id. The zero Entry is none.
func (o overlay) on(id ID, e Entry) Entry {
	for _, c := range o.changes {
		switch {
		case c.action == erase && o.tables.of(e.Kind).Erasable:
			e = Entry{}
		case c.entry.ID != id:
		case c.action == remove:
			e = Entry{}
		case e.ID != "":
			e = o.tables.merge(e, c.entry)
		case c.action == add:
			e = c.entry
		}
	}
	return e
}

// added returns the ids that the changes add to, each once.
func (o overlay) added() (ids []ID) {
	for _, c := range o.changes {
		if c.action == add && !slices.Contains(ids, c.entry.ID) {
			ids = append(ids, c.entry.ID)
		}
	}
	return ids
}
