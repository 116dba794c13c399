package device

import (
	"image"
	"slices"
)

// The names are from the Extended Window Manager Hints.
const wmState, wmStateFullScreen = "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"

func (x *x11) origin() image.Point {
	var (
		left, top int32
		child     xWindow
	)
	x.translateCoordinates(x.display, x.window, x.defaultRootWindow(x.display), 0, 0, &left, &top, &child)
	return image.Pt(int(left), int(top))
}

func (x *x11) isFullScreen() bool {
	states := xProperty[uint](x.xlib, x.display, x.window, x.atom(wmState), 32)
	return slices.Contains(states, uint(x.atom(wmStateFullScreen)))
}

// leaveFullScreen asks the window manager, which knows where the window was before.
func (x *x11) leaveFullScreen() {
	const (
		clientMessage, substructureNotify, substructureRedirect = 33, 1 << 19, 1 << 20
		remove, fromApplication                                 = 0, 1
	)
	request := xClientMessage{
		kind: clientMessage, window: x.window, name: x.atom(wmState), format: 32,
		data: [5]uintptr{remove, uintptr(x.atom(wmStateFullScreen)), 0, fromApplication},
	}
	x.sendEvent(x.display, x.defaultRootWindow(x.display), false, substructureNotify|substructureRedirect, &request)
	x.sync(x.display, false)
}

// atom is quick, as Xlib remembers the server's answers.
func (x *x11) atom(name string) xAtom { return x.internAtom(x.display, name, false) }
