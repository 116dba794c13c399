package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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
	_, err := w.desktop.WriteFile("config/openbox/rc.xml", windowManagerConfig)
	w.must(err)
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

// windowManagerConfig binds Alt+F4, and no click on a window. For such a binding
// the X server holds the pointer, and then gives Wine the click at a later place,
// which Windows never does.
const windowManagerConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
<mouse><context name="Close"><mousebind button="Left" action="Click"><action name="Close"/></mousebind></context></mouse>
</openbox_config>`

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

// focusedTitle returns the title of the window that keys go to, if any. The window
// manager calls a window active a moment before Wine gives it the keyboard.
func (w wine) focusedTitle() string {
	title, _ := w.desktop.Output("xdotool", "getwindowfocus", "getwindowname")
	return strings.TrimSuffix(title, "\n")
}

// open runs wine with some arguments, and waits for a window with a title to have the keyboard.
func (w wine) open(title string, args ...string) wineWindow {
	w.t.Helper()
	process, err := w.desktop.Start(w.desktop.Command("wine", args...))
	w.must(err)
	w.t.Cleanup(process.Stop)
	focused := ""
	if !desktoptest.Await(func() bool {
		focused = w.focusedTitle()
		return focused == title || process.Ended()
	}) || process.Ended() {
		w.t.Fatalf("the focused window is %q, not %q; the program printed %q", focused, title, process.Log())
	}
	window := wineWindow{wine: w, process: process}
	corner := w.output("xdotool", "getwindowfocus", "mousemove", "--window", "%1", "0", "0", "getmouselocation")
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

// playMouse plays a script whose places are in the window.
func (w wineWindow) playMouse(script desktoptest.Script) {
	for i := range script {
		script[i].Place = script[i].Place.Add(w.origin)
	}
	w.must(w.desktop.PlayMouse(script))
}

func (w wineWindow) click(at image.Point) {
	w.playMouse(desktoptest.Script{}.Click(0, at, desktoptest.LeftButton))
}

// quit presses a key that ends the program, and returns how it ended.
func (w wineWindow) quit(key string) error {
	w.keys(key)
	// Wine's own programs may keep the streams open after a good end.
	if err := w.process.Wait(); !errors.Is(err, exec.ErrWaitDelay) {
		return err
	}
	return nil
}
