package window

import (
	"errors"
	"os"
	"strings"
	"testing"

	"minemill/game/internal/store"
)

func TestAFailureToStartSaysWhatIsMissing(t *testing.T) {
	for cause, want := range map[string]string{
		"ui: no window system is available: fbdev: failed to open /dev/fb0":   "there is no display",
		"glfw: X11: Failed to open display :199":                              "there is no display",
		"glfw: egl: failed to initialize EGL: the requested API is missing":   "OpenGL is missing",
		"libX11.so.6: cannot open shared object file: No such file or folder": "an X11 library is missing",
	} {
		if got := explain(errors.New(cause)).Error(); !strings.Contains(got, want) {
			t.Errorf("%q: got %q", cause, got)
		}
	}
}

func TestAPanicEndsInOneLineAndALog(t *testing.T) {
	caught, _ := errors.AsType[*crash](explain(guard(func() { panic("display broken\nbadly") })))
	line := caught.report(store.DirsIn(t.TempDir())).Error()
	_, path, _ := strings.Cut(line, "the log is ")
	log, err := os.ReadFile(path)
	if err != nil || strings.Contains(line, "\n") || !strings.Contains(string(log), "badly") || !strings.Contains(string(log), t.Name()) {
		t.Errorf("line %q, log %q, %v", line, log, err)
	}
}
