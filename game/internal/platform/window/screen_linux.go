package window

import (
	"io"
	"log/slog"
	"os"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

func init() { xgb.Logger.SetOutput(io.Discard) }

// watchExposure calls uncovered whenever X has lost a part of the window's
// picture, as it does with no compositor. Ebitengine passes no such event on,
// so this asks for it on a connection of its own. It never returns while that is open.
func watchExposure(uncovered func()) {
	x, err := xgb.NewConn()
	if err != nil {
		slog.Warn("a covered window will not be repainted", "error", err)
		return
	}
	defer x.Close()
	const property = "_NET_WM_PID"
	owner, err := xproto.InternAtom(x, false, uint16(len(property)), property).Reply()
	if err != nil {
		return
	}
	for _, w := range ownWindows(x, xproto.Setup(x).DefaultScreen(x).Root, owner.Atom) {
		xproto.ChangeWindowAttributes(x, w, xproto.CwEventMask, []uint32{xproto.EventMaskExposure})
	}
	for {
		// The first call is for what was lost before the watch began.
		uncovered()
		if event, err := x.WaitForEvent(); event == nil && err == nil {
			return
		}
	}
}

// ownWindows returns this process's windows at or under w. A window manager
// puts each in a frame of its own.
func ownWindows(x *xgb.Conn, w xproto.Window, owner xproto.Atom) (own []xproto.Window) {
	pid, err := xproto.GetProperty(x, false, w, owner, xproto.AtomCardinal, 0, 1).Reply()
	if err == nil && len(pid.Value) == 4 && int(xgb.Get32(pid.Value)) == os.Getpid() {
		return []xproto.Window{w}
	}
	if tree, err := xproto.QueryTree(x, w).Reply(); err == nil {
		for _, child := range tree.Children {
			own = append(own, ownWindows(x, child, owner)...)
		}
	}
	return own
}
