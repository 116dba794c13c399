package store_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minemill/game/archive"
	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/morris"
)

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	ok(t, err)
	return data
}

// veteran returns closed files with this many games, all in the backup too.
func veteran(t *testing.T, root string, games int) store.Dirs {
	t.Helper()
	s := open(t, store.DirsIn(root))
	for i := range games {
		s.Mines.End(storetest.Win(1000 + i))
	}
	s.Save(storetest.Played(minesweeper.Expert(), play.GivenUp, 5))
	s.Save(storetest.Morris(history.Hard, "d6 f4"))
	settings := s.Settings()
	settings.Language = "da"
	s.SetSettings(settings)
	ok(t, s.Flush(t.Context()))
	ok(t, s.BackUp(t.Context())) // closing gives up on a backup that is slow
	ok(t, s.Close())
	return s.Dirs
}

// outgrowBackup adds games that the backup lacks.
func outgrowBackup(t *testing.T, dirs store.Dirs, games int) {
	t.Helper()
	backup := contentOf(t, backupIn(dirs))
	s := open(t, dirs)
	for range games {
		s.Mines.End(storetest.Loss())
	}
	ok(t, s.Close())
	ok(t, os.WriteFile(backupIn(dirs), backup, 0o600))
}

// kept reports whether a file that was set aside holds exactly data.
func kept(t *testing.T, original string, data []byte) bool {
	t.Helper()
	asides, err := filepath.Glob(original + ".damaged-*")
	ok(t, err)
	return slices.ContainsFunc(asides, func(path string) bool { return bytes.Equal(contentOf(t, path), data) })
}

func TestADamagedDatabaseIsSetAsideAndRestored(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func([]byte) []byte
		want  int // of 40 games in the backup and 10 since
	}{
		"emptied":                {func([]byte) []byte { return []byte{} }, 40},
		"not a database":         {func([]byte) []byte { return []byte("hello") }, 40},
		"a column's name spoilt": {func(b []byte) []byte { return bytes.ReplaceAll(b, []byte("replay BLOB"), []byte("reqlay BLOB")) }, 50},
		"a table lost":           {func(b []byte) []byte { b[104]--; return b }, 50},
		"the version lost":       {func(b []byte) []byte { b[63] = 0; return b }, 50},
		"the version lowered":    {func(b []byte) []byte { b[63] = 1; return b }, 50},
		"marked unwritable":      {func(b []byte) []byte { b[18] = 9; return b }, 50},
		"an old game spoilt": {func(b []byte) []byte {
			return bytes.ReplaceAll(b, []byte(`"elapsedMs":1003`), []byte(`"elapsedMs":1`+"\x00\x00\x00"))
		}, 50},
		"an old page zeroed": {func(b []byte) []byte {
			page := bytes.LastIndex(b, []byte(`"elapsedMs":1012`)) &^ 4095
			clear(b[page : page+4096])
			return b
		}, 50},
	} {
		t.Run(name, func(t *testing.T) {
			dirs := veteran(t, t.TempDir(), 40)
			outgrowBackup(t, dirs, 10)
			spoilt := c.spoil(contentOf(t, databaseIn(dirs)))
			ok(t, os.WriteFile(databaseIn(dirs), spoilt, 0o600))

			s := open(t, dirs)
			s.Export(t)
			s.FinishLesson("mills")
			ok(t, s.Flush(t.Context()))
			if got := kinds(s); !slices.Equal(got, []store.NoticeKind{store.SetAside, store.Restored}) {
				t.Errorf("notices: %v", got)
			}
			if !kept(t, databaseIn(dirs), spoilt) {
				t.Error("the damaged file was not kept as it was")
			}
			bothWays(t, s, func(s *window) {
				_, board := s.Mines.Unfinished()
				_, mill := s.Morris.Unfinished()
				tally := s.Mines.Tally(beginner())
				if tally.Played != c.want || tally.BestMs != 1000 || !board || !mill || !s.LessonDone("mills") {
					t.Errorf("got %d games, best %d, unfinished %v and %v", tally.Played, tally.BestMs, board, mill)
				}
			})
		})
	}
}

