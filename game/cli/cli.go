// Package cli is Minemill's command line: the window's flags, and the commands
// that are no one game's. It also has what the games' own commands share.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"minemill/game/shell"
)

// Streams are the program's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
	// Alert shows a line in a message box. It is set only after a start from the
	// desktop, where nobody reads Err.
	Alert func(line string)
}

// The exit statuses.
const (
	exitDone = iota
	exitFailure
	exitUsage
)

// usageError is a command line that makes no sense, as opposed to bad input.
type usageError struct{ error }

// errReported is the failure of a command that has printed its own faults.
var errReported = errors.New("the faults are above")

func oneLine(err error) string { return strings.Join(strings.Fields(err.Error()), " ") }

// Usagef returns the error for a command line that makes no sense.
func Usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// Run carries out a command line and returns the exit status. With no command
// it hands the window's flags to open.
func Run(ctx context.Context, args []string, streams Streams, games []shell.Game, open func(context.Context, Window) error) int {
	// Cobra would otherwise refuse a double click on Windows.
	cobra.MousetrapHelpText = ""

	root := windowCommand(games, open, streams.Alert != nil)
	root.AddCommand(exportCommand(games), importCommand(games), historyCommand(games))
	for _, game := range games {
		root.AddCommand(game.Command())
	}
	root.SetArgs(append([]string{}, args...))
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.HiddenDefaultCmd = true

	// Whatever fails before a command has started is wrong usage.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }

	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return exitDone
	}
	if errors.Is(err, errReported) {
		return exitFailure
	}
	line := oneLine(err)
	if !started || errors.As(err, new(usageError)) {
		fmt.Fprintf(streams.Err, "minemill: %s (see '%s --help')\n", line, cmd.CommandPath())
		if streams.Alert != nil && cmd == root {
			streams.Alert(line)
		}
		return exitUsage
	}
	fmt.Fprintf(streams.Err, "minemill: %s\n", line)
	return exitFailure
}

// Group returns a command that only holds others.
func Group(name, short string, members ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use:   name,
		Short: short,
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return Usagef("%s needs a command", name) },
	}
	cmd.AddCommand(members...)
	return cmd
}
