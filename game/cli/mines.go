package cli

import (
	"github.com/spf13/cobra"

	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

func minesCommands() *cobra.Command {
	return group("mines", "Make, analyse and convert Minesweeper boards",
		minesGenerateCommand(), minesOddsCommand(), minesSolveCommand(), minesInfoCommand(), minesReviewCommand(), minesConvertCommand())
}

// readMinesFile reads a FILE argument in any Minesweeper form.
func readMinesFile(cmd *cobra.Command, name string) (format.File, error) {
	data, err := readFile(cmd, name)
	if err != nil {
		return format.File{}, err
	}
	file, err := format.Read(data)
	if err != nil {
		return format.File{}, inFile(name, err)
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
