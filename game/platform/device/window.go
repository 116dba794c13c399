package device

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A windowWatcher is a source that knows more of the window than Ebitengine does. On
// X11, Ebitengine counts places from the monitor, and sees only a full screen of its own making.
type windowWatcher interface {
	origin() image.Point
	isFullScreen() bool
	leaveFullScreen()
}

// WindowOrigin returns the window's top left corner, in the pixels of the whole desktop.
func (d *Devices) WindowOrigin() image.Point {
	if watcher, ok := d.source.(windowWatcher); ok {
		return watcher.origin()
	}
	if ebiten.IsFullscreen() {
		return image.Point{}
	}
	x, y := ebiten.WindowPosition()
	scale := ebiten.Monitor().DeviceScaleFactor()
	return image.Pt(int(float64(x)*scale), int(float64(y)*scale))
}

// IsFullScreen reports whether the window fills the screen, whoever asked for that.
func (d *Devices) IsFullScreen() bool {
	if watcher, ok := d.source.(windowWatcher); ok {
		return watcher.isFullScreen()
	}
	return ebiten.IsFullscreen()
}

// SetFullScreen asks for full screen, or for its end. The system may take a while.
func (d *Devices) SetFullScreen(full bool) {
	if watcher, ok := d.source.(windowWatcher); ok && !full && !ebiten.IsFullscreen() {
		watcher.leaveFullScreen()
	}
	ebiten.SetFullscreen(full)
}
