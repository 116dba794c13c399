package cli

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"minemill/ai/tablebase"
)

func emptyCache(t *testing.T) {
	t.Helper()
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	xdg.Reload()
}

func TestMorrisSolveStatesItsNeedsBeforeItWrites(t *testing.T) {
	emptyCache(t)
	want := "directory: " + tablebase.Dir() + "\ndisk: 2.3 GB (2.3 GB still to write)\nmemory: 1.1 GB\n"
	if got := run(t, "", "morris", "solve", "--needs"); got.out != want {
		t.Errorf("got %+v", got)
	}
	if _, err := os.Stat(tablebase.Dir()); err == nil {
		t.Error("the directory was made")
	}
}

func TestAnInterruptedSolveSaysHowToGoOn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	cmd := morrisSolve()
	cmd.SetContext(ctx)
	if err := solveTables(cmd, tablebase.NewSolver(t.TempDir(), 6), false); err == nil || !strings.Contains(err.Error(), "run it again to resume") {
		t.Errorf("got %v", err)
	}
}
