package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"minemill/internal/desktoptest"
)

func main() {
	only := flag.String("only", "", "measure one thing: start, idle, clicks or pace")
	empty := flag.Bool(emptyFlag, false, "be the empty window")
	ticking := flag.Bool(tickingFlag, false, "be the empty window, and change each second")
	flag.Parse()
	var err error
	if *empty || *ticking {
		err = showEmptyWindow(*ticking)
	} else {
		err = run(*only, flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "windowbench:", err)
		os.Exit(1)
	}
}

func run(only string, args []string) error {
	if len(args) == 0 {
		return errors.New("usage: windowbench [-only STEP] PROGRAM [REPLAY...]")
	}
	d, err := desktoptest.New()
	if err != nil {
		return err
	}
	defer d.Close()
	b := bench{desktop: d, replays: args[1:]}
	if b.self, err = os.Executable(); err != nil {
		return err
	}
	if b.program, err = filepath.Abs(args[0]); err != nil {
		return err
	}
	if err := b.prepare(); err != nil {
		return err
	}
	for _, step := range []struct {
		name string
		run  func() error
	}{{"start", b.firstFrame}, {"idle", b.idleBefore}, {"clicks", b.clicks}, {"clicks", b.idleInGame}, {"pace", b.pace}} {
		if only != "" && only != step.name {
			continue
		}
		if err := step.run(); err != nil {
			return err
		}
	}
	return nil
}

type bench struct {
	desktop       *desktoptest.Desktop
	screen        *desktoptest.Screen
	reader        *desktoptest.Reader
	self, program string
	replays       []string
}

func (b *bench) prepare() (err error) {
	if b.screen, err = b.desktop.StartReadableDisplay(); err != nil {
		return err
	}
	if err := b.desktop.StartWindowManager(); err != nil {
		return err
	}
	if err := b.desktop.StartAccessibility(); err != nil {
		return err
	}
	if b.reader, err = b.desktop.NewReader(); err != nil {
		return err
	}
	// The reader listens only while the place of the board, or the end of a game, is wanted.
	if err := b.desktop.SetAccessibility(false); err != nil {
		return err
	}
	_, err = b.desktop.WriteFile("config/minemill/settings.toml", "mines_size = \"30x16x99\"\n")
	return err
}

// A subject is a command line that opens a window.
type subject []string

func (b *bench) empty() subject { return subject{b.self, "-" + emptyFlag} }

func (b *bench) expert() subject { return subject{b.program, "--game", "mines", "--seed", seed} }

// open returns once the window has drawn its first frame.
func (b *bench) open(s subject) (*desktoptest.Process, error) {
	if !desktoptest.Await(b.screen.IsBlank) {
		return nil, errors.New("the last window never closed")
	}
	p, err := b.desktop.Start(b.desktop.Command(s[0], s[1:]...))
	if err != nil {
		return nil, err
	}
	if !b.screen.AwaitPicture(p) {
		return nil, fmt.Errorf("%s drew nothing: %s", s[0], p.Log())
	}
	return p, nil
}
