package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"minemill/ai"
	"minemill/game/cli"
	"minemill/morris"
)

func analyseCommand() *cobra.Command {
	var limit string
	var rules morris.Rules
	cmd := &cobra.Command{
		Use:     "analyse POSITION [MOVE…]",
		Aliases: []string{"analyze"},
		Short:   "Print the value of every legal move",
		Long: "Prints a line for each legal move after any moves played from POSITION, best\n" +
			"first. Tabs part the move; \"win\", \"draw\" or \"loss\" for the mover; \"exact\" or\n" +
			"\"estimate\"; how many replies lose; the best line; and for a proved win or loss,\n" +
			"the most moves that the winner needs. A game that is over has no lines.",
		Example: "  minemill morris analyse '........................ w 9 9' d6 f4 d2 --time 500ms",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			allowed, err := parseThinkingTime(limit)
			if err != nil {
				return err
			}
			// A little is kept back for starting and printing.
			ctx, stop := context.WithTimeout(cmd.Context(), allowed-allowed/30)
			defer stop()
			game, err := readGame(strings.Join(args, " "), rules)
			if err != nil {
				return err
			}
			tables, done := solvedTables(cmd)
			defer done()
			var values []ai.MoveValue
			line, began := cli.NewProgress(cmd), time.Now()
			for values = range ai.NewAnalyst(tables).Values(ctx, game) {
				line.Showf("analysing: %.0f of %.0f s", time.Since(began).Seconds(), allowed.Seconds())
			}
			line.Clear()
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			return printMoveValues(cmd.OutOrStdout(), values, game.Position().Turn())
		},
	}
	cmd.Flags().StringVar(&limit, "time", "3s", "the longest to think, such as 500ms or 10s; a bare number is seconds")
	rulesFlag(cmd, &rules)
	return cmd
}

func parseThinkingTime(text string) (time.Duration, error) {
	withUnit := text
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		withUnit += "s"
	}
	allowed, err := time.ParseDuration(withUnit)
	if err != nil || allowed <= 0 {
		return 0, cli.Usagef("--time is a length of time such as 500ms or 10s, not %q", text)
	}
	return allowed, nil
}

func printMoveValues(to io.Writer, values []ai.MoveValue, mover morris.Side) error {
	out := bufio.NewWriter(to)
	for _, v := range values {
		certainty, about := "estimate", "about "
		if v.Exact {
			certainty = "exact"
		}
		if v.RepliesExact {
			about = ""
		}
		fmt.Fprintf(out, "%v\t%s\t%s\t%s%d of %d replies lose\t%s", v.Move, resultWord(v.For(mover)),
			certainty, about, v.LosingReplies, v.Replies, strings.Trim(fmt.Sprint(v.Line), "[]"))
		if v.WinIn > 0 {
			fmt.Fprintf(out, "\tin %d", v.WinIn)
		}
		fmt.Fprintln(out)
	}
	return out.Flush()
}

func resultWord(value int) string {
	switch {
	case value > 0:
		return "win"
	case value < 0:
		return "loss"
	}
	return "draw"
}
