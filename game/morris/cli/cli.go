// Package cli is the commands under "minemill morris". Each has a file of its own.
package cli

import (
	"github.com/spf13/cobra"

	"minemill/game/cli"
	"minemill/morris"
)

// Command returns "minemill morris".
func Command() *cobra.Command {
	return cli.Group("morris", "Check, analyse and play Nine Men's Morris",
		analyseCommand(),
		bestCommand(),
		checkCommand(),
		convertCommand(),
		perftCommand(),
		reviewCommand(),
		solveCommand(),
	)
}

// rulesFlag gives a command the flag --rules.
func rulesFlag(cmd *cobra.Command, rules *morris.Rules) {
	cmd.Flags().TextVar(rules, "rules", morris.Standard,
		"the `NAME` of the rules: standard, lasker or twelve, with any of +no-flying, +take-any and +fifty-moves")
}
