package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"minemill/game/cli"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// How long the search for one board may take.
const (
	noGuessPatience   = 2 * time.Second
	hardLogicPatience = 10 * time.Second
)

// boardOrder is the boards that generate is asked for.
type boardOrder struct {
	size  minesweeper.Size
	first minesweeper.Cell
	kind  minesweeper.BoardKind
	seed  uint64
	count int
}

func generateCommand() *cobra.Command {
	var order boardOrder
	var size, first string
	var noGuess bool
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Print new layouts",
		Long: "Print new layouts, with a blank line between them. The first cell holds no mine,\n" +
			"and nor do its neighbours, except on a tournament board.\n" +
			"With --seed N, the boards are those of the seeds N, N+1 and so on.",
		Example: "  minemill mines generate --size expert --first 4,4 --board hard-logic",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("seed") {
				order.seed = rand.Uint64()
			}
			if noGuess {
				if cmd.Flags().Changed("board") && order.kind != minesweeper.NoGuess {
					return cli.Usagef("--no-guess means --board no-guess, so it cannot go with --board %v", order.kind)
				}
				order.kind = minesweeper.NoGuess
			}
			if err := order.complete(size, first); err != nil {
				return err
			}
			return order.print(cmd)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&size, "size", "beginner", "beginner, intermediate, expert or WxHxM (columns, rows, mines)")
	flags.StringVar(&first, "first", "", "the first cell, as `ROW,COL` from 1 (default the middle one)")
	flags.TextVar(&order.kind, "board", minesweeper.Ordinary, "the `KIND` of board: ordinary, no-guess, hard-logic or tournament")
	flags.BoolVar(&noGuess, "no-guess", false, "the same as --board no-guess")
	flags.Uint64Var(&order.seed, "seed", 0, "the same `N` gives the same boards (default a random one)")
	flags.IntVar(&order.count, "count", 1, "the number of boards")
	return cmd
}

// complete reads the flags that are text. One that cannot be read is wrong
// usage; one that asks for a board that cannot be is bad input.
func (o *boardOrder) complete(size, first string) (err error) {
	o.size, err = minesweeper.ParseSize(size)
	if err != nil && !errors.As(err, new(*minesweeper.SizeError)) {
		return cli.Usagef("--size: %w", err)
	}
	if err := o.size.CheckNew(); err != nil {
		return err
	}
	o.first = o.size.Middle()
	if first != "" {
		o.first, err = minesweeper.ParseCell(first)
		if err != nil {
			return cli.Usagef("--first: %w", err)
		}
	}
	if !o.size.Contains(o.first) {
		return fmt.Errorf("--first: %v is off a board of %d rows and %d columns", o.first, o.size.Height, o.size.Width)
	}
	if o.count < 1 {
		return cli.Usagef("--count must be 1 or more")
	}
	return nil
}

func (o *boardOrder) print(cmd *cobra.Command) error {
	out, status := bufio.NewWriter(cmd.OutOrStdout()), cli.NewProgress(cmd)
	defer status.Clear()
	for i := range o.count {
		status.Showf("board %d of %d", i+1, o.count)
		layout, err := o.board(cmd.Context(), o.seed+uint64(i))
		if err != nil {
			return errors.Join(err, out.Flush())
		}
		text := layout.String() + "\n"
		if i > 0 {
			text = "\n" + text
		}
		// Whole boards go out at a time, and never into the line of progress.
		if out.Available() < len(text) {
			status.Clear()
			if err := out.Flush(); err != nil {
				return err
			}
		}
		if _, err := out.WriteString(text); err != nil {
			return err
		}
	}
	status.Clear()
	return out.Flush()
}

func (o *boardOrder) board(ctx context.Context, seed uint64) (*minesweeper.Layout, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	patience, notFound := noGuessPatience, solver.ErrNoFairBoard
	if o.kind == minesweeper.HardLogic {
		patience, notFound = hardLogicPatience, solver.ErrNoHardBoard
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	layout, err := solver.Lay(ctx, o.kind, o.size, o.first, seed)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("size %v: %w within %v", o.size, notFound, patience)
	}
	return layout, err
}
