package cli

import (
	"github.com/spf13/cobra"

	"minemill/morris/pgn"
)

func convertCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "convert FILE",
		Short:   "Write each game of a file as PGN",
		Long:    "Writes each game of a file as PGN, with its tags, comments, marks and side lines.",
		Example: "  minemill morris convert notes.txt > notes.pgn",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return printGames(cmd, args[0], "\n", (*pgn.Tree).PGN)
		},
	}
}
