package e2e

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minemill/internal/desktoptest"
)

// windowsUser names the profile, and so is in the path of all that is stored.
const windowsUser = "Prøve æøå"

// wine is a Windows computer: a Wine prefix, on a display of its own.
type wine struct {
	t       *testing.T
	desktop *desktoptest.Desktop
	exe     string
}

func newWine(t *testing.T, exe string) wine {
	w := wine{t, desktoptest.ForTest(t), exe}
	for _, program := range []string{"wine", "wineserver", "ld"} {
		_, err := desktoptest.Find(program)
		w.must(err)
	}
	w.must(w.desktop.StartDisplay())
	w.must(w.desktop.StartWindowManager())
	for name, value := range map[string]string{
		"WINEPREFIX": w.desktop.Dir, "WINEDEBUG": "-all", "WINEDLLOVERRIDES": noExtras, "USER": windowsUser,
		"EBITENGINE_GRAPHICS_LIBRARY": "opengl", // Wine 8 cannot compile the shaders for DirectX.
		"XDG_CONFIG_HOME":             "", "XDG_DATA_HOME": "", "XDG_STATE_HOME": "", "XDG_CACHE_HOME": "",
	} {
		w.desktop.Setenv(name, value)
	}
	// Wine's services keep the streams of whoever starts them, and would hold a
	// pipe open. So they are started here with none, and kept to the end.
	t.Cleanup(func() {
		_ = w.desktop.Command("wineserver", "--kill").Run() // It fails if none was started.
		_ = w.desktop.Command("wineserver", "--wait").Run()
	})
	w.must(w.desktop.Command("wineserver", "--persistent").Run())
	w.must(w.desktop.Command("wine", "winecfg", "-v", "win10").Run())
	w.output("ld", "-m", "i386pep", "--shared", "-e", "0",
		"-o", "drive_c/windows/system32/bcryptprimitives.dll", w.testdata("bcryptprimitives.def"))
	return w
}

// noExtras keeps Wine from fetching .NET and a browser, and from making menus.
const noExtras = "mscoree,mshtml,winemenubuilder.exe="

func (w wine) must(err error) {
	w.t.Helper()
	desktoptest.Must(w.t, err)
}

func (w wine) output(name string, args ...string) string {
	w.t.Helper()
	out, err := w.desktop.Output(name, args...)
	w.must(err)
	return out
}

func (w wine) testdata(name string) string {
	path, err := filepath.Abs(filepath.Join("testdata/wine", name))
	w.must(err)
	return path
}

// profileFolder is where Minemill keeps its files, from the prefix.
const profileFolder = "drive_c/users/" + windowsUser + "/AppData/Local/minemill"

// reinstall returns the computer for a subtest, with nothing stored but settings.
func (w wine) reinstall(t *testing.T, settings ...string) wine {
	w.t = t
	w.must(os.RemoveAll(filepath.Join(w.desktop.Dir, profileFolder)))
	_, err := w.desktop.WriteFile(profileFolder+"/settings.toml", strings.Join(settings, "\r\n"))
	w.must(err)
	return w
}

func (w wine) export() (s stored) {
	w.t.Helper()
	w.must(json.Unmarshal([]byte(w.output("wine", w.exe, "export")), &s))
	return s
}

// awaitStored waits until what is stored is as wanted, and returns it.
func (w wine) awaitStored(what string, wanted func(stored) bool) (s stored) {
	w.t.Helper()
	if !desktoptest.Await(func() bool { s = w.export(); return wanted(s) }) {
		w.t.Fatalf("gave up waiting for %s; stored is %+v", what, s)
	}
	return s
}

// wineWindow is a window of a program under Wine.
type wineWindow struct {
	wine
	process *desktoptest.Process
	origin  image.Point // on the screen
}

// open runs wine with some arguments, and waits for a window with a title.
func (w wine) open(title string, args ...string) wineWindow {
	w.t.Helper()
	process, err := w.desktop.Start(w.desktop.Command("wine", args...))
	w.must(err)
	w.t.Cleanup(process.Stop)
	active := ""
	if !desktoptest.Await(func() bool {
		active, _ = w.desktop.Output("xdotool", "getactivewindow", "getwindowname")
		return active == title+"\n" || process.Ended()
	}) || process.Ended() {
		w.t.Fatalf("the active window is %q, not %q; the program printed %q", active, title, process.Log())
	}
	window := wineWindow{wine: w, process: process}
	corner := w.output("xdotool", "getactivewindow", "mousemove", "--window", "%1", "0", "0", "getmouselocation")
	_, err = fmt.Sscanf(corner, "x:%d y:%d", &window.origin.X, &window.origin.Y)
	w.must(err)
	return window
}

// play starts a game, as from a console.
func (w wine) play(game, title string) wineWindow {
	w.t.Helper()
	return w.open(title+" – Minemill", w.exe, "--lang", "en", "--seed", seed, "--game", game)
}

// doubleClick starts the program as Explorer does, with no console and no streams.
func (w wine) doubleClick(title string, args ...string) wineWindow {
	w.t.Helper()
	return w.open(title, slices.Concat([]string{"start", "/wait", "/unix", w.exe}, args)...)
}

func (w wineWindow) keys(names ...string) {
	w.output("xdotool", append([]string{"key", "--delay", "10"}, names...)...)
}

// click presses the left button at a place in the window.
func (w wineWindow) click(at image.Point) {
	at = at.Add(w.origin)
	w.output("xdotool", "mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "click", "--delay", "0", "1")
}

// quit presses a key that ends the program, and returns how it ended.
func (w wineWindow) quit(key string) error {
	w.keys(key)
	return w.process.Wait()
}

// flagInPassing presses the right button at one place, and lets go at another,
// to which the pointer leaves 3 ms after the press.
func (w wineWindow) flagInPassing(at, next image.Point) {
	at, next = at.Add(w.origin), next.Add(w.origin)
	w.output("xdotool", strings.Fields(fmt.Sprintf("mousemove %d %d mousedown 3 sleep 0.003 mousemove %d %d mouseup 3", at.X, at.Y, next.X, next.Y))...)
}
