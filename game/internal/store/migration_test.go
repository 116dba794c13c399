package store

import (
	"bytes"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/internal/records"
	"minemill/game/internal/records/archive"
	"minemill/game/internal/records/recordstest"
	"minemill/minesweeper"
)

// entriesInSample is how many entries the sample of format 1 has.
const entriesInSample = 18

// oldStore returns a folder with the sample of format 1, and more games added to it.
func oldStore(t testing.TB, size minesweeper.Size, games int) string {
	root := copyOf(t, "testdata/v1")
	ok(t, recordstest.AddToFormat1(DirsIn(root).database(), recordstest.History(size, games)))
	return root
}

func copyOf(t testing.TB, folder string) string {
	t.Helper()
	root := t.TempDir()
	ok(t, os.CopyFS(root, os.DirFS(folder)))
	return root
}

func TestMigratingKeepsTheOldDatabaseUntilTheRecordsAreErased(t *testing.T) {
	s := open(t, DirsIn(copyOf(t, "testdata/v1")))
	kept := filepath.Join(s.dirs.Data, "backup-format-1.db")
	var format, count int
	old := openSQL(t, kept)
	ok(t, old.QueryRow("SELECT user_version, (SELECT count(*) FROM records) FROM pragma_user_version").Scan(&format, &count))
	ok(t, old.Close())
	s.EraseRecords()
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
	ok(t, open(t, DirsIn(copyOf(t, old))).Close())
	length, formats := time.Since(start), map[int]int{}
	for round := range rounds(5, 200) {
		root := copyOf(t, old)
		kill(t, root, "migrating", time.Duration(rng.Int64N(int64(length))))
		var format int
		peek := openSQL(t, DirsIn(snapshot(t, root)).database())
		ok(t, peek.QueryRow("PRAGMA user_version").Scan(&format))
		ok(t, peek.Close())
		formats[format]++

		s := open(t, DirsIn(root))
		_, unfinished := s.Morris()
		if got, notices := len(entries(t, s)), s.TakeNotices(); got != games+entriesInSample || !unfinished || notices != nil {
			t.Fatalf("round %d: %d entries, notices %v", round, got, notices)
		}
		ok(t, s.Close())
	}
	t.Log("the kills left these formats:", formats)
}

func TestADamagedDatabaseOfFormat1IsRepairedAsItIsMigrated(t *testing.T) {
	dirs := DirsIn(oldStore(t, minesweeper.Beginner(), 10))
	ok(t, os.WriteFile(dirs.database(), bytes.ReplaceAll(contentOf(t, dirs.database()), []byte(`"ms":41250`), []byte(`"ms":11250`)), 0o600))
	s := open(t, dirs)
	if got, notices := len(entries(t, s)), kinds(s); got != entriesInSample+10 || s.Tally(beginner()).BestMs != 41250 || !slices.Equal(notices, []NoticeKind{SetAside, Restored}) {
		t.Errorf("%d entries, notices %v, %+v", got, notices, s.Tally(beginner()))
	}
}

func TestARecordOfALaterReleaseIsKeptAndHarmsNoOther(t *testing.T) {
	dirs := DirsIn(copyOf(t, "testdata/v1"))
	for id, head := range map[string]string{"A": `{"trophy":{"id":"A"}}`, "B": `{"mines":{"id":"B","size":"hexagon"}}`} {
		execSQL(t, dirs.database(), "INSERT INTO records (id, head, game, sum) VALUES (?, ?, '', ?)", id, head, crc32.ChecksumIEEE([]byte(id+head)))
	}
	bothWays(t, open(t, dirs), func(s *Store) {
		text := export(t, s)
		if added := importText(t, open(t, DirsIn(t.TempDir())), text); added != entriesInSample || !strings.Contains(text, "trophy") || !strings.Contains(text, "hexagon") {
			t.Errorf("added %d of\n%s", added, text)
		}
	})
}

func TestWhatIsNotDamageIsLeftUntouchedAndNeverExportedAsEmpty(t *testing.T) {
	t.Parallel()
	for name, statement := range map[string]string{
		"a column of another name": "ALTER TABLE mines RENAME COLUMN ms TO millis",
		"an older version":         "ALTER TABLE learning RENAME TO earned; PRAGMA user_version = 0",
		"a newer version":          "PRAGMA user_version = 3",
	} {
		t.Run(name, func(t *testing.T) {
			dirs := veteran(t, t.TempDir(), 1)
			execSQL(t, dirs.database(), statement)
			before := contentOf(t, dirs.database())
			s := open(t, dirs)
			var out bytes.Buffer
			err := archive.Export(t.Context(), s, &out)
			ok(t, s.Close())
			if notices := kinds(s); err == nil || out.Len() > 0 || len(notices) != 1 || notices[0] != Unreadable && notices[0] != NewerVersion {
				t.Errorf("exported %d bytes, with %v and notices %v", out.Len(), err, notices)
			}
			if !bytes.Equal(contentOf(t, dirs.database()), before) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestANewerBackupIsLeftUntouched(t *testing.T) {
	dirs := veteran(t, t.TempDir(), 1)
	execSQL(t, dirs.backup(), "PRAGMA user_version = 3")
	before := contentOf(t, dirs.backup())
	s := open(t, dirs)
	s.EndMines(recordstest.Loss())
	ok(t, s.Close())
	again := open(t, dirs)
	if notices := kinds(s); !slices.Equal(notices, []NoticeKind{NewerVersion}) || again.Tally(beginner()).Played != 2 {
		t.Errorf("notices: %v", notices)
	}
	ok(t, again.Close())
	// With nothing else to read, an export fails sooner than be empty.
	ok(t, os.Remove(dirs.database()))
	if err := archive.Export(t.Context(), open(t, dirs), new(bytes.Buffer)); err == nil || !bytes.Equal(contentOf(t, dirs.backup()), before) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkMigration opens a store of format 1 with 100,000 games, of which nine
// in ten are on Expert.
func BenchmarkMigration(b *testing.B) {
	old := oldStore(b, minesweeper.Expert(), 100_000)
	for b.Loop() {
		b.StopTimer()
		dirs := DirsIn(copyOf(b, old))
		b.StartTimer()
		s := open(b, dirs)
		ok(b, s.Close())
		if played := s.Tally(records.Board{Size: minesweeper.Expert()}).Played; played != 90_000 {
			b.Fatal(played, s.TakeNotices())
		}
	}
}
