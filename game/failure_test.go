package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"minemill/game/store"
	"minemill/i18n"
)

func TestAFailureToStartSaysWhatTheSystemLacks(t *testing.T) {
	for _, test := range []struct{ system, cause, line, advice string }{
		{"linux", "ui: no window system is available: fbdev: failed to open /dev/fb0", "there is no display", "XWayland"},
		{"linux", "glfw: X11: Failed to open display :199", "there is no display", "XWayland"},
		{"linux", "glfw: egl: failed to initialize EGL: the requested API is missing", "OpenGL is missing (on Debian", "libgl1"},
		{"linux", "libX11.so.6: cannot open shared object file: No such file or folder", "an X11 library is missing", "X11-bibliotek"},
		{"linux", "something new", "something new", "Detaljer"},
		{"windows", "ui: failed to choose graphics drivers: OpenGL: WGL is missing", "DirectX 11", "Windows Update"},
		{"darwin", "metal: no device", "macOS 12", "Genstart din Mac"},
	} {
		err := explain(test.system, errors.New(test.cause))
		title, body := alertFor(i18n.Load(i18n.Danish), errors.Join(err, nil))
		if !strings.Contains(err.Error(), test.line) || !strings.Contains(title, "vindue") ||
			!strings.Contains(body, test.advice) || !strings.Contains(body, test.cause) {
			t.Errorf("%+v: got the line %q, and the alert %q: %q", test, err, title, body)
		}
		if test.system != "linux" && strings.Contains(err.Error()+body, "Debian") {
			t.Errorf("%s gets advice for Debian", test.system)
		}
	}
}

func TestAGamepadsFailureIsNotBlamedOnTheGraphics(t *testing.T) {
	text := i18n.Load(i18n.Danish)
	for _, test := range []struct {
		system       string
		cause        error
		line, advice string
	}{
		{"linux", fmt.Errorf("gamepad: InotifyInit1 failed: %w", syscall.EMFILE), "fs.inotify", "system.tooManyWatches"},
		{"linux", fmt.Errorf("gamepad: InotifyAddWatch failed: %w", syscall.ENOSPC), "fs.inotify", "system.tooManyWatches"},
		{"linux", fmt.Errorf("gamepad: Open failed: %w", syscall.ENODEV), "unplug", "system.gamepadAdvice"},
		{"windows", errors.New("gamepad: IDirectInput8::CreateDevice failed"), "unplug", "system.gamepadAdvice"},
		{"darwin", errors.New("gamepad: IOHIDManagerOpen failed"), "unplug", "system.gamepadAdvice"},
	} {
		err := explain(test.system, test.cause)
		title, body := alertFor(text, err)
		if !strings.Contains(err.Error(), test.line) || title != text.Get("system.gamepadFailed") ||
			!strings.HasPrefix(body, text.Get(test.advice)) || !strings.Contains(body, test.cause.Error()) {
			t.Errorf("%v: got the line %q, and the alert %q: %q", test.cause, err, title, body)
		}
	}
}

func TestAPanicEndsInOneLineAndALog(t *testing.T) {
	caught, _ := errors.AsType[*crash](explain("linux", guard(func() { panic("display broken\nbadly") })))
	caught.writeLog(store.DirsIn(t.TempDir()))
	line := caught.Error()
	_, path, _ := strings.Cut(line, "the log is ")
	log, err := os.ReadFile(path)
	if err != nil || strings.Contains(line, "\n") || !strings.Contains(string(log), "badly") || !strings.Contains(string(log), t.Name()) {
		t.Errorf("line %q, log %q, %v", line, log, err)
	}
	if title, body := alertFor(i18n.Load(i18n.Norwegian), caught); title != "Minemill har stoppet" || !strings.HasSuffix(body, "\n"+path) {
		t.Errorf("the alert is %q: %q", title, body)
	}
}

func TestAFailureToSaveNamesTheFolder(t *testing.T) {
	_, body := alertFor(i18n.Load(i18n.English), &unsaved{"my folder", fs.ErrPermission})
	if !strings.Contains(body, "\nmy folder\n") || !strings.Contains(body, fs.ErrPermission.Error()) {
		t.Errorf("got %q", body)
	}
}

func TestTheLogStaysSmallAndKeepsTheLatest(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state", "minemill.log")
	for _, line := range []string{strings.Repeat("x", maxLogSize), "one\n", "two\n"} {
		if _, err := logFile(path).Write([]byte(line)); err != nil {
			t.Fatal(err)
		}
	}
	now, _ := os.ReadFile(path)
	old, _ := os.ReadFile(path + ".old")
	if string(now) != "one\ntwo\n" || len(old) != maxLogSize {
		t.Errorf("the log has %d bytes, and the one before it %d", len(now), len(old))
	}
}
