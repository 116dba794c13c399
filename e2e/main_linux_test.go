package e2e

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/internal/desktoptest"
)

// suite is what TestMain sets up for every test.
var suite struct {
	display      error // why there is none
	plain, guest func() (path string, err error)
}

// TestMain runs the tests inside one frame of a hidden window, which is where
// the host of a guest must be.
func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		fmt.Println("skipped: real windows are not among the quick tests")
		return
	}
	d, err := desktoptest.New()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	env := os.Environ()
	suite.plain = builder(filepath.Join(d.Dir, "minemill"), "", env)
	suite.guest = builder(filepath.Join(d.Dir, "guest"), "ebitenginevmguest", env)
	h := &host{run: m.Run, status: 1}
	suite.display = d.StartDisplay()
	if suite.display != nil {
		h.status = m.Run()
	} else {
		os.Setenv("DISPLAY", d.Env()["DISPLAY"])
		ebiten.SetWindowVisible(false)
		if err := ebiten.RunGame(h); err != nil {
			fmt.Fprintln(os.Stderr, err)
		}
	}
	d.Close()
	os.Exit(h.status)
}

type host struct {
	run    func() int
	status int
}

func (h *host) Update() error {
	h.status = h.run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image) {}

func (*host) Layout(width, height int) (int, int) { return width, height }

// builder returns a function that builds the program the first time it is called.
func builder(path, tags string, env []string) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		if err := touchSources(); err != nil {
			return "", err
		}
		build := exec.Command("go", "build", "-tags", tags, "-ldflags=-s -w", "-buildvcs=false", "-o", path, "..")
		build.Env = env
		if out, err := build.CombinedOutput(); err != nil {
			return "", fmt.Errorf("go build: %w\n%s", err, out)
		}
		return path, nil
	})
}

// touchSources lists the module's directories. Go's test cache watches only
// what the test itself opens, and would else pass a program that has changed.
func touchSources() error {
	return filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != ".." && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return err
	})
}