func TestACutOffDatabaseWithNoBackupGivesWhatItCan(t *testing.T) {
	dirs := veteran(t, t.TempDir(), 300)
	ok(t, os.Remove(backupIn(dirs)))
	ok(t, os.Truncate(databaseIn(dirs), int64(len(contentOf(t, databaseIn(dirs)))*3/4)))
	s := open(t, dirs)
	if got, notices := s.Mines.Tally(beginner()).Played, kinds(s); got < 100 || !slices.Equal(notices, []store.NoticeKind{store.SetAside}) {
		t.Errorf("saved %d games; notices %v", got, notices)
	}
}

func TestTheBackgroundBackupFindsDamageAndNeverCopiesIt(t *testing.T) {
	t.Parallel()
	dirs := veteran(t, t.TempDir(), 40)
	outgrowBackup(t, dirs, 1)
	spoilt := bytes.ReplaceAll(contentOf(t, databaseIn(dirs)), []byte(`"elapsedMs":1003`), []byte(`"elapsedMs":1004`))
	ok(t, os.WriteFile(databaseIn(dirs), spoilt, 0o600))
	s := open(t, dirs)
	eventually(t, "the damage is found", func() bool { return slices.Contains(kinds(s), store.Restored) })
	if text := s.Export(t); !strings.Contains(text, `"ms":1003`) || !strings.Contains(text, `"played": 41`) {
		t.Error("the spoilt game did not come back")
	}
}

func TestADatabaseThatHasLostRecordsDoesNotReplaceItsBackup(t *testing.T) {
	dirs := veteran(t, t.TempDir(), 1)
	early := contentOf(t, databaseIn(dirs))
	s := open(t, dirs)
	s.Mines.End(storetest.Loss())
	s.Mines.End(storetest.Loss())
	ok(t, s.Close())
	ok(t, os.WriteFile(databaseIn(dirs), early, 0o600))

	// As many records as the backup has, but not the same ones.
	s = open(t, dirs)
	s.Mines.End(storetest.Win(5))
	s.Mines.End(storetest.Win(6))
	if got := s.Reopen(t).Mines.Tally(beginner()).Played; got != 5 {
		t.Errorf("got %d games", got)
	}
}

func TestARestoreDoesNotBringBackAGameThatHasEnded(t *testing.T) {
	dirs := veteran(t, t.TempDir(), 1)
	backup := contentOf(t, backupIn(dirs))
	s := open(t, dirs)
	game, _ := s.Morris.Unfinished()
	s.Morris.End(storetest.Resigned(game, morris.WhiteWins))
	ok(t, s.Close())
	ok(t, os.WriteFile(backupIn(dirs), backup, 0o600))
	spoilt := bytes.ReplaceAll(contentOf(t, databaseIn(dirs)), []byte(`"focus":"1,1"`), []byte(`"focus":"1,2"`))
	ok(t, os.WriteFile(databaseIn(dirs), spoilt, 0o600))
	s = open(t, dirs)
	if _, unfinished := s.Morris.Unfinished(); unfinished || s.Morris.Score(morris.Standard, history.Hard).Won != 1 {
		t.Errorf("unfinished: %v; score %+v", unfinished, s.Morris.Score(morris.Standard, history.Hard))
	}
}

func TestAWindowFollowsAnothersRepair(t *testing.T) {
	if os.PathSeparator == '\\' {
		t.Skip("Windows does not rename a file that is open")
	}
	dirs := veteran(t, t.TempDir(), 1)
	s := open(t, dirs)
	s.Mines.End(storetest.Loss())
	ok(t, s.Flush(t.Context()))
	other := open(t, dirs)
	ok(t, other.Repair(t.Context()))
	ok(t, other.Close())
	s.Mines.End(storetest.Loss())
	bothWays(t, s, func(s *window) {
		if got := s.Mines.Tally(beginner()).Played; got != 3 {
			t.Errorf("got %d games", got)
		}
	})
}

