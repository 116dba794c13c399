package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"minemill/game/mines/coach"
)

func coachCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "coach FILE",
		Short: "Print where the seconds of a replay went",
		Long: "Print five lines of a cause, a tab and its seconds, which add up to the game's.\n" +
			"The time from each click to the next is shared out by the click that ends it:\n\n" +
			"  wasted     all of it, if that click changes nothing or lifts a flag\n" +
			"  flagging   all of it, if that click sets a flag\n" +
			"  travel     otherwise, the part in which the pointer is on its way to the cell\n" +
			"  guessing   the rest, if the cell was not proved safe\n" +
			"  thinking   the rest, if it was\n\n" +
			"A replay with no path of the pointer has no travel.",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			clicks, err := judgeFile(cmd, args[0])
			if err != nil {
				return err
			}
			var text []byte
			for cause, spent := range coach.TimesOf(clicks) {
				text = fmt.Appendf(text, "%v\t%.3f\n", coach.Cause(cause), spent.Seconds())
			}
			_, err = cmd.OutOrStdout().Write(text)
			return err
		},
	}
}
