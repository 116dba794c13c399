package store

import (
	"context"
	"maps"
)

// A listing is the briefs on disk, as far as they have been read.
type listing struct {
	file    int64 // the database's application_id, which each new file draws anew
	lastSeq int64
	lists   map[Kind]*list
	unknown int // the entries of a later release
}

// refreshed reads the rows that have come since. A row that changes gets a new
// seq, so only a deletion, which shows in the count, calls for reading them all.
func (l listing) refreshed(ctx context.Context, tx *transaction, tables Tables) (listing, error) {
	var file int64
	var count int
	err := tx.QueryRowContext(ctx, "SELECT application_id, (SELECT count(*) FROM entries) FROM pragma_application_id").Scan(&file, &count)
	if err != nil {
		return l, err
	}
	if file == l.file && count >= l.count() {
		longer, err := l.extended(ctx, tx, tables)
		if err != nil || longer.count() == count {
			return longer, err
		}
	}
	return listing{file: file}.extended(ctx, tx, tables)
}

func (l listing) count() int {
	count := l.unknown
	for _, list := range l.lists {
		count += len(list.all())
	}
	return count
}

func (l listing) extended(ctx context.Context, tx *transaction, tables Tables) (listing, error) {
	more := map[Kind][]item{}
	var r row
	var sum int64
	fields := []any{&r.seq, (*string)(&r.Kind), (*string)(&r.ID), &r.Brief, &sum}
	err := tx.each(ctx, fields, func() error {
		if r.briefSum() != sum {
			return errChecksum
		}
		l.lastSeq = r.seq
		if brief, err := tables.brief(r.Entry); err == nil {
			more[r.Kind] = append(more[r.Kind], itemOf(r.ID, brief))
		} else {
			l.unknown++
		}
		return nil
	}, "SELECT seq, kind, id, brief, brief_sum FROM entries INDEXED BY briefs WHERE seq > ? ORDER BY seq", l.lastSeq)

	lists := map[Kind]*list{}
	maps.Copy(lists, l.lists)
	for kind, items := range more {
		lists[kind] = lists[kind].with(items)
	}
	l.lists = lists
	return l, err
}
