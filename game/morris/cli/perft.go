package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"minemill/game/cli"
	"minemill/morris"
)

// maxPerftDepth is far past what can be counted in a lifetime, and keeps a slip
// of the finger from overflowing the stack.
const maxPerftDepth = 64

func perftCommand() *cobra.Command {
	var rules morris.Rules
	cmd := &cobra.Command{
		Use:   "perft DEPTH [POSITION]",
		Short: "Count the move sequences of a given length",
		Long:  "Counts the move sequences of a given length, from the start or from POSITION.\nRepetition is ignored.",
		Example: "  minemill morris perft 4\n" +
			"  minemill morris perft 3 'WW.BB.....W..B.....W.B.. w 5 5'\n" +
			"  minemill morris perft 3 --rules twelve+no-flying",
		Args: cobra.RangeArgs(1, 5),
		RunE: func(cmd *cobra.Command, args []string) error {
			depth, err := strconv.Atoi(args[0])
			if err != nil || depth < 0 || depth > maxPerftDepth {
				return cli.Usagef("DEPTH is a number from 0 to %d, not %q", maxPerftDepth, args[0])
			}
			start := rules.Start()
			if text := strings.Join(args[1:], " "); len(args) > 1 {
				start, err = rules.ParsePosition(text)
				if err != nil {
					return fmt.Errorf("position %q: %w", text, err)
				}
			}
			count := perftCount{progress: cli.NewProgress(cmd)}
			err = count.add(cmd.Context(), start, depth, 1)
			count.progress.Clear()
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), count.sequences)
			return err
		},
	}
	rulesFlag(cmd, &rules)
	return cmd
}

// perftCount splits a count into parts of a few milliseconds, between which it
// shows progress and can be interrupted.
type perftCount struct {
	progress  *cli.Progress
	sequences uint64
	done      float64
}

// add counts the sequences from p, which stand for the given share of the work.
func (c *perftCount) add(ctx context.Context, p morris.Position, depth int, share float64) error {
	const part = 4
	moves := p.AppendMoves(nil)
	if depth <= part || len(moves) == 0 {
		c.sequences += p.Perft(depth)
		c.done += share
		c.progress.Showf("%.1f%%, %d so far", 100*c.done, c.sequences)
		return ctx.Err()
	}
	for _, m := range moves {
		if err := c.add(ctx, p.After(m), depth-1, share/float64(len(moves))); err != nil {
			return err
		}
	}
	return nil
}
