package cli

import "github.com/spf13/cobra"

// commands returns everything that can follow the program's name.
func commands() []*cobra.Command {
	return []*cobra.Command{
		minesCommands(),
		morrisCommands(),
		exportCommand(),
		importCommand(),
		historyCommand(),
	}
}
