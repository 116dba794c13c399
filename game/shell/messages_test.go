package shell_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
)

// startUpgrading starts on an old store, whose upgrade waits until another window lets go of it.
func startUpgrading(t *testing.T) (d *apptest.Driver, otherWindow *flock.Flock) {
	t.Helper()
	root := t.TempDir()
	data := store.DirsIn(root).Data
	if err := os.CopyFS(data, os.DirFS("../store/testdata/v1/data")); err != nil {
		t.Fatal(err)
	}
	otherWindow = flock.New(filepath.Join(data, "lock"))
	if err := otherWindow.Lock(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { otherWindow.Close() })
	d = apptest.Start(t, apptest.Setup{Root: root, Impatient: true})
	d.Until("Home", func() bool { return d.Screen() != 0 })
	d.UntilShown("Updating your records")
	return d, otherWindow
}

func TestRecordsOpenedDuringAnUpgradeGoesToTheGames(t *testing.T) {
	t.Parallel()
	d, otherWindow := startUpgrading(t)
	onAnotherBoard := storetest.Begun(5)
	onAnotherBoard.BoardKind = minesweeper.HardLogic
	d.Store.Save(onAnotherBoard)
	d.ShowRecords()
	d.Tick()
	storetest.OK(t, otherWindow.Close())
	d.Until("the upgrade to end", func() bool { return d.Store.ListError() == nil })
	d.UntilShown("Minesweeper")
	d.Click("game/1")
	d.UntilShown("Wins in a row")
}

func TestTheWindowIsUsableWhileTheRecordsAreUpgraded(t *testing.T) {
	t.Parallel()
	d, otherWindow := startUpgrading(t)
	if d.Store.Settings().LessonOffered {
		t.Error("a player whose records are not read yet is offered the first lesson")
	}
	d.Audit("upgrading")
	d.Click("mines")
	d.Key(input.Enter)
	played, begun := d.Store.Mines.Unfinished()
	if !begun {
		t.Fatal("no game could be begun")
	}
	storetest.OK(t, otherWindow.Close())
	d.Until("the upgrade to end", func() bool { return !d.Shows("Updating your records") && d.Store.ListError() == nil })
	d.Restart(apptest.Home)
	storetest.OK(t, d.Store.Flush(t.Context()))
	if kept, _ := d.Store.Mines.Unfinished(); kept.ID != played.ID || len(d.Store.Mines.Records()) == 0 {
		t.Errorf("the game is %q, want %q, with %d records", kept.ID, played.ID, len(d.Store.Mines.Records()))
	}
}
