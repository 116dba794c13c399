package cli

import (
	"github.com/spf13/cobra"

	"minemill/morris"
)

func morrisCommands() *cobra.Command {
	return group("morris", "Check, analyse and play Nine Men's Morris",
		morrisAnalyse(),
		morrisBest(),
		morrisCheck(),
		morrisConvert(),
		morrisPerft(),
		morrisReview(),
		morrisSolve(),
	)
}

// rulesFlag gives a command the flag --rules.
func rulesFlag(cmd *cobra.Command, rules *morris.Rules) {
	cmd.Flags().TextVar(rules, "rules", morris.Standard, "the `NAME` of the rules: standard, lasker or twelve, with any of +no-flying, +take-any and +fifty-moves")
}
