package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"minemill/game/cli"
	"minemill/minesweeper"
)

var errNoLayout = errors.New("this is a position, which hides its mines, but a layout or a replay is needed")

func infoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "info FILE",
		Short: "Print the size, 3BV, openings and ZiNi of a layout, and how a replay went",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := readFile(cmd, args[0])
			if err != nil {
				return err
			}
			layout := file.Layout
			if layout == nil {
				return cli.InFile(args[0], errNoLayout)
			}
			text := fmt.Sprintf("size: %v\n3bv: %d\nopenings: %d\n", layout.Size(), layout.ThreeBV(), layout.Openings())
			zini := fmt.Sprintf("zini: %d\nhuman zini: %d\n", layout.ZiNi(), layout.HumanZiNi())
			if file.Replay == nil {
				text += zini + formatKind(minesweeper.Ordinary, false)
			} else {
				game, origin := file.Replay.Game(), file.Replay.Origin()
				figures := game.Figures()
				text += formatPlay(game) + zini + formatFigures(figures) + formatKind(origin.BoardKind(), origin.Mode.Helped())
				text += fmt.Sprintf("path: %.3f\nclicks/s: %.3f\nrqp: %.3f\n", file.Replay.PathLength(), figures.ClickRate(), figures.RQP())
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), text)
			return err
		},
	}
}

func formatKind(kind minesweeper.BoardKind, helped bool) string {
	answer := "no"
	if helped {
		answer = "yes"
	}
	return fmt.Sprintf("board: %v\nhelped: %s\n", kind, answer)
}

func formatPlay(game *minesweeper.Game) string {
	result := "unfinished"
	switch game.Status() {
	case minesweeper.Won:
		result = "won"
	case minesweeper.Lost:
		result = "lost"
	}
	stats := game.Figures()
	return fmt.Sprintf("result: %s\nseconds: %v\nclicks: %d\n3bv solved: %d\n3bv/s: %.3f\nefficiency: %.3f\n",
		result, float64(stats.Time.Milliseconds())/1000, stats.Clicks, stats.Solved, stats.Speed(), stats.Efficiency())
}

func formatFigures(f minesweeper.Figures) string {
	text := fmt.Sprintf("left: %d\nright: %d\ndouble: %d\nthroughput: %.3f\ncorrectness: %.3f\n",
		f.Left, f.Right, f.Double, f.Throughput(), f.Correctness())
	if score, ok := f.STNB(); ok {
		text += fmt.Sprintf("stnb: %.3f\n", score)
	}
	return text
}
