package screen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minemill/ai/tablebase"
	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/store"
)

// morrisTab is the ID of the game's tab in Settings.
const morrisTab = "tab/2"

func tablesDir(d *apptest.Driver) string { return tablebase.DirIn(store.DirsIn(d.Root).Cache) }

func TestTheTablesAreSolvedResumedAndDeleted(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the solver")
	}
	d := apptest.Start(t, apptest.Setup{Start: apptest.Settings})
	d.Click(morrisTab)
	d.Click("perfectPlay")
	d.UntilShown("of memory. You can play meanwhile.")
	d.Click("solve")
	d.Key(input.Escape, input.Escape)
	d.Until("the news, on another screen", func() bool { return strings.Contains(d.Heard(), "Master plays perfectly") })

	d.Stop()
	if err := os.Remove(filepath.Join(tablesDir(d), "18-3-3-win.pages")); err != nil {
		t.Fatal(err)
	}
	d.Restart(apptest.Settings)
	d.Click(morrisTab)
	d.Click("perfectPlay")
	d.UntilShown("Paused at ")
	d.Key(input.Escape)
	d.AuditDialog("tables-paused", func() { d.Click("perfectPlay") })
	d.Click("perfectPlay")
	d.Click("solve")
	d.UntilShown("The game is solved.")

	d.Click("deleteTables")
	d.Choose("Delete tables")
	d.UntilShown("Solve the game")
	if _, err := os.Stat(tablesDir(d)); err == nil || d.Focused() != "solve" {
		t.Errorf("the tables are still there (%v), or the focus is on %q", err, d.Focused())
	}
}

func TestAFailureToSolveNamesItsCause(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the solver")
	}
	d := apptest.Start(t, apptest.Setup{Start: apptest.Settings})
	d.Click(morrisTab)
	d.Click("perfectPlay")
	d.UntilShown("of memory")
	err := tablebase.NewSolver(tablesDir(d), 6).Solve(t.Context(), func(p tablebase.Progress) {
		if p.Tables == p.Of {
			d.Click("solve")
			d.UntilShown("already working on the tables")
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}
