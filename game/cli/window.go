package cli

import (
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"minemill/game/shell"
	"minemill/i18n"
	"minemill/internal/version"
)

// Window is what the command line asks of the window.
type Window struct {
	Game     shell.Game // nil for Home
	Language string     // one of i18n.Languages, or empty for the setting
	Seed     *uint64    // nil leaves it to chance
	FileName string     // empty with no FILE
	File     []byte
	// FileModified is zero for standard input.
	FileModified time.Time

	// FromDesktop is set after a double click, or a start from a menu. Nobody then
	// reads standard error, so the window opens even if FILE cannot be read.
	FromDesktop bool
	FileError   error // why FILE could not be read
}

func windowCommand(games []shell.Game, open func(context.Context, Window) error, fromDesktop bool) *cobra.Command {
	var window Window
	var seed uint64
	var gameID string
	cmd := &cobra.Command{
		Use:   "minemill [FILE]",
		Short: "Minesweeper and Nine Men's Morris",
		Long: "Minesweeper and Nine Men's Morris.\n\n" +
			"With no command, opens the window. FILE is an export, or any game's position,\n" +
			"layout, replay or record.",
		Version: version.Number,
		Args: func(cmd *cobra.Command, args []string) error {
			window.FromDesktop = window.FromDesktop || fromDesktop
			if window.FromDesktop {
				return nil // Of several files dropped on the program, the first is opened.
			}
			return cobra.MaximumNArgs(1)(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			window.Game = shell.FindGame(games, gameID)
			if gameID != "" && window.Game == nil {
				return Usagef("--game is %s, not %q", oneOf(idsOf(games)), gameID)
			}
			if window.Language != "" && !slices.Contains(i18n.Languages(), i18n.Language(window.Language)) {
				return Usagef("--lang is %s, not %q", oneOf(i18n.Languages()), window.Language)
			}
			if cmd.Flags().Changed("seed") {
				window.Seed = &seed
			}
			if len(args) > 0 {
				window.FileName = args[0]
				window.File, window.FileError = ReadFile(cmd, args[0])
				window.FileModified = modified(args[0])
			}
			if window.FileError != nil && !window.FromDesktop {
				return window.FileError
			}
			return open(cmd.Context(), window)
		},
	}
	cmd.SetVersionTemplate("minemill {{.Version}}\n")
	cmd.Flags().StringVar(&gameID, "game", "", "go straight to a board: "+oneOf(idsOf(games)))
	cmd.Flags().StringVar(&window.Language, "lang", "", "language for this run: "+oneOf(i18n.Languages()))
	cmd.Flags().Uint64Var(&seed, "seed", 0, "fix the mines and the computer's choices; sets no best time")
	cmd.Flags().BoolVar(&window.FromDesktop, "desktop", false, "show errors on the screen; the menu entry passes this")
	cmd.Flags().Lookup("desktop").Hidden = true
	return cmd
}

func idsOf(games []shell.Game) (ids []string) {
	for _, game := range games {
		ids = append(ids, game.Info().ID)
	}
	return ids
}

// oneOf lists choices, as in "en, da or nb".
func oneOf[T ~string](choices []T) string {
	list := string(choices[0])
	for i, choice := range choices[1:] {
		separator := ", "
		if i == len(choices)-2 {
			separator = " or "
		}
		list += separator + string(choice)
	}
	return list
}
