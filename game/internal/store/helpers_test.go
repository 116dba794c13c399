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
	"minemill/game/internal/records/sqlite"
	"minemill/minesweeper"
	"minemill/morris"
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

// execSQL runs a statement on a closed file, as another program might.
func execSQL(t testing.TB, path, statement string, args ...any) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	ok(t, err)
	_, err = db.Exec(statement, args...)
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

// played returns a game that ends in result when the clock shows ms.
func played(size minesweeper.Size, result records.Result, ms int) records.MinesGame {
	const seed = 7
	layout, err := minesweeper.Generate(size, size.Middle(), seed)
	must(err)
	at := time.Duration(ms) * time.Millisecond
	g := minesweeper.NewGameOn(layout)
	g.Play(minesweeper.Move{Cell: size.Middle()})
	switch result {
	case records.Won:
		for c := range size.Cells() {
			if !layout.IsMine(c) && !g.Face(c).IsOpen() {
				g.Play(minesweeper.Move{Cell: c, At: at})
			}
		}
	case records.Lost:
		g.Play(minesweeper.Move{Cell: layout.Mines()[0], At: at})
	}
	return records.MinesGame{ID: records.NewID(), Replay: g.Replay(), Elapsed: at, Seed: seed}
}

func win(ms int) records.MinesGame   { return played(minesweeper.Beginner(), records.Won, ms) }
func loss() records.MinesGame        { return played(minesweeper.Beginner(), records.Lost, 900) }
func begun(ms int) records.MinesGame { return played(minesweeper.Beginner(), records.GivenUp, ms) }

func moves(text string) []morris.Move {
	var list records.MoveList
	must(list.UnmarshalText([]byte(text)))
	return list
}

func morrisGame(opponent records.Opponent, text string) records.MorrisGame {
	return records.MorrisGame{ID: records.NewID(), Start: morris.Start(), Opponent: opponent, Moves: moves(text)}
}

func resigned(winner morris.Result) morris.Outcome {
	return morris.Outcome{Result: winner, Reason: morris.Resigned}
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
	ok(t, s.Export(t.Context(), &out))
	return out.String()
}

func importText(t testing.TB, s *Store, text string) int {
	t.Helper()
	archive, err := ReadArchive(strings.NewReader(text))
	ok(t, err)
	added, err := s.Import(t.Context(), archive)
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
