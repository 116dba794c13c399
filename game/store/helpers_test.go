package store_test

import (
	"database/sql"
	"errors"
	"path/filepath"
	"testing"
	"time"

	mines "minemill/game/mines/history"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
)

type window = storetest.Window

var (
	ok     = storetest.OK
	open   = storetest.Open
	copyOf = storetest.CopyOf
)

func beginner() mines.Board { return mines.Board{Size: minesweeper.Beginner()} }

func databaseIn(d store.Dirs) string { return filepath.Join(d.Data, "records.db") }
func backupIn(d store.Dirs) string   { return filepath.Join(d.Data, "backup.db") }
func settingsIn(d store.Dirs) string { return filepath.Join(d.Config, "settings.toml") }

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

// kinds takes the store's notices, and returns their kinds.
func kinds(s *window) []store.NoticeKind {
	var kinds []store.NoticeKind
	for _, n := range s.TakeNotices() {
		kinds = append(kinds, n.Kind)
	}
	return kinds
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
