package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"minemill/game/cli"
	"minemill/minesweeper/format"
)

func convertCommand() *cobra.Command {
	forms := []string{"evf", "layout", "mbf", "mine", "rawvf"}
	var form string
	cmd := &cobra.Command{
		Use:     "convert --to FORM FILE",
		Short:   "Print a board or a replay in another form",
		Example: "  minemill mines convert --to mbf game.rawvf > board.mbf",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !slices.Contains(forms, form) {
				return cli.Usagef("--to must be one of %s", strings.Join(forms, ", "))
			}
			file, err := readFile(cmd, args[0])
			if err != nil {
				return err
			}
			data, err := convert(file, form)
			if err != nil {
				return cli.InFile(args[0], err)
			}
			_, err = cmd.OutOrStdout().Write(data)
			return err
		},
	}
	cmd.Flags().StringVar(&form, "to", "", "the `FORM` to print: "+strings.Join(forms, ", "))
	return cmd
}

func convert(file format.File, form string) ([]byte, error) {
	switch {
	case form == "mine":
		position, ok := positionIn(file)
		if !ok {
			return nil, errNoPosition
		}
		return []byte(position.String() + "\n"), nil
	case file.Layout == nil:
		return nil, errNoLayout
	case form == "layout":
		return []byte(file.Layout.String() + "\n"), nil
	case form == "mbf":
		return format.MBF(file.Layout), nil
	case file.Replay == nil:
		return nil, errNoReplay
	case form == "evf":
		return format.EVF(*file.Replay, format.EVFOptions{})
	}
	return format.RAWVF(*file.Replay)
}
