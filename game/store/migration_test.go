package store_test

import (
	"bytes"
	"encoding/json"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/archive"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
)

// entriesInSample is how many entries the sample of format 1 has.
const entriesInSample = 18

// oldStore returns a folder with the sample of format 1, and more games added to it.
func oldStore(t testing.TB, size minesweeper.Size, games int) string {
	root := copyOf(t, "testdata/v1")
	db := openSQL(t, databaseIn(store.DirsIn(root)))
	tx, err := db.Begin()
	ok(t, err)
	for _, e := range storetest.History(size, games) {
		var whole struct{ Game json.RawMessage }
		ok(t, json.Unmarshal(e.ExportLine(), &whole))
		e.Game, e.Replay = nil, nil
		id, head, game := string(e.ID), string(e.ExportLine()), string(whole.Game)
		const statement = "INSERT INTO records (id, head, game, sum) VALUES (?, ?, ?, ?)"
		_, err := tx.Exec(statement, id, head, game, crc32.ChecksumIEEE([]byte(id+head+game)))
		ok(t, err)
	}
	ok(t, tx.Commit())
	ok(t, db.Close())
	return root
}

func TestMigratingKeepsTheOldDatabaseUntilTheRecordsAreErased(t *testing.T) {
	s := open(t, store.DirsIn(copyOf(t, "testdata/v1")))
	kept := filepath.Join(s.Dirs.Data, "backup-format-1.db")
	var format, count int
	old := openSQL(t, kept)
	ok(t, old.QueryRow("SELECT user_version, (SELECT count(*) FROM records) FROM pragma_user_version").Scan(&format, &count))
	ok(t, old.Close())
	s.Erase()
	ok(t, s.Flush(t.Context()))
	if _, err := os.Stat(kept); format != 1 || count != entriesInSample || err == nil {
		t.Errorf("format %d with %d records; after erasing: %v", format, count, err)
	}
}

func TestAKillAtAnyPointOfAMigrationLosesNothing(t *testing.T) {
	t.Parallel()
	const games = 300
	old, rng := oldStore(t, minesweeper.Beginner(), games), rand.New(rand.NewPCG(3, 3))
	start := time.Now()
	ok(t, open(t, store.DirsIn(copyOf(t, old))).Close())
	length, formats := time.Since(start), map[int]int{}
	for round := range rounds(5, 200) {
		root := copyOf(t, old)
		kill(t, root, "migrating", time.Duration(rng.Int64N(int64(length))))
		var format int
		peek := openSQL(t, databaseIn(store.DirsIn(snapshot(t, root))))
		ok(t, peek.QueryRow("PRAGMA user_version").Scan(&format))
		ok(t, peek.Close())
		formats[format]++

		s := open(t, store.DirsIn(root))
		_, unfinished := s.Morris.Unfinished()
		if got, notices := len(s.Earned(t)), s.TakeNotices(); got != games+entriesInSample || !unfinished || notices != nil {
			t.Fatalf("round %d: %d entries, notices %v", round, got, notices)
		}
		ok(t, s.Close())
	}
	t.Log("the kills left these formats:", formats)
}

func TestADamagedDatabaseOfFormat1IsRepairedAsItIsMigrated(t *testing.T) {
	dirs := store.DirsIn(oldStore(t, minesweeper.Beginner(), 10))
	spoilt := bytes.ReplaceAll(contentOf(t, databaseIn(dirs)), []byte(`"ms":41250`), []byte(`"ms":11250`))
	ok(t, os.WriteFile(databaseIn(dirs), spoilt, 0o600))
	s := open(t, dirs)
	got, notices := len(s.Earned(t)), kinds(s)
	if got != entriesInSample+10 || s.Mines.Tally(beginner()).BestMs != 41250 ||
		!slices.Equal(notices, []store.NoticeKind{store.SetAside, store.Restored}) {
		t.Errorf("%d entries, notices %v, %+v", got, notices, s.Mines.Tally(beginner()))
	}
}

