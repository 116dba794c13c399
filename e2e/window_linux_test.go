package e2e

import (
	"image"
	"strconv"
	"testing"

	"minemill/i18n"
	"minemill/internal/desktoptest"
)

// window is the program as it is shipped, in a real window.
type window struct{ *program }

// addScreen gives the computer a display and a window manager. Drawing with no
// graphics card is slow, so the window is small and keeps still.
func (c *computer) addScreen() {
	c.must(c.desktop.StartDisplay())
	c.must(c.desktop.StartWindowManager())
	c.configure(`opponent = "easy"`, `reduced_motion = true`, `hold_to_flag = "off"`, `window_width = 560`, `window_height = 640`)
}

func (c *computer) startWindow(args ...string) window {
	c.t.Helper()
	w := window{c.start(suite.plain, nil, args)}
	w.awaitWindow()
	return w
}

func (w window) xdotool(args ...string) string {
	w.t.Helper()
	out, err := w.desktop.Output("xdotool", args...)
	w.must(err)
	return out
}

// key presses a key, such as "Return" or "ctrl+q". With no delay it is never
// down for long enough to repeat.
func (w window) key(name string) { w.xdotool("key", "--delay", "0", name) }

func (w window) mouse() hands {
	with := func(button string) func(desktoptest.Element) {
		return func(e desktoptest.Element) {
			at := centre(e.ScreenBounds())
			w.xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "click", "--delay", "0", button)
		}
	}
	return pointing{w.program, with("1"), with("3"), with("2")}
}

// keysOf returns hands that press keys by xdotool's names for them.
func (w window) keysOf(press func(name string)) stepping {
	arrows := map[image.Point]string{left: "Left", right: "Right", up: "Up", down: "Down"}
	on := func(name string) func() { return func() { press(name) } }
	return stepping{w.program, func(d image.Point) { press(arrows[d]) }, on("Tab"), on("Return"), on("f"), on("c")}
}

func TestRealWindow(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.English)
	c.addScreen()
	w := c.startWindow()

	t.Log("Minesweeper is won with the mouse, and lost with the keyboard.")
	w.mouse().press("mines")
	w.sweep(w.mouse()).win()
	if title := w.xdotool("getactivewindow", "getwindowname"); title != "Minesweeper – Minemill\n" {
		t.Errorf("the title is %q", title)
	}
	w.hear(w.text.Get("common.newGame"), func() { w.key("F2") })
	w.sweep(w.keysOf(w.key)).lose()

	t.Log("Morris is begun with the mouse, and the window is closed.")
	w.moveFocus(func() { w.key("Escape") })
	w.mouse().press("morris")
	match := w.playMorris(w.mouse())
	match.turn()
	match.turn()
	w.key("alt+F4")
	w.awaitExit()

	got := c.export()
	want := minesRecord{"9x9x10", 2, 1}
	if len(got.Mines.Records) != 1 || got.Mines.Records[0] != want || got.Morris.Current != match.moves() {
		t.Errorf("stored %+v, want %+v and the moves %q", got, want, match.moves())
	}
}
