//go:build linux

// Windowbench measures the real window beside an empty Ebitengine window, on a
// display of its own: how soon the first frame comes, what an idle board costs,
// how soon a click shows, whether fast clicks land, and whether the wins in the
// replays are won again when played at their own pace. It needs Linux, Xvfb, Openbox and xdotool.
//
//	windowbench [-only start|idle|clicks|answer|pace] PROGRAM [REPLAY...]
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"minemill/internal/desktoptest"
)

var desktop *desktoptest.Desktop

// check ends the program on an error, and with it all that it has started.
func check(err error) {
	if err == nil {
		return
	}
	if desktop != nil {
		desktop.Close()
	}
	log.Fatal("windowbench: ", err)
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

type bench struct {
	screen        *desktoptest.Screen
	reader        *desktoptest.Reader
	self, program string
}

func main() {
	log.SetFlags(0)
	only := flag.String("only", "", "measure one thing: start, idle, clicks, answer or pace")
	empty := flag.Bool(emptyFlag, false, "be the empty window")
	ticking := flag.Bool(tickingFlag, false, "be the empty window, and change each second")
	flag.Parse()
	if *empty || *ticking {
		check(showEmptyWindow(*ticking))
		return
	}
	if flag.NArg() == 0 {
		log.Fatal("usage: windowbench [-only STEP] PROGRAM [REPLAY...]")
	}
	desktop = must(desktoptest.New())
	defer desktop.Close()
	b := newBench(flag.Arg(0))
	wanted := func(step string) bool { return *only == "" || *only == step }
	if wanted("start") {
		b.firstFrame()
	}
	if wanted("idle") {
		b.idle("idle", b.empty())
	}
	if wanted("clicks") {
		b.clicks()
		// This takes up the game that the clicks have left, whose clock runs.
		b.idle("idle, both changing each second", subject{b.self, "-" + tickingFlag})
	}
	if wanted("answer") {
		b.answer()
	}
	if wanted("pace") {
		b.pace(flag.Args()[1:])
	}
}

func newBench(program string) *bench {
	b := &bench{self: must(os.Executable()), program: must(filepath.Abs(program))}
	b.screen = must(desktop.StartReadableDisplay())
	check(desktop.StartWindowManager())
	check(desktop.StartAccessibility())
	b.reader = must(desktop.NewReader())
	// The reader listens only while the place of the board, or the end of a game, is wanted.
	check(desktop.SetAccessibility(false))
	must(desktop.WriteFile("config/minemill/settings.toml", "mines_size = \"30x16x99\"\n"))
	return b
}

// A subject is a command line that opens a window.
type subject []string

func (b *bench) empty() subject { return subject{b.self, "-" + emptyFlag} }

func (b *bench) expert() subject { return subject{b.program, "--game", "mines", "--seed", seed} }

// open returns once the window has drawn its first frame.
func (b *bench) open(s subject) *desktoptest.Process {
	if !desktoptest.Await(b.screen.IsBlank) {
		check(errors.New("the last window never closed"))
	}
	p := must(desktop.Start(desktop.Command(s[0], s[1:]...)))
	if !b.screen.AwaitPicture(p) {
		check(fmt.Errorf("%s drew nothing: %s", s[0], p.Log()))
	}
	return p
}
