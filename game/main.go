// Package game is the Minemill application. It lists the games, and joins the shell
// to the command line, the window and the desktop.
package game

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"minemill/game/cli"
	"minemill/game/mines"
	morrisgame "minemill/game/morris"
	"minemill/game/platform/desktop"
	"minemill/game/shell"
)

// Main runs Minemill with the arguments that follow the program's name, and
// returns the exit status. Call it from the main goroutine, once.
func Main(args []string) int {
	games := []shell.Game{
		new(mines.Game),
		new(morrisgame.Game),
	}
	if serveAsCrashReporter() || slices.ContainsFunc(games, servesAsHelper) {
		return 0
	}
	attachConsole()
	streams := cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	if desktop.Launched() {
		// If no box can be shown either, there is nobody left to tell.
		streams.Alert = func(line string) { _ = desktop.Alert("Minemill", line) }
	}
	return cli.Run(context.Background(), args, streams, games, func(ctx context.Context, flags cli.Window) error {
		// Asked to stop, the window saves first.
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		return runWindow(ctx, games, flags)
	})
}

func servesAsHelper(game shell.Game) bool {
	helper, ok := game.(shell.Helper)
	return ok && helper.ServeAsHelper()
}
