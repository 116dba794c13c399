package game

import (
	"context"
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/play/job"
	"minemill/game/store"
)

// systemTheme follows whether the desktop is dark. Asking may run another
// program, so it is done in the background, and only when the window comes to
// the front: a player who changed the theme has been elsewhere.
//
// On macOS the question goes to AppKit, which must be started and called on the
// main thread. There it waits for the next tick, when the window exists.
type systemTheme struct {
	dark   bool
	due    bool // to be asked on the main thread
	asking job.Job[bool]
}

func (s *systemTheme) ask() {
	if runtime.GOOS == "darwin" {
		s.due = true
	} else if !s.asking.Running() {
		s.asking.Start(func(context.Context) (bool, error) { return systemIsDark(), nil })
	}
}

func systemIsDark() bool { return ebiten.SystemColorMode() == ebiten.ColorModeDark }

// isDark is called on each tick.
func (s *systemTheme) isDark() bool {
	if s.due {
		s.due = false
		ebiten.RunOnMainThread(func() { s.dark = systemIsDark() })
	}
	s.asking.Poll(func(dark bool, _ error) { s.dark = dark })
	return s.dark
}

// A screenFiller is a window that can fill the screen.
type screenFiller interface {
	IsFullScreen() bool
	SetFullScreen(full bool)
}

// fullScreen keeps the window and the setting in step, whichever of them changes.
// It goes by changes, as the system takes a while to do as it is asked, or never does.
type fullScreen struct{ wanted, seen bool }

// follow returns what the setting should now be. Only with look does it ask the system.
func (f *fullScreen) follow(window screenFiller, setting, look bool) bool {
	if setting != f.wanted {
		f.wanted = setting
		window.SetFullScreen(setting)
	} else if look && window.IsFullScreen() != f.seen {
		f.seen = !f.seen
		f.wanted = f.seen
		if !f.seen {
			window.SetFullScreen(false) // Ebitengine may not have noticed.
		}
	}
	return f.wanted
}

// frameState keeps the window's title, size and full screen in step with the
// application and the settings.
type frameState struct {
	title      string
	fullScreen fullScreen
	size       image.Point
}

// update asks the system about full screen only with look, or when the size has changed.
func (f *frameState) update(window screenFiller, records *store.Store, title string, size image.Point, look bool) {
	if title != f.title {
		f.title = title
		ebiten.SetWindowTitle(title)
	}
	resized := f.size != image.Point{} && size != f.size
	f.size = size
	settings := records.Settings()
	full := f.fullScreen.follow(window, settings.FullScreen, look || resized)
	if full != settings.FullScreen {
		settings.FullScreen = full
		records.SetSettings(settings)
	}
	if resized && !full && !f.fullScreen.seen && hasOwnSize() {
		settings.WindowWidth, settings.WindowHeight = ebiten.WindowSize()
		records.SetSettings(settings)
	}
}

// hasOwnSize reports whether the window's size is one to open with next time.
func hasOwnSize() bool {
	return !ebiten.IsWindowMaximized() && image.Pt(ebiten.WindowSize()) != image.Pt(ebiten.Monitor().Size())
}
