package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"minemill/game/internal/records/archive"
	"minemill/game/internal/store"
	"minemill/game/shell"
)

func exportCommand(games []shell.Game) *cobra.Command {
	return &cobra.Command{
		Use:   "export",
		Short: "Print all that is stored, as JSON",
		Long:  "Prints the records, the unfinished games and the settings as JSON, also while\nthe window is open. 'minemill import' reads it on another computer.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withStore(cmd, games, func(s *store.Store) error { return archive.Export(cmd.Context(), s, cmd.OutOrStdout()) })
		},
	}
}

// withStore runs work on the player's store, and tells of any file that had to
// be repaired on the way.
func withStore(cmd *cobra.Command, games []shell.Game, work func(*store.Store) error) error {
	s := store.Open(store.UserDirs(), shell.DefaultSettings(games)...)
	err := cmp.Or(work(s), s.Close())
	for _, notice := range s.TakeNotices() {
		switch notice.Kind {
		case store.SetAside, store.Restored, store.BadSetting:
			fmt.Fprintf(cmd.ErrOrStderr(), "minemill: %s\n", notice)
		}
	}
	return err
}
