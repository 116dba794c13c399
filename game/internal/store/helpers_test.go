package store

import (
	"bytes"
	"database/sql"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minemill/game/internal/records"
	"minemill/game/internal/records/archive"
	"minemill/game/internal/records/sqlite"
	"minemill/minesweeper"
)

func beginner() records.Board { return records.Board{Size: minesweeper.Beginner()} }

// open returns a store that is ready, and closes it when the test ends.
func open(t testing.TB, dirs Dirs) *Store {
	t.Helper()
	s := Open(dirs)
	t.Cleanup(func() { _ = s.Close() })
	<-s.Ready()
	return s
}

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (d Dirs) database() string { return filepath.Join(d.Data, "records.db") }
func (d Dirs) backup() string   { return filepath.Join(d.Data, "backup.db") }

// openSQL opens a file as another program might.
func openSQL(t testing.TB, path string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	ok(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func execSQL(t testing.TB, path, statement string, args ...any) {
	t.Helper()
	db := openSQL(t, path)
	_, err := db.Exec(statement, args...)
	ok(t, errors.Join(err, db.Close()))
}

// entries returns all that is in the records.
func entries(t testing.TB, s *Store) (all []records.Entry) {
	t.Helper()
	ok(t, s.Read(t.Context(), func(r sqlite.Reader) error {
		return r.Entries(t.Context(), func(e records.Entry) error { all = append(all, e); return nil })
	}))
	return all
}

// reopen closes a store and opens its files again.
func reopen(t testing.TB, s *Store) *Store {
	t.Helper()
	ok(t, s.Close())
	return open(t, s.dirs)
}

// kinds takes the store's notices, and returns their kinds.
func kinds(s *Store) []NoticeKind {
	var kinds []NoticeKind
	for _, n := range s.TakeNotices() {
		kinds = append(kinds, n.Kind)
	}
	return kinds
}

func export(t testing.TB, s *Store) string {
	t.Helper()
	var out bytes.Buffer
	ok(t, archive.Export(t.Context(), s, &out))
	return out.String()
}

func importText(t testing.TB, s *Store, text string) int {
	t.Helper()
	entries, err := archive.ReadExport(strings.NewReader(text))
	ok(t, err)
	added, err := archive.Add(t.Context(), s, entries)
	ok(t, err)
	return added
}

// eventually waits for something that the writer does unasked.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
