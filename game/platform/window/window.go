// Package window opens the window with Ebitengine, and draws frames in it.
package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/assets"
)

// Class is the name by which X11 knows the window.
const Class = "minemill"

// Options say how the window opens.
type Options struct {
	Size, LeastSize image.Point
	FullScreen      bool
}

// Run opens the window, and returns when the game ends. The close button does not
// end it: the game must watch ebiten.IsWindowBeingClosed.
func Run(game ebiten.Game, o Options) error {
	width, height := o.Size.X, o.Size.Y
	if monitor := ebiten.Monitor(); monitor != nil {
		// Room is left for the title bar and a panel.
		if w, h := monitor.Size(); w > 0 && h > 0 {
			width, height = max(min(width, w), o.LeastSize.X), max(min(height, h-80), o.LeastSize.Y)
		}
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(o.LeastSize.X, o.LeastSize.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetWindowTitle("Minemill")
	ebiten.SetWindowIcon(assets.WindowIcons())
	ebiten.SetFullscreen(o.FullScreen)
	// A board mostly stands still, so only what changes is drawn; and the queue
	// of input is read once for each frame, however fast the display is.
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{X11ClassName: Class, X11InstanceName: Class})
}
