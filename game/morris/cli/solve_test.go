package cli

import (
	"context"
	"strings"
	"testing"

	"minemill/ai/tablebase"
)

func TestAnInterruptedSolveSaysHowToGoOn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	cmd := solveCommand()
	cmd.SetContext(ctx)
	err := solveTables(cmd, tablebase.NewSolver(t.TempDir(), 6), false)
	if err == nil || !strings.Contains(err.Error(), "run it again to resume") {
		t.Errorf("got %v", err)
	}
}
