package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"minemill/game/cli"
	"minemill/game/mines/coach"
)

var errNoReplay = errors.New("this file has no moves, but a replay is needed")

func reviewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "review FILE",
		Short: "Judge every click of a replay",
		Long: "Print a line for each click of a replay: its number, the seconds, open, chord, flag or unflag,\n" +
			"ROW,COL, a verdict, and the chance of a mine (- where there is none to give).\n\n" +
			"  first      the first opening\n" +
			"  safe       proved safe\n" +
			"  forced     a guess, with no safe cell on the board\n" +
			"  needless   a guess, while some cell was proved safe\n" +
			"  mine       a proved mine\n" +
			"  wasted     nothing changed\n" +
			"  unknown    too hard to count\n" +
			"  right      a flag set on a mine, or taken off a safe cell\n" +
			"  wrong      the opposite\n\n" +
			"A chord is judged by its worst cell.",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			clicks, err := judgeFile(cmd, args[0])
			if err != nil {
				return err
			}
			var text []byte
			for i, c := range clicks {
				risk := "-"
				if c.Verdict.HasRisk() {
					risk = formatChance(c.Risk)
				}
				text = fmt.Appendf(text, "%d\t%.3f\t%v\t%v\t%v\t%s\n", i+1, c.At.Seconds(), c.Kind, c.Cell, c.Verdict, risk)
			}
			_, err = cmd.OutOrStdout().Write(text)
			return err
		},
	}
}

// judgeFile judges the clicks of the replay in a FILE argument.
func judgeFile(cmd *cobra.Command, name string) ([]coach.Click, error) {
	file, err := readFile(cmd, name)
	if err != nil {
		return nil, err
	}
	if file.Replay == nil {
		return nil, cli.InFile(name, errNoReplay)
	}
	clicks, err := coach.Judge(cmd.Context(), *file.Replay)
	if err != nil {
		return nil, cli.InFile(name, err)
	}
	return clicks, nil
}
