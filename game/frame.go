package game

import (
	"context"
	"image"
	"runtime"

	"minemill/game/store"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/play/job"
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

// frameState keeps the window's title, size and full screen in step with the
// application and the settings.
type frameState struct {
	title      string
	fullScreen bool
	size       image.Point
}

func (f *frameState) update(records *store.Store, title string, size image.Point) {
	if title != f.title {
		f.title = title
		ebiten.SetWindowTitle(title)
	}
	settings := records.Settings()
	if settings.FullScreen != f.fullScreen {
		f.fullScreen = settings.FullScreen
		ebiten.SetFullscreen(f.fullScreen)
	}
	resized := f.size != image.Point{} && size != f.size
	f.size = size
	if resized && !f.fullScreen && !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() {
		settings.WindowWidth, settings.WindowHeight = ebiten.WindowSize()
		records.SetSettings(settings)
	}
}
