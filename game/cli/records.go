package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"minemill/game/internal/records/archive"
	"minemill/game/internal/store"
	"minemill/game/shell"
)

func exportCommand(games []shell.Game) *cobra.Command {
	return &cobra.Command{
		Use:   "export",
		Short: "Print all that is stored, as JSON",
		Long: "Prints the records, the unfinished games and the settings as JSON, also while\n" +
			"the window is open. 'minemill import' reads it on another computer.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withStore(cmd, games, func(s *store.Store) error { return archive.Export(cmd.Context(), s, cmd.OutOrStdout()) })
		},
	}
}

// withStore runs work on the player's store, and tells of any file that had to
// be repaired on the way.
func withStore(cmd *cobra.Command, games []shell.Game, work func(*store.Store) error) error {
	s := store.Open(store.UserDirs(), shell.DefaultSettings(games)...)
	err := cmp.Or(work(s), s.Close())
	for _, notice := range s.TakeNotices() {
		switch notice.Kind {
		case store.SetAside, store.Restored, store.BadSetting:
			fmt.Fprintf(cmd.ErrOrStderr(), "minemill: %s\n", notice)
		}
	}
	return err
}

func historyCommand(games []shell.Game) *cobra.Command {
	var id string
	cmd := &cobra.Command{
		Use:   "history --game " + strings.Join(idsOf(games), "|"),
		Short: "Print every finished game as a table",
		Long: "Prints a head line, and then a line for each game, oldest first, with tabs\n" +
			"between the values. Imported games are among them.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			game := shell.FindGame(games, id)
			if game == nil {
				return Usagef("--game must be %s", oneOf(idsOf(games)))
			}
			return withStore(cmd, games, func(s *store.Store) error { return game.PrintHistory(cmd.Context(), s, cmd.OutOrStdout()) })
		},
	}
	cmd.Flags().StringVar(&id, "game", "", "whose games to print: "+oneOf(idsOf(games)))
	return cmd
}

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
		bar.Clear()
		if fault != nil {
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
