// Package cli is the commands under "minemill mines". Each has a file of its own.
package cli

import (
	"github.com/spf13/cobra"

	"minemill/game/cli"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// Command returns "minemill mines".
func Command() *cobra.Command {
	return cli.Group("mines", "Make, analyse and convert Minesweeper boards",
		generateCommand(), oddsCommand(), solveCommand(), infoCommand(), reviewCommand(), coachCommand(), convertCommand())
}

// readFile reads a FILE argument in any Minesweeper form.
func readFile(cmd *cobra.Command, name string) (format.File, error) {
	data, err := cli.ReadFile(cmd, name)
	if err != nil {
		return format.File{}, err
	}
	file, err := format.Read(data)
	if err != nil {
		return format.File{}, cli.InFile(name, err)
	}
	return file, nil
}

// positionIn returns a file's position: its own, or the last of its replay.
func positionIn(file format.File) (minesweeper.Position, bool) {
	switch {
	case file.Position != nil:
		return *file.Position, true
	case file.Replay == nil:
		return minesweeper.Position{}, false
	}
	game := file.Replay.Game()
	if game.Status() == minesweeper.Lost {
		game = file.Replay.After(file.Replay.Len() - 1)
	}
	return game.Position(), true
}
