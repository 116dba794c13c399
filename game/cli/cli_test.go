package cli_test

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"

	"minemill/game/cli"
	"minemill/game/mines"
	morrisgame "minemill/game/morris"
	"minemill/game/shell"
)

// The exit statuses that the manual gives.
const (
	exitDone    = 0
	exitFailure = 1
	exitUsage   = 2
)

func games() []shell.Game { return []shell.Game{new(mines.Game), new(morrisgame.Game)} }

// outcome is what a command line printed and returned.
type outcome struct {
	out, err string
	status   int
	window   *cli.Window
}

// run carries out a command line with the given standard input.
func run(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var o outcome
	var out, err strings.Builder
	streams := cli.Streams{In: strings.NewReader(stdin), Out: &out, Err: &err}
	o.status = cli.Run(t.Context(), args, streams, games(), func(_ context.Context, w cli.Window) error {
		o.window = &w
		return nil
	})
	o.out, o.err = out.String(), err.String()
	return o
}

func TestFlagsReachTheWindow(t *testing.T) {
	w := run(t, "d6 f4", "--game", "morris", "--lang", "nb", "--seed", "0", "-").window
	if w == nil || w.Game.Info().ID != "morris" || w.Language != "nb" || w.Seed == nil || *w.Seed != 0 || string(w.File) != "d6 f4" {
		t.Errorf("got %+v", w)
	}
	if w := run(t, "").window; w == nil || w.Seed != nil {
		t.Errorf("with no flags: got %+v", w)
	}
}

func TestErrorsAreOneLineWithTheRightStatus(t *testing.T) {
	for args, status := range map[string]int{
		"--game chess":      exitUsage,
		"--lang sv":         exitUsage,
		"--seed many":       exitUsage,
		"--colour":          exitUsage,
		"one two":           exitUsage,
		"no-such-file.mine": exitFailure,
	} {
		got := run(t, "", strings.Fields(args)...)
		if got.status != status || got.out != "" || got.window != nil || strings.Count(got.err, "\n") != 1 {
			t.Errorf("%s: got %+v, want status %d", args, got, status)
		}
	}
}

func TestFromTheDesktopNothingEndsInSilence(t *testing.T) {
	if w := run(t, "", "--desktop", "missing.mine", "second.mine").window; w == nil || !w.FromDesktop ||
		w.FileName != "missing.mine" || !errors.Is(w.FileError, fs.ErrNotExist) {
		t.Errorf("with --desktop: got %+v", w)
	}
	for args, want := range map[string]string{
		"missing.mine":       "window",
		"--game chess":       `--game is mines or morris, not "chess"`,
		"morris perft depth": "", // A command is a script's, and must not wait for a box to be closed.
	} {
		got := ""
		streams := cli.Streams{Out: io.Discard, Err: io.Discard, Alert: func(line string) { got += line }}
		cli.Run(t.Context(), strings.Fields(args), streams, games(), func(context.Context, cli.Window) error {
			got += "window"
			return nil
		})
		if got != want {
			t.Errorf("%s: got %q, want %q", args, got, want)
		}
	}
}