func TestARecordOfALaterReleaseIsKeptAndHarmsNoOther(t *testing.T) {
	dirs := store.DirsIn(copyOf(t, "testdata/v1"))
	for id, head := range map[string]string{"A": `{"trophy":{"id":"A"}}`, "B": `{"mines":{"id":"B","size":"hexagon"}}`} {
		const statement = "INSERT INTO records (id, head, game, sum) VALUES (?, ?, '', ?)"
		execSQL(t, databaseIn(dirs), statement, id, head, crc32.ChecksumIEEE([]byte(id+head)))
	}
	bothWays(t, open(t, dirs), func(s *window) {
		text := s.Export(t)
		added := storetest.New(t).ImportText(t, text).Added
		if added != entriesInSample || !strings.Contains(text, "trophy") || !strings.Contains(text, "hexagon") {
			t.Errorf("added %d of\n%s", added, text)
		}
	})
}

func TestWhatIsNotDamageIsLeftUntouchedAndNeverExportedAsEmpty(t *testing.T) {
	t.Parallel()
	for name, statement := range map[string]string{
		"a column of another name": "ALTER TABLE entries RENAME COLUMN brief TO head",
		"an older version":         "ALTER TABLE entries RENAME TO earned; PRAGMA user_version = 0",
		"a newer version":          "PRAGMA user_version = 99",
	} {
		t.Run(name, func(t *testing.T) {
			dirs := veteran(t, t.TempDir(), 1)
			execSQL(t, databaseIn(dirs), statement)
			before := contentOf(t, databaseIn(dirs))
			s := open(t, dirs)
			var out bytes.Buffer
			err := archive.Export(t.Context(), s.Store, storetest.Games(), &out)
			ok(t, s.Close())
			notices := kinds(s)
			if err == nil || out.Len() > 0 || len(notices) != 1 ||
				notices[0] != store.Unreadable && notices[0] != store.NewerVersion {
				t.Errorf("exported %d bytes, with %v and notices %v", out.Len(), err, notices)
			}
			if !bytes.Equal(contentOf(t, databaseIn(dirs)), before) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestANewerBackupIsLeftUntouched(t *testing.T) {
	dirs := veteran(t, t.TempDir(), 1)
	execSQL(t, backupIn(dirs), "PRAGMA user_version = 99")
	before := contentOf(t, backupIn(dirs))
	s := open(t, dirs)
	s.Mines.End(storetest.Loss())
	ok(t, s.Close())
	again := open(t, dirs)
	if notices := kinds(s); !slices.Equal(notices, []store.NoticeKind{store.NewerVersion}) || again.Mines.Tally(beginner()).Played != 2 {
		t.Errorf("notices: %v", notices)
	}
	ok(t, again.Close())
	// With nothing else to read, an export fails sooner than be empty.
	ok(t, os.Remove(databaseIn(dirs)))
	err := archive.Export(t.Context(), open(t, dirs).Store, storetest.Games(), new(bytes.Buffer))
	if err == nil || !bytes.Equal(contentOf(t, backupIn(dirs)), before) {
		t.Errorf("got %v", err)
	}
}

func TestAKillWhileMigratingFormat2LosesNothing(t *testing.T) {
	t.Parallel()
	began := time.Now()
	want := open(t, store.DirsIn(copyOf(t, "testdata/v2"))).Earned(t)
	length, rng := time.Since(began), rand.New(rand.NewPCG(5, 5))
	for round := range rounds(5, 200) {
		root := copyOf(t, "testdata/v2")
		kill(t, root, "migrating", time.Duration(rng.Int64N(int64(length))))
		s := open(t, store.DirsIn(root))
		_, unfinished := s.Mines.Unfinished()
		if got, notices := s.Earned(t), s.TakeNotices(); !slices.Equal(got, want) || !unfinished || notices != nil {
			t.Fatalf("round %d: %d entries, notices %v", round, len(got), notices)
		}
		ok(t, s.Close())
	}
}