func TestFilesOfANewerVersionAreLeftUntouched(t *testing.T) {
	dirs := veteran(t, t.TempDir(), 1)
	execSQL(t, databaseIn(dirs), "PRAGMA user_version = 99")
	ok(t, os.WriteFile(settingsIn(dirs), []byte("version = 2\nlanguage = 'nb'\n"), 0o600))
	files := func() string {
		return string(slices.Concat(contentOf(t, databaseIn(dirs)), contentOf(t, backupIn(dirs)), contentOf(t, settingsIn(dirs))))
	}
	before := files()

	s := open(t, dirs)
	if s.Settings().Language != "nb" {
		t.Error("a setting that is understood was not used")
	}
	s.SetSettings(settings.Default(storetest.Contents().Settings...))
	ok(t, s.Flush(t.Context()))
	game := storetest.Win(5)
	s.Mines.End(game)
	if _, err := s.Mines.Finished(t.Context(), game.ID); err != nil || s.Mines.Tally(beginner()).Played != 1 {
		t.Errorf("the game does not play on: %v", err)
	}
	s.Erase()
	if s.Close() == nil || s.Saving() {
		t.Error("the store claims to have saved")
	}
	if got := kinds(s); !slices.Equal(got, []store.NoticeKind{store.NewerVersion, store.NewerVersion}) || files() != before {
		t.Errorf("notices %v; files untouched: %v", got, files() == before)
	}
}

// spoilAtRandom truncates data, changes a few bytes, or overwrites a stretch.
func spoilAtRandom(rng *rand.Rand, data []byte) []byte {
	// The start of a file is where a change matters most.
	at := rng.IntN(min(len(data), []int{100, 4096, len(data), len(data)}[rng.IntN(4)]))
	switch rng.IntN(4) {
	case 0:
		return data[:at]
	case 1:
		data[at] ^= 1 << rng.IntN(8)
	case 2:
		clear(data[at:min(at+rng.IntN(8192), len(data))])
	default:
		for range 1 + rng.IntN(30) {
			data[rng.IntN(len(data))] = byte(rng.Uint32())
		}
	}
	return data
}

// snapshot copies the files under root, but for SQLite's shared memory.
func snapshot(t *testing.T, root string) string {
	t.Helper()
	from, to := store.DirsIn(root), t.TempDir()
	for _, path := range []string{settingsIn(from), databaseIn(from), databaseIn(from) + "-wal", backupIn(from)} {
		if _, err := os.Stat(path); err == nil {
			ok(t, os.MkdirAll(to+filepath.Dir(path)[len(root):], 0o700))
			ok(t, os.WriteFile(to+path[len(root):], contentOf(t, path), 0o600))
		}
	}
	return to
}

func TestRandomDamageEndsInARunningGameAndLosesNothingBackedUp(t *testing.T) {
	t.Parallel()
	const games = 30
	// The files of a program that quit, and of one that was killed.
	quit, killed := t.TempDir(), t.TempDir()
	veteran(t, quit, games)
	running := open(t, veteran(t, killed, games-1))
	running.Mines.End(storetest.Loss())
	ok(t, running.Flush(t.Context()))
	ok(t, running.BackUp(t.Context()))
	killed = snapshot(t, killed)
	ok(t, running.Close())

	outcomes := map[string]int{}
	for round := range rounds(40, 1000) {
		rng := rand.New(rand.NewPCG(2, uint64(round)))
		dirs := store.DirsIn(snapshot(t, []string{quit, killed}[round%2]))
		paths := []string{databaseIn(dirs), databaseIn(dirs), backupIn(dirs), settingsIn(dirs), databaseIn(dirs) + "-wal"}
		path := paths[rng.IntN(4+round%2)]
		spoilt := spoilAtRandom(rng, contentOf(t, path))
		ok(t, os.WriteFile(path, spoilt, 0o600))

		s := open(t, dirs)
		atStart := kinds(s)
		// A log that a kill left is merged into the file before that is set aside.
		if slices.Contains(atStart, store.SetAside) && round%2 == 0 && !kept(t, path, spoilt) {
			t.Errorf("round %d: %s was not kept", round, path)
		}
		s.Mines.End(storetest.Loss())
		err := s.Close()
		notices := slices.Concat(atStart, kinds(s))
		outcomes[fmt.Sprint(filepath.Base(path), notices)]++
		if slices.Contains(notices, store.NewerVersion) && path != backupIn(dirs) {
			if !bytes.Equal(contentOf(t, path), spoilt) {
				t.Errorf("round %d: %s seemed newer, and was changed", round, path)
			}
			continue
		}
		s = open(t, dirs)
		exported, readErr := archive.ReadExport(strings.NewReader(s.Export(t)), storetest.Tables())
		if got := s.Mines.Tally(beginner()).Played; err != nil || readErr != nil || got != games+1 || len(exported) != got {
			t.Errorf("round %d: %s: %d games, notices %v, errors %v and %v", round, path, got, notices, err, readErr)
		}
		ok(t, s.Close())
	}
	t.Log(outcomes)
}
