package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"minemill/i18n"
	"minemill/internal/version"
)

// Window is what the command line asks of the window.
type Window struct {
	Game     string  // "mines", "morris", or empty for Home
	Language string  // one of i18n.Languages, or empty for the setting
	Seed     *uint64 // nil leaves it to chance
	FileName string  // empty with no FILE
	File     []byte

	// FromDesktop is set after a double click, or a start from a menu. Nobody then
	// reads standard error, so the window opens even if FILE cannot be read.
	FromDesktop bool
	FileError   error // why FILE could not be read
}

func windowCommand(open func(context.Context, Window) error, fromDesktop bool) *cobra.Command {
	var window Window
	var seed uint64
	cmd := &cobra.Command{
		Use:     "minemill [FILE]",
		Short:   "Minesweeper and Nine Men's Morris",
		Long:    "Minesweeper and Nine Men's Morris.\n\nWith no command, opens the window. FILE is a Minesweeper position, layout or\nreplay, or a Morris position or record.",
		Version: version.Number,
		Args: func(cmd *cobra.Command, args []string) error {
			window.FromDesktop = window.FromDesktop || fromDesktop
			if window.FromDesktop {
				return nil // Of several files dropped on the program, the first is opened.
			}
			return cobra.MaximumNArgs(1)(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if !slices.Contains([]string{"", "mines", "morris"}, window.Game) {
				return usagef("--game is mines or morris, not %q", window.Game)
			}
			if window.Language != "" && !slices.Contains(i18n.Languages(), i18n.Language(window.Language)) {
				return usagef("--lang is %s, not %q", languageList(), window.Language)
			}
			if cmd.Flags().Changed("seed") {
				window.Seed = &seed
			}
			if len(args) > 0 {
				window.FileName = args[0]
				window.File, window.FileError = readFile(cmd, args[0])
			}
			if window.FileError != nil && !window.FromDesktop {
				return window.FileError
			}
			return open(cmd.Context(), window)
		},
	}
	cmd.SetVersionTemplate("minemill {{.Version}}\n")
	cmd.Flags().StringVar(&window.Game, "game", "", "go straight to a board: mines or morris")
	cmd.Flags().StringVar(&window.Language, "lang", "", "language for this run: "+languageList())
	cmd.Flags().Uint64Var(&seed, "seed", 0, "fix the mines and the computer's choices; sets no best time")
	cmd.Flags().BoolVar(&window.FromDesktop, "desktop", false, "show errors on the screen; the menu entry passes this")
	cmd.Flags().Lookup("desktop").Hidden = true
	return cmd
}

// languageList returns the codes of the languages, as "en, da or nb".
func languageList() string {
	var codes []string
	for _, language := range i18n.Languages() {
		codes = append(codes, string(language))
	}
	last := len(codes) - 1
	return strings.Join(codes[:last], ", ") + " or " + codes[last]
}
