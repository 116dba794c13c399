package store

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// A view is what a Store answers from: the unfinished games, and every brief.
type view struct {
	slots map[Slot]Saved
	lists map[Kind]*list
}

// A list is the briefs of one kind, oldest first. It never changes, so its address
// tells one state of the records from another. The nil list is empty.
type list struct{ items []item }

type item struct {
	id    ID
	ended time.Time
	brief Brief
}

func itemOf(id ID, brief Brief) item {
	_, ended := brief.Identity()
	return item{id, ended, brief}
}

func (l *list) all() []item {
	if l == nil {
		return nil
	}
	return l.items
}

func (l *list) index(id ID) int {
	return slices.IndexFunc(l.all(), func(it item) bool { return it.id == id })
}

func (l *list) has(id ID) bool { return l.index(id) >= 0 }

func (l *list) without(id ID) *list {
	i := l.index(id)
	if i < 0 {
		return l
	}
	return &list{slices.Concat(l.items[:i], l.items[i+1:])}
}

// with returns the list with more items, which replace any that have their ids.
func (l *list) with(more []item) *list {
	slices.SortStableFunc(more, func(a, b item) int { return a.ended.Compare(b.ended) })
	if l == nil {
		return &list{more}
	}
	replaced := make(map[ID]bool, len(more))
	for _, it := range more {
		replaced[it.id] = true
	}
	merged := make([]item, 0, len(l.items)+len(more))
	for _, it := range l.items {
		for len(more) > 0 && more[0].ended.Before(it.ended) {
			merged = append(merged, more[0])
			more = more[1:]
		}
		if !replaced[it.id] {
			merged = append(merged, it)
		}
	}
	return &list{append(merged, more...)}
}

func (v view) add(e Entry, tables Tables) {
	l := v.lists[e.Kind]
	if i := l.index(e.ID); i >= 0 {
		if len(e.Game) > 0 {
			return
		}
		e = tables.merge(NewEntry(e.Kind, l.items[i].brief), e)
	}
	if brief, err := tables.brief(e); err == nil {
		v.lists[e.Kind] = l.with([]item{itemOf(e.ID, brief)})
	}
}

func (s *Store) list(kind Kind) *list {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view.lists[kind]
}

// Has reports whether an entry is in the records.
func (s *Store) Has(kind Kind, id ID) bool { return s.list(kind).has(id) }

// A Stamp is one state of the entries. Unlike the revision, it outlasts the saving of a move or a setting.
type Stamp struct{ lists map[Kind]*list }

// Stamp returns the present state of the entries.
func (s *Store) Stamp() Stamp {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Stamp{maps.Clone(s.view.lists)}
}

// Unchanged reports whether the entries are as at a stamp. It is cheap enough to ask on every tick.
func (s *Store) Unchanged(since Stamp) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Equal(s.view.lists, since.lists)
}

// A Sum is something that is worked out from all the briefs of one kind, and again
// whenever those have changed. Any goroutine may use it.
type Sum[B Brief, S any] struct {
	store *Store
	kinds []Kind
	work  func([]B) S

	mu    sync.Mutex
	from  []*list // of each kind; nil until the value has been worked out
	value S
}

// NewSum returns the sum that work makes of the briefs, which it gets oldest first and
// may keep. If work reads other kinds too, those are given as well.
func NewSum[B Brief, S any](s *Store, kind Kind, work func([]B) S, others ...Kind) *Sum[B, S] {
	return &Sum[B, S]{store: s, kinds: append([]Kind{kind}, others...), work: work}
}

// Get returns the sum of the records as they stand.
func (s *Sum[B, S]) Get() S {
	s.mu.Lock()
	defer s.mu.Unlock()
	current := make([]*list, len(s.kinds))
	for i, kind := range s.kinds {
		current[i] = s.store.list(kind)
	}
	if !slices.Equal(current, s.from) {
		s.value = s.work(briefsOf[B](current[0]))
		s.from = current
	}
	return s.value
}

// Briefs returns the briefs of one kind, oldest first.
func Briefs[B Brief](s *Store, kind Kind) []B { return briefsOf[B](s.list(kind)) }

func briefsOf[B Brief](l *list) []B {
	briefs := make([]B, len(l.all()))
	for i, it := range l.all() {
		briefs[i] = it.brief.(B)
	}
	return briefs
}
