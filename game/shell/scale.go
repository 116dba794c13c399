package shell

import (
	"math"

	"minemill/game/geom"
	"minemill/game/settings"
)

// The least room, in interface pixels, that a large window is enlarged to. A television's is what
// Microsoft's guide to them lays out for, so that 1920 × 1080 shows everything at twice its size.
var (
	deskRoom       = geom.Size{W: 1200, H: 760}
	televisionRoom = geom.Size{W: 960, H: 540}
)

// handheldWidth is the least width of a window that may be the whole of a handheld's screen or a television's.
const handheldWidth = 1280

// scaleFor returns the screen pixels to an interface pixel. A gamepad's player may be far from the screen.
func scaleFor(t Tick, chosen settings.Settings, padUsed bool) float64 {
	device := max(t.DeviceScale, 0.25)
	window := geom.Size{W: float64(t.Size.X) / device, H: float64(t.Size.Y) / device}
	scale := device * max(1, growth(window, deskRoom))
	if padUsed && (chosen.FullScreen || window.W >= handheldWidth) {
		scale = max(scale, growth(geom.Size{W: float64(t.Size.X), H: float64(t.Size.Y)}, televisionRoom))
	}
	return scale * float64(chosen.InterfaceSize) / 100
}

// growth returns how many times larger than a room a window is. It goes in steps, as each scale has sprites of its own.
func growth(window, room geom.Size) float64 {
	const step = 0.125
	return math.Floor(min(window.W/room.W, window.H/room.H)/step) * step
}
