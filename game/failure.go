package game

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"syscall"

	"minemill/game/platform/desktop"
	"minemill/i18n"
)

// A failure is why the program ends. Its error is the line for a terminal, in
// English, and its alert is for a player who has no terminal.
type failure interface {
	error
	alert(text *i18n.Catalog) (title string, paragraphs []string)
}

// alertFor returns the title and the text of a message box for any error.
func alertFor(text *i18n.Catalog, err error) (title, body string) {
	title, paragraphs := text.Get("system.crashed"), []string{details(text, err)}
	if f, ok := errors.AsType[failure](err); ok {
		title, paragraphs = f.alert(text)
	}
	return title, strings.Join(paragraphs, "\n\n")
}

func showAlert(language i18n.Language, err error) {
	if alertErr := desktop.Alert(alertFor(i18n.Load(language), err)); alertErr != nil {
		slog.Error("no message box could be shown", "for", err, "error", alertErr)
	}
}

func details(text *i18n.Catalog, cause error) string {
	return text.Get("system.details", i18n.Args{"cause": cause.Error()})
}

// noWindow is Ebitengine's failure to open or to draw the window.
type noWindow struct {
	system string // as runtime.GOOS has it
	lacks  requirement
	cause  error
}

// A requirement is something that a window needs of the system.
type requirement int

const (
	unknownRequirement requirement = iota
	x11Library
	graphicsDriver
	display
)

// explain finds what a system lacks, from the error that ended the window.
func explain(system string, err error) error {
	if _, crashed := errors.AsType[*crash](err); err == nil || crashed {
		return err
	}
	if strings.Contains(err.Error(), "gamepad: ") {
		return &gamepadFailure{err}
	}
	f, text := &noWindow{system: system, cause: err}, strings.ToLower(err.Error())
	mentions := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
	}
	switch {
	case system == "windows", system == "darwin":
		f.lacks = graphicsDriver // All else comes with the system.
	case mentions("libx"):
		f.lacks = x11Library
	case mentions("glx", "egl", "opengl", "libgl", "graphics"):
		f.lacks = graphicsDriver
	case mentions("display", "no window system"):
		f.lacks = display
	}
	return f
}

func (f *noWindow) Unwrap() error { return f.cause }

func (f *noWindow) Error() string {
	const start = "cannot open a window: "
	switch {
	case f.lacks == unknownRequirement:
		return f.cause.Error()
	case f.lacks == display:
		return start + "there is no display (start Minemill from a desktop, or see 'minemill --help' for what works without one)"
	case f.lacks == x11Library:
		return fmt.Sprintf("%san X11 library is missing: %v", start, f.cause)
	case f.system == "windows":
		return fmt.Sprintf("%sDirectX 11 or OpenGL is needed (update the graphics driver): %v", start, f.cause)
	case f.system == "darwin":
		return fmt.Sprintf("%sthe graphics failed (macOS 12 or later is needed): %v", start, f.cause)
	}
	return fmt.Sprintf("%sOpenGL is missing (on Debian, install libgl1 and libgl1-mesa-dri): %v", start, f.cause)
}

func (f *noWindow) alert(text *i18n.Catalog) (title string, paragraphs []string) {
	switch f.lacks {
	case x11Library:
		paragraphs = []string{text.Get("system.noLibrary")}
	case graphicsDriver:
		paragraphs = []string{desktop.GraphicsAdvice(text, f.system)}
	case display:
		paragraphs = []string{text.Get("system.noDisplay")}
	}
	return text.Get("system.noWindow"), append(paragraphs, details(text, f.cause))
}

// gamepadFailure is Ebitengine's failure to find or to read the gamepads, at which it ends the window.
type gamepadFailure struct{ cause error }

func (f *gamepadFailure) Unwrap() error { return f.cause }

// lacksWatches reports whether Linux refused to watch for new gamepads.
func (f *gamepadFailure) lacksWatches() bool {
	return strings.Contains(f.cause.Error(), "Inotify") && (errors.Is(f.cause, syscall.EMFILE) || errors.Is(f.cause, syscall.ENOSPC))
}

func (f *gamepadFailure) Error() string {
	if f.lacksWatches() {
		return fmt.Sprintf("cannot watch for gamepads (close some programs, or raise the limits under fs.inotify): %v", f.cause)
	}
	return fmt.Sprintf("cannot read the gamepads (unplug them, and start again): %v", f.cause)
}

func (f *gamepadFailure) alert(text *i18n.Catalog) (title string, paragraphs []string) {
	advice := text.Get("system.gamepadAdvice")
	if f.lacksWatches() {
		advice = text.Get("system.tooManyWatches")
	}
	return text.Get("system.gamepadFailed"), []string{advice, details(text, f.cause)}
}

// unsaved is a failure to write what was played last.
type unsaved struct {
	folder string
	cause  error
}

func (f *unsaved) Unwrap() error { return f.cause }

func (f *unsaved) Error() string { return "the last changes were not saved: " + f.cause.Error() }

func (f *unsaved) alert(text *i18n.Catalog) (title string, paragraphs []string) {
	return text.Get("system.unsaved"), []string{text.Get("system.unsavedAdvice", i18n.Args{"path": f.folder}), details(text, f.cause)}
}
