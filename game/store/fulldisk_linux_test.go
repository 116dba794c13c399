package store_test

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	"minemill/game/store"
	"minemill/game/storetest"
)

// withFullDisk runs work while no file of this process can grow past a size.
func withFullDisk(t *testing.T, size uint64, work func()) {
	t.Helper()
	var limit syscall.Rlimit
	ok(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	ok(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: limit.Max}))
	defer func() { ok(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)) }()
	work()
}

func TestAFullDiskShowsTheRecordsAndLosesNothing(t *testing.T) {
	// The limit would hit the log that `go test` keeps, so the test runs apart.
	const apart = "MINEMILL_TEST_APART"
	if os.Getenv(apart) == "" {
		cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), apart+"=1")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	for _, room := range []uint64{0, 40_000} {
		dirs := veteran(t, t.TempDir(), 3)
		var s *window
		var before int
		var err error
		withFullDisk(t, room, func() {
			s = open(t, dirs)
			before = s.Mines.Tally(beginner()).Played
			for range 100 {
				s.Mines.End(storetest.Loss())
			}
			err = s.Flush(t.Context())
			if exported := strings.Count(s.Export(t), `"replay"`); exported != 103 || !s.Unsaved() {
				t.Errorf("the export has %d games", exported)
			}
		})
		if before != 3 || !errors.Is(err, syscall.EFBIG) {
			t.Errorf("with %d bytes of room: showed %d games, and flushing gave %v", room, before, err)
		}
		ok(t, s.Flush(t.Context()))
		if got := kinds(s); !slices.Equal(got, []store.NoticeKind{store.NotSaving, store.SavingAgain}) {
			t.Errorf("notices: %v", got)
		}
		if got := s.Reopen(t).Mines.Tally(beginner()).Played; got != 103 {
			t.Errorf("got %d games", got)
		}
	}
}
