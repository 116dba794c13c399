package e2e

import (
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minemill/i18n"
	"minemill/internal/desktoptest"
)

// window is the program as it is shipped, in a real window.
type window struct{ *program }

// addScreen gives the computer a display and a window manager.
func (c *computer) addScreen() {
	c.must(c.desktop.StartDisplay())
	c.must(c.desktop.StartWindowManager())
	c.configureSmallWindow()
}

// configureSmallWindow also has it keep still, as drawing with no graphics card is slow.
func (c *computer) configureSmallWindow() {
	c.configure(`opponent = "easy"`, `reduced_motion = true`, `hold_to_flag = "off"`, `window_width = 560`, `window_height = 640`)
}

func (c *computer) startWindow(args ...string) window {
	c.t.Helper()
	w := window{c.start(suite.plain, nil, args)}
	w.awaitWindow()
	w.await("the window to get the keyboard", func() bool { return w.frame.Is(desktoptest.Active) })
	return w
}

func (w window) xdotool(args ...string) string {
	w.t.Helper()
	out, err := w.desktop.Xdotool(args...)
	w.must(err)
	return out
}

// key presses a key, such as "Return" or "ctrl+q". With no delay it is never
// down for long enough to repeat.
func (w window) key(name string) { w.xdotool("key", "--delay", "0", name) }

func (w window) clickAt(at image.Point, button string) {
	w.xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "click", "--delay", "0", button)
}

func (w window) mouse() hands {
	with := func(button string) func(desktoptest.Element) {
		return func(e desktoptest.Element) { w.clickAt(centre(e.ScreenBounds()), button) }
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
	w.playBothGames(func() {
		w.checkFullScreen(desktoptest.Monitor(0))
		w.key("alt+F4")
	})
}

// checkFullScreen enters and leaves full screen in every mix of F11 and the window manager's own way.
func (w window) checkFullScreen(monitor image.Rectangle) {
	size := w.frame.Bounds().Size()
	isSaved := func(full bool) bool {
		data, _ := os.ReadFile(filepath.Join(w.desktop.Dir, "config/minemill/settings.toml"))
		settings := string(data)
		return strings.Contains(settings, "full_screen = true") == full && strings.Contains(settings, fmt.Sprintf("window_width = %d\n", size.X))
	}
	toggles := map[string]func(){
		"F11":                func() { w.key("F11") },
		"the window manager": func() { w.must(w.desktop.ToggleFullScreen()) },
	}
	ways := slices.Sorted(maps.Keys(toggles))
	for _, enter := range ways {
		for _, leave := range ways {
			w.t.Logf("Full screen is entered with %s, and left with %s.", enter, leave)
			toggles[enter]()
			w.await("full screen", func() bool { return w.frame.ScreenBounds() == monitor && isSaved(true) })
			toggles[leave]()
			w.await("the window as it was", func() bool { return w.frame.Bounds().Size() == size && isSaved(false) })
		}
	}
}

// playBothGames plays with the mouse and the keys, has the window closed, and checks what is stored.
func (w window) playBothGames(closeWindow func()) {
	t := w.t

	t.Log("Minesweeper is won with the mouse, and lost with the keyboard, whose Num Lock is off.")
	w.mouse().press("mines")
	w.sweep(w.mouse()).win()
	if title, err := w.desktop.Output("xdotool", "getactivewindow", "getwindowname"); title != "Minesweeper – Minemill\n" {
		t.Errorf("the title is %q (%v)", title, err)
	}
	w.hear(w.text.Get("common.newGame"), func() { w.key("F2") })
	keys := w.keysOf(w.key)
	keypad := map[image.Point]string{left: "KP_Left", right: "KP_Right", up: "KP_Up", down: "KP_Down"}
	keys.arrow = func(d image.Point) { w.key(keypad[d]) }
	w.sweep(keys).lose()

	t.Log("Morris is begun with the mouse, and the window is closed.")
	w.mouse().press("back") // Escape would close the news of a trophy first, if that is still shown.
	w.mouse().press("morris")
	match := w.playMorris(w.mouse())
	match.turn()
	match.turn()
	closeWindow()
	w.awaitExit()

	got := w.export()
	want := minesRecord{"9x9x10", 2, 1}
	if len(got.Mines.Records) != 1 || got.Mines.Records[0] != want || got.Morris.Current != match.moves() {
		t.Errorf("stored %+v, want %+v and the moves %q", got, want, match.moves())
	}
}
