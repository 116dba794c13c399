package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"minemill/game/internal/records"
)

// checksum guards a row. SQLite notices damage to its own structure, but not to
// the text that it holds.
func checksum(parts ...string) int64 {
	var sum uint32
	for _, part := range parts {
		sum = crc32.Update(sum, crc32.IEEETable, []byte(part))
	}
	return int64(sum)
}

// A row is a record as the database holds it.
type row struct {
	seq        int64
	id         records.ID
	head, game string
	sum        int64
}

const selectRows = "SELECT seq, id, head, game, sum FROM records "

// scanRows calls visit on each row that a clause selects.
func scanRows(ctx context.Context, q querier, visit func(row) error, clause string, args ...any) error {
	rows, err := q.QueryContext(ctx, selectRows+clause, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var r row
		if rows.Scan(&r.seq, &r.id, &r.head, &r.game, &r.sum) != nil {
			r.sum = -1 // A value of the wrong type is damage like any other.
		}
		if err := visit(r); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (r row) Check() error {
	if checksum(string(r.id), r.head, r.game) != r.sum {
		return damaged(fmt.Errorf("record %d fails its checksum", r.seq))
	}
	return nil
}

// record returns what a sound row holds.
func (r row) record() (record, error) {
	if err := r.Check(); err != nil {
		return record{}, err
	}
	rec := record{Game: json.RawMessage(r.game)}
	if err := json.Unmarshal([]byte(r.head), &rec.head); err != nil {
		return record{}, damaged(err)
	}
	return rec, nil
}

// insert adds a record unless one with its id is there, and reports whether it
// did.
func insert(ctx context.Context, q querier, rec record) (bool, error) {
	head, err := json.Marshal(rec.head)
	if err != nil {
		return false, err
	}
	id, game := string(rec.id()), string(rec.Game)
	result, err := q.ExecContext(ctx, "INSERT INTO records (id, head, game, sum) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
		id, string(head), game, checksum(id, string(head), game))
	if err != nil {
		return false, err
	}
	added, err := result.RowsAffected()
	return added == 1, err
}

// summarise works the summary out afresh from every record, in the order in
// which they were earned.
func summarise(ctx context.Context, q querier) (*summary, error) {
	var heads []head
	err := scanRows(ctx, q, func(r row) error {
		rec, err := r.record()
		heads = append(heads, rec.head)
		return err
	}, "ORDER BY seq")
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(heads, func(a, b head) int { return a.ended().Compare(*b.ended()) })
	sum := &summary{}
	for _, h := range heads {
		sum.add(h)
	}
	return sum, nil
}

// A document is the name of a row in the table of that name.
type document string

const (
	summaryDocument document = "summary"
	minesDocument   document = "mines"
	morrisDocument  document = "morris"
)

// load returns a document, or nil if there is none.
func load[T any](ctx context.Context, q querier, name document) (*T, error) {
	rows, err := q.QueryContext(ctx, "SELECT body, sum FROM documents WHERE name = ?", name)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	if !rows.Next() {
		return nil, rows.Err()
	}
	var body string
	var sum int64
	if rows.Scan(&body, &sum) != nil || checksum(string(name), body) != sum {
		return nil, damaged(fmt.Errorf("%s fails its checksum", name))
	}
	value := new(T)
	if err := json.Unmarshal([]byte(body), value); err != nil {
		return nil, damaged(err)
	}
	return value, nil
}

// save replaces a document, or deletes it if value is nil.
func save[T any](ctx context.Context, q querier, name document, value *T) error {
	if value == nil {
		_, err := q.ExecContext(ctx, "DELETE FROM documents WHERE name = ?", name)
		return err
	}
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = q.ExecContext(ctx, "INSERT INTO documents (name, body, sum) VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE SET body = excluded.body, sum = excluded.sum",
		name, string(body), checksum(string(name), string(body)))
	return err
}

// loadSummary returns the summary, which every sound database has.
func loadSummary(ctx context.Context, q querier) (*summary, error) {
	sum, err := load[summary](ctx, q, summaryDocument)
	if err == nil && sum == nil {
		return nil, damaged(errors.New("it has no summary"))
	}
	return sum, err
}

// contents is all that the window needs at hand. Its size hardly depends on the
// number of records.
type contents struct {
	*summary
	mines  *records.MinesGame
	morris *records.MorrisGame
}

func loadContents(ctx context.Context, q querier) (c contents, err error) {
	if c.summary, err = loadSummary(ctx, q); err != nil {
		return c, err
	}
	if c.mines, err = load[records.MinesGame](ctx, q, minesDocument); err != nil {
		return c, err
	}
	c.morris, err = load[records.MorrisGame](ctx, q, morrisDocument)
	return c, err
}
