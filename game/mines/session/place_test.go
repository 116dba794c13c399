package session_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"

	"minemill/game/chance"
	"minemill/game/store"
	"minemill/game/storetest"
)

func TestAWinHasNoRankUntilTheRecordsHaveBeenRead(t *testing.T) {
	// An old store is not read while another window holds the lock for its upgrade.
	dirs := store.DirsIn(t.TempDir())
	storetest.OK(t, os.CopyFS(dirs.Data, os.DirFS("../../store/testdata/v1/data")))
	otherWindow := flock.New(filepath.Join(dirs.Data, "lock"))
	storetest.OK(t, otherWindow.Lock())
	stored := storetest.Start(dirs)
	t.Cleanup(func() { _ = stored.Close() })
	t.Cleanup(func() { _ = otherWindow.Close() })

	w := openOn(t, stored, chance.Seeds{})
	stored.Mines.End(storetest.Win(1))
	w.win()
	if early := w.Ending(); early.Rank != 0 || early.NewBest || !early.Counted {
		t.Errorf("before the records are read: %+v", early)
	}
	storetest.OK(t, otherWindow.Close())
	w.until("the rank", func() bool { return w.Ending().Rank > 0 })
	if placed := w.Ending(); placed.NewBest || placed.Before.Played+1 != stored.Mines.Tally(w.Board()).Played {
		t.Errorf("got %+v, beside %+v", placed, stored.Mines.Tally(w.Board()))
	}
}
