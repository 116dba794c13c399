// Package game is the Minemill application: its window and its command line.
package game

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"minemill/game/cli"
	"minemill/game/morris/tables"
	"minemill/game/platform/desktop"
	"minemill/game/platform/window"
)

// Main runs Minemill with the arguments that follow the program's name, and
// returns the exit status. Call it from the main goroutine, once.
func Main(args []string) int {
	if window.ServeAsCrashReporter() || tables.ServeAsSolver() {
		return 0
	}
	attachConsole()
	streams := cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	if desktop.Launched() {
		// If no box can be shown either, there is nobody left to tell.
		streams.Alert = func(line string) { _ = desktop.Alert("Minemill", line) }
	}
	return cli.Run(context.Background(), args, streams, func(ctx context.Context, flags cli.Window) error {
		// Asked to stop, the window saves first.
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		return window.Run(ctx, flags)
	})
}
