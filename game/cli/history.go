package cli

import (
	"github.com/spf13/cobra"

	"minemill/game/internal/records/archive"
	"minemill/game/internal/store"
)

func historyCommand() *cobra.Command {
	var game string
	cmd := &cobra.Command{
		Use:   "history --game mines|morris",
		Short: "Print every finished game as a table",
		Long:  "Prints a head line, and then a line for each game, oldest first, with tabs\nbetween the values. Imported games are among them.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			write := archive.MinesHistory
			if game == "morris" {
				write = archive.MorrisHistory
			} else if game != "mines" {
				return usagef("--game must be mines or morris")
			}
			return withStore(cmd, func(s *store.Store) error { return write(cmd.Context(), s, cmd.OutOrStdout()) })
		},
	}
	cmd.Flags().StringVar(&game, "game", "", "whose games to print: mines or morris")
	return cmd
}
