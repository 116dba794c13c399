package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"minemill/morris/pgn"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE",
		Short: "Check each game of a file against the rules",
		Long: "Checks each game of a file against the rules. Prints the position at its end, then\n" +
			"\"white wins\", \"black wins\", \"draw\" or \"unfinished\", as the rules see it.",
		Example: "  minemill morris check game.pgn\n  echo 'd6 f4 d2' | minemill morris check -",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return printGames(cmd, args[0], "", func(game *pgn.Tree) string {
				return fmt.Sprintf("%v\n%v\n", game.Root().End().Position(), game.Record().Outcome().Result)
			})
		},
	}
}
