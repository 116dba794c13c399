package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"minemill/game/internal/store"
	"minemill/game/shell"
)

func historyCommand(games []shell.Game) *cobra.Command {
	var id string
	cmd := &cobra.Command{
		Use:   "history --game " + strings.Join(idsOf(games), "|"),
		Short: "Print every finished game as a table",
		Long:  "Prints a head line, and then a line for each game, oldest first, with tabs\nbetween the values. Imported games are among them.",
		Args:  cobra.NoArgs,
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
