package device

import "image"

// From X.h.
const (
	xInputOnly, xGrabModeAsync, xGrabSuccess = 2, 1, 0
	xNone, xCurrentTime                      = 0, 0
)

// fence is an invisible child of our window, which a grab keeps the pointer in. Unlike
// pointer barriers, a grab also holds a tablet's pen and a virtual machine's mouse. The
// server ends it if the window or the program goes.
type fence struct {
	window xWindow         // made when it is first needed
	area   image.Rectangle // that the pointer is held in, or empty
}

func (x *x11) holdPointer(area image.Rectangle) (held bool) {
	switch {
	case area == x.fence.area:
	case area.Empty():
		x.releasePointer()
	default:
		x.grabPointerIn(area)
	}
	return !x.fence.area.Empty()
}

// releasePointer names no window, as ours may have closed.
func (x *x11) releasePointer() {
	x.ungrabPointer(x.display, xCurrentTime)
	x.sync(x.display, false)
	x.fence.area = image.Rectangle{}
}

// grabPointerIn fails while a button is down, or another program has the pointer.
func (x *x11) grabPointerIn(area image.Rectangle) {
	if x.fence.window == 0 {
		x.fence.window = x.createWindow(x.display, x.window, 0, 0, 1, 1, 0, 0, xInputOnly, 0, 0, 0)
		x.mapWindow(x.display, x.fence.window)
	}
	x.moveResizeWindow(x.display, x.fence.window, int32(area.Min.X), int32(area.Min.Y), uint32(area.Dx()), uint32(area.Dy()))
	// With owner events, ours go on coming through XInput as they did.
	const ownerEvents, noCoreEvents = true, 0
	status := x.grabPointer(x.display, x.window, ownerEvents, noCoreEvents, xGrabModeAsync, xGrabModeAsync,
		x.fence.window, xNone, xCurrentTime)
	if status == xGrabSuccess {
		x.fence.area = area
	}
}
