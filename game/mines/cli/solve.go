package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"minemill/game/cli"
	"minemill/minesweeper/format"
	"minemill/minesweeper/solver"
)

func solveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solve",
		Short: "Answer each position on standard input with the cells to open",
		Long: "Answer each .mine position on standard input with one line, before reading the next:\n\n" +
			"  safe R,C R,C ...   cells proved safe\n" +
			"  guess R,C P        the best guess, and its chance of a mine\n" +
			"  done               every safe cell is open",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			number := 0
			for position, err := range format.Positions(cmd.InOrStdin()) {
				number++
				var advice solver.Advice
				if err == nil {
					advice, err = solver.Solve(cmd.Context(), position)
				}
				if err != nil {
					return cli.InFile("-", fmt.Errorf("position %d: %w", number, err))
				}
				if _, err := fmt.Fprintln(cmd.OutOrStdout(), formatAdvice(advice)); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

func formatAdvice(advice solver.Advice) string {
	if guess := advice.Guess; guess != nil {
		return "guess " + guess.Cell.String() + " " + formatChance(guess.Chance)
	}
	if len(advice.Safe) == 0 {
		return "done"
	}
	words := []string{"safe"}
	for _, c := range advice.Safe {
		words = append(words, c.String())
	}
	return strings.Join(words, " ")
}
