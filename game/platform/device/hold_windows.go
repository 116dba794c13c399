package device

import (
	"image"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	clipCursor     = user32.NewProc("ClipCursor")
	clientToScreen = user32.NewProc("ClientToScreen")
)

// holdPointer sets the limits anew each time, as they are the screen's and do not follow the window.
func (h *hook) holdPointer(area image.Rectangle) (held bool) {
	window := windows.GetForegroundWindow()
	if area.Empty() || uintptr(window) != h.window.Load() {
		h.releasePointer()
		return false
	}
	var corner point
	_, _, _ = clientToScreen.Call(uintptr(window), uintptr(unsafe.Pointer(&corner)))
	area = area.Add(image.Pt(int(corner.x), int(corner.y)))
	limits := windows.Rect{Left: int32(area.Min.X), Top: int32(area.Min.Y), Right: int32(area.Max.X), Bottom: int32(area.Max.Y)}
	result, _, _ := clipCursor.Call(uintptr(unsafe.Pointer(&limits)))
	held = uint32(result) != 0
	h.holding = h.holding || held
	return held
}

// releasePointer leaves alone any limits that another program has set.
func (h *hook) releasePointer() {
	if h.holding {
		_, _, _ = clipCursor.Call(0)
		h.holding = false
	}
}
