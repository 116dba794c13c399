package cli

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"

	"minemill/ai"
	"minemill/game/cli"
)

func reviewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "review FILE",
		Short: "Judge every move of a record",
		Long: "Prints a line for each move, with tabs between its number, the move, a verdict\n" +
			"and the better move if there is one. A verdict is \"ok\", \"mistake\" (gives up a\n" +
			"win or a clear edge, or in a lost position gives a piece away or loses at once)\n" +
			"or \"blunder\" (walks into a loss).",
		Example: "  minemill morris review game.pgn\n  echo 'f4 b4 d6 d2 d3 b2 a4 f6 c4' | minemill morris review -",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			record, err := readRecord(cmd, args[0])
			if err != nil {
				return err
			}
			tables, done := solvedTables(cmd)
			defer done()
			verdicts, line := make([]ai.Verdict, len(record.Moves)), cli.NewProgress(cmd)
			for v := range ai.NewAnalyst(tables).Review(cmd.Context(), record) {
				verdicts[v.Index] = v
				line.Showf("reviewing: %d of %d moves", len(verdicts)-v.Index, len(verdicts))
			}
			line.Clear()
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			for _, v := range verdicts {
				fmt.Fprintf(out, "%d\t%v\t%v", v.Index+1, v.Move, v.Grade)
				if v.Grade != ai.OK {
					fmt.Fprintf(out, "\t%v", v.Better)
				}
				fmt.Fprintln(out)
			}
			return out.Flush()
		},
	}
}
