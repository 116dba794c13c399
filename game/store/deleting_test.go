package store_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minemill/game/morris/history"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/morris"
)

// commented returns a game with a comment on its first position.
func commented(game history.Game, comment string) history.Game {
	before := game.Tree()
	after := before.Clone()
	after.Root().Comment = comment
	return game.Edited(before, after)
}

func TestADeletedGameStaysAwayUntilItIsImportedAgain(t *testing.T) {
	s, win := storetest.New(t), storetest.Win(5)
	s.Mines.End(storetest.Loss())
	s.Mines.End(win)
	exported := s.Export(t)
	ok(t, s.BackUp(t.Context()))
	backup := contentOf(t, backupIn(s.Dirs))
	s.Mines.Delete(win.ID)
	gone := func(s *window) {
		if tally := s.Mines.Tally(beginner()); tally.Played != 1 || tally.BestGame != "" {
			t.Errorf("got %+v", tally)
		}
	}
	s = bothWays(t, s, gone)

	// Neither a backup that still has the game nor a repair from it brings it back.
	for _, use := range []func() error{func() error { return s.BackUp(t.Context()) }, func() error { return s.Repair(t.Context()) }} {
		ok(t, os.WriteFile(backupIn(s.Dirs), backup, 0o600))
		ok(t, use())
		s = s.Reopen(t)
		gone(s)
	}
	if s.ImportText(t, exported).Added != 1 || s.Mines.Tally(beginner()).BestMs != 5 {
		t.Error("the game did not return")
	}
}

func TestNotesBringBackNoErasedGameInAnyWindow(t *testing.T) {
	t.Parallel()
	a := storetest.New(t)
	b := open(t, a.Dirs) // it starts with no games
	game := storetest.Resigned(storetest.Morris(history.Easy, "d6"), morris.WhiteWins)
	b.Morris.End(game)
	ok(t, b.Flush(t.Context()))
	eventually(t, "the game shows", a.Morris.HasPlayed)
	a.Erase()
	a.Morris.KeepNotes(commented(game, "here"))
	ok(t, a.Flush(t.Context()))
	b.Morris.KeepNotes(commented(game, "there"))
	for _, s := range []*window{a, b} {
		eventually(t, "the game has gone", func() bool { return len(s.Earned(t)) == 0 && !s.Morris.HasPlayed() })
	}
}

func TestErasingLeavesNoNameInAnyFile(t *testing.T) {
	const name = "Zebediah"
	root := copyOf(t, "testdata/v2")
	s := open(t, store.DirsIn(root))
	for _, note := range []string{"", "{a note}"} {
		s.ImportText(t, `[White "`+name+`"]`+"\n1. d6 "+note+" 1-0")
	}
	ok(t, s.Repair(t.Context()))
	unfinished := commented(storetest.Morris(history.Human, "d6"), "kept")
	unfinished.WhiteName = name
	s.Save(unfinished)
	other := open(t, s.Dirs)
	ok(t, s.Flush(t.Context()))

	s.Morris.ForgetNames()
	s.Erase()
	ok(t, s.Flush(t.Context()))
	ok(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		// Closing a file drops the locks that SQLite holds on it in this process, so the windows write no more.
		if err == nil && !entry.IsDir() && bytes.Contains(contentOf(t, path), []byte(name)) {
			t.Errorf("%s has the name", path)
		}
		return err
	}))
	ok(t, other.Close())
	if game, _ := s.Reopen(t).Morris.Unfinished(); game.ID != unfinished.ID || !strings.Contains(game.PGN, "kept") {
		t.Errorf("the unfinished game is %+v", game)
	}
}

type trophy struct {
	ID    store.ID  `json:"id"`
	Ended time.Time `json:"ended"`
}

func (t *trophy) Identity() (store.ID, time.Time) { return t.ID, t.Ended }

func TestANewKindOfEntryNeedsNoNewFormat(t *testing.T) {
	dirs, contents := store.DirsIn(t.TempDir()), storetest.Contents()
	contents.Tables = append(contents.Tables, store.Table{Kind: "trophy", NewBrief: func() store.Brief { return new(trophy) }})
	later := store.Open(dirs, contents)
	later.Add(store.NewEntry("trophy", &trophy{"FIRST", store.Now()}))
	ok(t, later.Close())

	s := open(t, dirs)
	s.Mines.End(storetest.Loss())
	ok(t, s.Flush(t.Context()))
	ok(t, s.Repair(t.Context()))
	ok(t, s.Close())

	later = store.Open(dirs, contents)
	defer later.Close()
	ok(t, later.Flush(t.Context()))
	if got := store.Briefs[*trophy](later, "trophy"); len(got) != 1 {
		t.Errorf("got %v", got)
	}
}
