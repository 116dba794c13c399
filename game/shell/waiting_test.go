package shell_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minemill/game/store"

	"github.com/gofrs/flock"

	"minemill/game/apptest"
)

func TestASlowUpgradeOfTheRecordsIsExplained(t *testing.T) {
	root := t.TempDir()
	data := store.DirsIn(root).Data
	if err := os.CopyFS(data, os.DirFS("../store/testdata/v1/data")); err != nil {
		t.Fatal(err)
	}
	otherWindow := flock.New(filepath.Join(data, "lock"))
	if err := otherWindow.Lock(); err != nil {
		t.Fatal(err)
	}
	d := apptest.Start(t, apptest.Setup{Root: root, Impatient: true})
	explains := func() bool {
		return slices.ContainsFunc(d.Texts(), func(t apptest.DrawnText) bool { return strings.HasPrefix(t.Text, "Updating your records") })
	}
	d.Until("the explanation", explains)
	if nodes := d.Reader.Tree.Root.Children; len(nodes) != 1 || !strings.HasPrefix(nodes[0].Name, "Updating") {
		t.Errorf("a screen reader gets %+v", nodes)
	}
	if err := otherWindow.Close(); err != nil {
		t.Fatal(err)
	}
	d.Until("Home", func() bool { return d.Screen() != 0 && !explains() })
}
