// Package window joins the application to Ebitengine and to the desktop: it
// opens the window, feeds the application ticks and draws its frames.
package window

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"

	"minemill/assets"
	"minemill/game/internal/app"
	"minemill/game/internal/chance"
	"minemill/game/internal/cli"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/platform/sound"
	"minemill/game/internal/route"
	"minemill/game/internal/settings"
	"minemill/game/internal/store"
	"minemill/i18n"
)

// Run shows the window until it is closed or ctx ends, and then saves.
func Run(ctx context.Context, flags cli.Window) error {
	options := app.Options{
		Dirs: store.UserDirs(), Documents: filepath.Join(xdg.UserDirs.Documents, "Minemill"), Clipboard: systemClipboard{},
		SystemLanguage: i18n.System(), Language: i18n.Language(flags.Language), Seeds: chance.Seeds{Fixed: flags.Seed},
		Start: map[string]route.Route{"mines": route.Mines{}, "morris": route.Morris{}}[flags.Game],
	}
	if flags.FileName != "" {
		var err error
		if options.Document, err = app.ReadDocument(flags.File, options.Seeds.Seed()); err != nil {
			return fmt.Errorf("%s: %w", flags.FileName, err)
		}
	}
	records := store.Open(options.Dirs)
	reader := access.Open(access.Options{OnMainThread: ebiten.RunOnMainThread})
	defer reader.Close()
	speaker := sound.New()
	defer speaker.Close()
	options.Store, options.Reader, options.Play = records, reader, speaker.Play

	l := newLoop(ctx, options, reader)
	err := explain(show(l, records.Settings()))
	err = errors.Join(err, guard(l.close))
	if saveErr := records.Close(); saveErr != nil {
		err = errors.Join(err, fmt.Errorf("the last changes were not saved: %w", saveErr))
	}
	if c, ok := errors.AsType[*crash](err); ok {
		return c.report(options.Dirs)
	}
	return err
}

func show(l *loop, chosen settings.Settings) error {
	width, height := chosen.WindowWidth, chosen.WindowHeight
	if monitor := ebiten.Monitor(); monitor != nil {
		// Room is left for the title bar and a panel.
		if w, h := monitor.Size(); w > 0 && h > 0 {
			width, height = max(min(width, w), settings.MinWindowWidth), max(min(height, h-80), settings.MinWindowHeight)
		}
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(settings.MinWindowWidth, settings.MinWindowHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowTitle("Minemill")
	ebiten.SetWindowIcon(assets.WindowIcons())
	ebiten.SetFullscreen(chosen.FullScreen)
	// A board mostly stands still, so only what changes is drawn; and input is
	// read once for each frame, however fast the display is.
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: "minemill", X11InstanceName: "minemill"})
}

// explain turns Ebitengine's failure to start into a line that says what is missing.
func explain(err error) error {
	if _, crashed := errors.AsType[*crash](err); err == nil || crashed {
		return err
	}
	switch text := strings.ToLower(err.Error()); {
	case strings.Contains(text, "libx"):
		return fmt.Errorf("cannot open a window: an X11 library is missing: %w", err)
	case strings.Contains(text, "glx"), strings.Contains(text, "egl"), strings.Contains(text, "opengl"), strings.Contains(text, "libgl"), strings.Contains(text, "graphics"):
		return fmt.Errorf("cannot open a window: OpenGL is missing (on Debian, install libgl1 and libgl1-mesa-dri): %w", err)
	case strings.Contains(text, "display"), strings.Contains(text, "no window system"):
		return errors.New("cannot open a window: there is no display (start Minemill from a desktop, or see 'minemill --help' for what works without one)")
	}
	return err
}
