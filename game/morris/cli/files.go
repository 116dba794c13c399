package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"minemill/game/cli"
	"minemill/morris"
	"minemill/morris/pgn"
)

// readRecord returns the one Morris game in a FILE argument.
func readRecord(cmd *cobra.Command, name string) (morris.Record, error) {
	data, err := cli.ReadFile(cmd, name)
	if err != nil {
		return morris.Record{}, err
	}
	game, err := pgn.ReadTree(data)
	if err != nil {
		return morris.Record{}, cli.InFile(name, err)
	}
	warnOf(cmd, name, game)
	return game.Record(), nil
}

// printGames prints a text for each Morris game in a FILE argument, with
// between between them. A game with a fault gets its line on standard error and
// stops no other; the last such line is the error.
func printGames(cmd *cobra.Command, name, between string, text func(*pgn.Tree) string) error {
	in := cmd.InOrStdin()
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return cli.InFile(name, err)
		}
		defer file.Close()
		in = file
	}
	out, before := bufio.NewWriter(cmd.OutOrStdout()), ""
	var failure error
	for game, err := range pgn.Read(in) {
		if err != nil {
			if failure != nil {
				fmt.Fprintf(cmd.ErrOrStderr(), "minemill: %v\n", failure)
			}
			failure = cli.InFile(name, err)
			continue
		}
		warnOf(cmd, name, game)
		fmt.Fprint(out, before, text(game))
		before = between
	}
	return cmp.Or(out.Flush(), failure)
}

func warnOf(cmd *cobra.Command, name string, game *pgn.Tree) {
	for _, warning := range game.Warnings {
		fmt.Fprintf(cmd.ErrOrStderr(), "minemill: warning: %v\n", cli.InFile(name, warning))
	}
}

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
