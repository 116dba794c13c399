package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"minemill/game/internal/records/archive"
	"minemill/game/internal/store"
	"minemill/game/shell"
)

func importCommand(games []shell.Game) *cobra.Command {
	return &cobra.Command{
		Use:   "import PATH...",
		Short: "Add exports, Minesweeper replays and Morris records to the history",
		Long: "Adds what 'minemill export' printed, Minesweeper replays and Morris records.\n" +
			"A folder is searched to any depth. Nothing is added twice, and a file that\ncannot be read stops no other.",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			return withStore(cmd, games, func(s *store.Store) error { return runImport(cmd, s, paths) })
		},
	}
}

func runImport(cmd *cobra.Command, s *store.Store, paths []string) error {
	bar := NewProgress(cmd)
	// Each fault is printed as the next comes, so that the last can be the command's error.
	var fault error
	printFault := func() {
		if bar.Clear(); fault != nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "minemill: %s\n", strings.Join(strings.Fields(fault.Error()), " "))
		}
	}
	im := archive.Import{
		Store: s, Stdin: cmd.InOrStdin(),
		Progress: func(t archive.Totals) { bar.Showf("%d of %d files", t.Done, t.Files) },
		Failed: func(path string, err error) {
			printFault()
			fault = InFile(path, err)
		},
	}
	totals, err := im.Run(cmd.Context(), paths...)
	bar.Clear()
	if totals.Added+totals.Known > 0 || err == nil && fault == nil {
		if _, printErr := fmt.Fprintf(cmd.OutOrStdout(), "added: %d\nalready here: %d\n", totals.Added, totals.Known); err == nil {
			err = printErr
		}
	}
	if err != nil {
		printFault()
		return err
	}
	return fault
}
