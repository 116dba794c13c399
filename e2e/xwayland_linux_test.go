package e2e

import (
	"flag"
	"image"
	"strconv"
	"testing"

	"minemill/i18n"
	"minemill/internal/desktoptest"
)

var onXWayland = flag.Bool("xwayland", false, "play in a window under Weston and XWayland")

// TestXWayland plays on the second of two monitors, where places on the monitor
// and on the desktop differ.
func TestXWayland(t *testing.T) {
	if !*onXWayland {
		t.Skip("run by make test-xwayland")
	}
	c := newComputer(t, i18n.English)
	c.must(c.desktop.StartWayland())
	c.configureSmallWindow()
	w, second := c.startWindow(), desktoptest.Monitor(1)
	if !w.frame.ScreenBounds().In(second) {
		// It takes two drags, as a drag cannot leave the monitor on which it began.
		middle, edge := centre(w.frame.ScreenBounds()), image.Pt(second.Min.X-1, centre(second).Y)
		w.drag(middle, edge.Sub(middle))
		w.drag(edge.Add(image.Pt(100, 0)), image.Pt(second.Dx()/2, 0))
	}

	w.playBothGames(func() {
		w.checkFullScreen(second)
		frame := w.frame.ScreenBounds()
		closeButton := image.Pt(frame.Max.X-12, frame.Min.Y-16)
		w.clickAt(closeButton, "1")
	})
}

// drag moves the window as Weston lets one: from any place in it, with the Super key down.
func (w window) drag(from, by image.Point) {
	want, to := w.frame.ScreenBounds().Add(by), from.Add(by)
	w.xdotool("mousemove", strconv.Itoa(from.X), strconv.Itoa(from.Y), "keydown", "super", "mousedown", "1",
		"mousemove", strconv.Itoa(to.X), strconv.Itoa(to.Y), "mouseup", "1", "keyup", "super")
	w.await("the window to move", func() bool { return w.frame.ScreenBounds() == want })
}
