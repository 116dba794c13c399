package cli

import "github.com/spf13/cobra"

func morrisCommands() *cobra.Command {
	return group("morris", "Check, analyse and play Nine Men's Morris",
		morrisAnalyse(),
		morrisBest(),
		morrisCheck(),
		morrisPerft(),
		morrisReview(),
		morrisSolve(),
	)
}
