package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"minemill/ai"
	"minemill/ai/tablebase"
	"minemill/game/cli"
)

func solveCommand() *cobra.Command {
	var needsOnly, counts bool
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Solve the whole game, so that Master, hints and review are exact",
		Long: "Solves the whole game into the cache directory. From then on Master, hints and\n" +
			"review are exact. Run it again to resume, or to check and mend the tables.\n" +
			"Delete the directory to have the space back: nothing depends on it.",
		Example: "  minemill morris solve --needs\n  minemill morris solve",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			solver := tablebase.NewSolver(tablebase.Dir(), tablebase.AllPieces)
			needs := solver.Needs()
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "directory: %s\ndisk: %s (%s still to write)\nmemory: %s\n", tablebase.Dir(),
				tablebase.Gigabytes(needs.Disk), tablebase.Gigabytes(needs.Missing), tablebase.Gigabytes(needs.Memory))
			if err := errors.Join(err, needs.Check()); err != nil || needsOnly {
				return err
			}
			return solveTables(cmd, solver, counts)
		},
	}
	cmd.Flags().BoolVar(&needsOnly, "needs", false, "only state and check the disk and memory that it needs")
	cmd.Flags().BoolVar(&counts, "counts", false, "then count the wins, draws and losses of the moving phase")
	return cmd
}

func solveTables(cmd *cobra.Command, solver *tablebase.Solver, withCounts bool) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	line := cli.NewProgress(cmd)
	var last tablebase.Progress
	err := solver.Solve(ctx, func(p tablebase.Progress) {
		last = p
		line.Showf("solving: %.1f%%, %d of %d tables", 100*p.Share, p.Tables, p.Of)
	})
	line.Clear()
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("stopped after %d of %d tables; run it again to resume", last.Tables, last.Of)
	}
	if err != nil {
		return err
	}
	if withCounts {
		counts, err := solver.Counts(ctx)
		if err != nil {
			return err
		}
		for _, c := range counts {
			fmt.Fprintln(cmd.OutOrStdout(), c)
		}
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "solved: all %d tables are sound\n", last.Of)
	return err
}

// solvedTables returns the tables that "morris solve" wrote, or nil if they are
// not all there. Calling done closes them, and warns if one proved damaged.
func solvedTables(cmd *cobra.Command) (t ai.Tables, done func()) {
	tables, err := tablebase.Open(tablebase.Dir())
	if err != nil {
		return nil, func() {}
	}
	return tables, func() {
		if err := tables.Err(); err != nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "minemill: %v; searched instead ('minemill morris solve' mends it)\n", err)
		}
		tables.Close()
	}
}
