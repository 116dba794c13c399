package apptest

import (
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/ui/paint"
	"minemill/game/ui/render"
)

// camera is a hidden window that draws frames with the real renderer.
type camera struct {
	renderer render.Renderer
	frames   chan paint.Frame
	pictures chan *image.RGBA
	stopped  chan struct{}
	err      error // why it stopped
}

// theCamera opens the one window that a process can have. Only X11 lets it run
// beside the tests, off the main thread.
var theCamera = sync.OnceValue(func() *camera {
	c := &camera{frames: make(chan paint.Frame), pictures: make(chan *image.RGBA), stopped: make(chan struct{})}
	go func() {
		defer close(c.stopped)
		if runtime.GOOS != "linux" || os.Getenv("DISPLAY") == "" {
			c.err = errors.New("pictures need an X display: run under xvfb-run")
			return
		}
		runtime.LockOSThread()
		ebiten.SetWindowVisible(false)
		ebiten.SetScreenClearedEveryFrame(false)
		c.err = ebiten.RunGame(c)
	}()
	return c
})

func (c *camera) Update() error {
	c.pictures <- c.renderer.Picture(<-c.frames)
	return nil
}

func (*camera) Draw(*ebiten.Image) {}

func (*camera) Layout(int, int) (int, int) { return 1, 1 }

// Shown returns the latest frame.
func (d *Driver) Shown() paint.Frame { return d.frame }

// Picture returns what the window shows. It needs an X display, which Shapes and Texts do not.
func (d *Driver) Picture() *image.RGBA {
	d.t.Helper()
	c := theCamera()
	select {
	case c.frames <- d.frame:
		return <-c.pictures
	case <-c.stopped:
		d.t.Fatalf("%v", c.err)
		return nil
	}
}

// Screenshot saves the Picture as a PNG file.
func (d *Driver) Screenshot(path string) {
	d.t.Helper()
	d.savePNG(path, d.Picture())
}

// Shoot saves a picture in the directory MINEMILL_SHOTS, if that is set.
func (d *Driver) Shoot(name string) {
	d.t.Helper()
	if dir := os.Getenv("MINEMILL_SHOTS"); dir != "" {
		d.Screenshot(filepath.Join(dir, name+".png"))
	}
}

func (d *Driver) savePNG(path string, img image.Image) {
	d.t.Helper()
	file, err := os.Create(path)
	if err != nil {
		d.t.Fatalf("%v", err)
	}
	defer file.Close()
	if err := png.Encode(file, img); err != nil {
		d.t.Fatalf("%v", err)
	}
}
