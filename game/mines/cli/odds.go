package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"minemill/game/cli"
	"minemill/minesweeper/solver"
)

var errNoPosition = errors.New("this is a layout, but a position (rows of 0-8, H and F) or a replay is needed")

func oddsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "odds FILE",
		Short: "Print each covered cell's exact chance of a mine",
		Long: "Print each covered cell's exact chance of a mine, and - for an open cell. Flags count as covered cells.\n" +
			"FILE is a .mine position, or a replay, whose last position (before any losing click) is used.",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := readFile(cmd, args[0])
			if err != nil {
				return err
			}
			position, ok := positionIn(file)
			if !ok {
				return cli.InFile(args[0], errNoPosition)
			}
			odds, err := solver.Odds(cmd.Context(), position)
			if err != nil {
				return cli.InFile(args[0], err)
			}
			var text []byte
			for c := range position.Size().Cells() {
				if position.Face(c).IsOpen() {
					text = append(text, '-')
				} else {
					text = append(text, formatChance(odds.At(c))...)
				}
				if c.Col < position.Size().Width-1 {
					text = append(text, ' ')
				} else {
					text = append(text, '\n')
				}
			}
			_, err = cmd.OutOrStdout().Write(text)
			return err
		},
	}
}

func formatChance(chance float64) string { return strconv.FormatFloat(chance, 'f', 9, 64) }
