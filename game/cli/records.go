package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"minemill/game/archive"
	"minemill/game/shell"
	"minemill/game/store"
)

func exportCommand(games []shell.Game) *cobra.Command {
	var id, form string
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Print all that is stored, as JSON",
		Long: "Prints the records, the unfinished games and the settings as JSON, also while\n" +
			"the window is open. 'minemill import' reads it on another computer.\n" +
			"With --game and --to, it prints all of one game's records in that form.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			write, err := exporterFor(games, id, form)
			if err != nil {
				return err
			}
			s := store.Open(store.UserDirs(), shell.StoreContents(games))
			return closeStore(cmd, s, write(cmd.Context(), s, cmd.OutOrStdout()))
		},
	}
	cmd.Flags().StringVar(&id, "game", "", "whose games to print, with --to")
	cmd.Flags().StringVar(&form, "to", "", "the form to print them in: "+oneOf(exportChoices(games)))
	return cmd
}

func exporterFor(games []shell.Game, id, form string) (archive.Exporter, error) {
	if id == "" && (form == "" || form == "json") {
		return func(ctx context.Context, s *store.Store, w io.Writer) error {
			return archive.Export(ctx, s, shell.Archives(games), w)
		}, nil
	}
	if game := shell.FindGame(games, id); game != nil && game.Info().Archive.Exports[form] != nil {
		return game.Info().Archive.Exports[form], nil
	}
	return nil, Usagef("give no flag, or %s", oneOf(exportChoices(games)))
}

func exportChoices(games []shell.Game) (choices []string) {
	for _, game := range shell.Archives(games) {
		for _, form := range slices.Sorted(maps.Keys(game.Exports)) {
			choices = append(choices, "--game "+game.Name+" --to "+form)
		}
	}
	return choices
}

// closeStore ends the work on the player's store, and tells of any file that had to
// be repaired on the way. It returns the work's error, or else its own.
func closeStore(cmd *cobra.Command, s *store.Store, workErr error) error {
	err := cmp.Or(workErr, s.Close())
	for _, notice := range s.TakeNotices() {
		if line := notice.CommandLine(); line != "" {
			fmt.Fprintf(cmd.ErrOrStderr(), "minemill: %s\n", line)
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
			s := store.Open(store.UserDirs(), shell.StoreContents(games))
			return closeStore(cmd, s, archive.WriteHistory(cmd.Context(), s, game.Info().Archive, cmd.OutOrStdout()))
		},
	}
	cmd.Flags().StringVar(&id, "game", "", "whose games to print: "+oneOf(idsOf(games)))
	return cmd
}

func importCommand(games []shell.Game) *cobra.Command {
	return &cobra.Command{
		Use:   "import PATH...",
		Short: "Add exports, replays and game records to the history",
		Long: "Adds what 'minemill export' printed, and any game's replays and records.\n" +
			"Folders and zip files are searched to any depth. Nothing is added twice, a known\n" +
			"game gains the notes that are new, and a file that cannot be read stops no other.",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			s := store.OpenUnlisted(store.UserDirs(), shell.StoreContents(games))
			return closeStore(cmd, s, runImport(cmd, archive.Import{Store: s, Games: shell.Archives(games)}, paths))
		},
	}
}

var errImportStopped = errors.New("the import was stopped; what it had read is kept")

func runImport(cmd *cobra.Command, im archive.Import, paths []string) error {
	// Ctrl+C keeps what has been read. A second one ends the program at once.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)

	bar := NewProgress(cmd)
	im.Stdin = cmd.InOrStdin()
	im.Progress = func(t archive.Totals) {
		bar.Showf("%d of %d files, %d games", t.Done, t.Files, t.Added+t.Updated+t.Known)
	}
	im.Report = func(path string, err error) {
		bar.Clear()
		fmt.Fprintf(cmd.ErrOrStderr(), "minemill: %s\n", oneLine(InFile(path, err)))
	}
	t, err := im.Run(ctx, paths...)
	bar.Clear()
	var printErr error
	if t.Added+t.Updated+t.Known+t.PassedOver > 0 || err == nil && t.Faults == 0 {
		const counts = "added: %d\nalready here: %d\nupdated: %d\npassed over: %d\n"
		_, printErr = fmt.Fprintf(cmd.OutOrStdout(), counts, t.Added, t.Known, t.Updated, t.PassedOver)
	}
	switch {
	case errors.Is(err, context.Canceled):
		return errImportStopped
	case err == nil && t.Faults > 0:
		return errReported
	}
	return cmp.Or(err, printErr)
}
