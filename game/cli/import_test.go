package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"minemill/game/store"
	"minemill/game/storetest"
)

// newComputer points the commands at empty directories.
func newComputer(t *testing.T) {
	t.Helper()
	root := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", filepath.Join(root, "config"))
	t.Setenv("XDG_DATA_HOME", filepath.Join(root, "data"))
}

func TestExportAndImportCarryRecordsToAnotherComputer(t *testing.T) {
	newComputer(t)
	window := storetest.Open(t, store.UserDirs())
	window.FinishLesson("mills")
	if err := window.Flush(t.Context()); err != nil {
		t.Fatal(err)
	}
	exported := run(t, "", "export").out

	newComputer(t)
	for _, want := range []string{"added: 1\nalready here: 0\nupdated: 0\npassed over: 0\n", "added: 0\nalready here: 1\nupdated: 0\npassed over: 0\n"} {
		if got := run(t, exported, "import", "-"); got != (outcome{out: want}) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
	if got := run(t, "", "export").out; got != exported {
		t.Errorf("got %s, want %s", got, exported)
	}
}

func TestImportNamesTheFileAndTheCause(t *testing.T) {
	newComputer(t)
	for file, want := range map[string]string{"-": "minemill: standard input: this is not", "none.json": "minemill: none.json: "} {
		if got := run(t, "hello", "import", file); got.status != exitFailure || !strings.HasPrefix(got.err, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}
