// Package window joins the application to Ebitengine and to the desktop: it
// opens the window, feeds the application ticks and draws its frames.
package window

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/assets"
	"minemill/game/app"
	"minemill/game/chance"
	"minemill/game/cli"
	"minemill/game/files"
	"minemill/game/internal/store"
	"minemill/game/morris/tables"
	"minemill/game/platform/access"
	"minemill/game/platform/desktop"
	"minemill/game/platform/sound"
	"minemill/game/route"
	"minemill/game/settings"
	"minemill/i18n"
)

// Run shows the window until it is closed or ctx ends, and then saves. Started
// from the desktop, it shows a failure to the player before it returns it.
func Run(ctx context.Context, flags cli.Window) error {
	options := app.Options{
		Dirs: store.UserDirs(), Folders: files.UserFolders(), Clipboard: desktop.Clipboard{},
		SystemLanguage: i18n.System(), Language: i18n.Language(flags.Language), Seeds: chance.Seeds{Fixed: flags.Seed},
		Start: map[string]route.Route{"mines": route.Mines{}, "morris": route.Morris{}}[flags.Game],
	}
	if flags.FileName != "" {
		switch document, err := readDocument(flags, options.Seeds.Seed()); {
		case err == nil:
			options.Document = document
		case flags.FromDesktop:
			options.Refused = &app.RefusedFile{Name: flags.FileName, Err: err}
		default:
			return fmt.Errorf("%s: %w", flags.FileName, err)
		}
	}
	slog.SetDefault(slog.New(slog.NewTextHandler(logFile(filepath.Join(options.Dirs.State, "minemill.log")), nil)))
	options.Store = store.Open(options.Dirs)
	options.Tables = tables.New(tables.WholeGame(options.Dirs.Cache), tables.InBackground)
	if !flags.FromDesktop {
		return play(ctx, options)
	}
	if err := startCrashReporter(language(options)); err != nil {
		slog.Warn("the crash reporter did not start", "error", err)
	}
	err := play(ctx, options)
	if err != nil {
		showAlert(language(options), err)
	}
	return err
}

func readDocument(flags cli.Window, seed uint64) (app.Document, error) {
	if flags.FileError != nil {
		return nil, flags.FileError
	}
	return app.ReadDocument(flags.File, seed)
}

// language returns the language that the player reads.
func language(options app.Options) i18n.Language {
	return cmp.Or(options.Language, i18n.Language(options.Store.Settings().Language), options.SystemLanguage)
}

// play runs the application. However the window ends, the application and then
// the store are closed, which waits for all that is being saved.
func play(ctx context.Context, options app.Options) error {
	records := options.Store
	reader := access.Open(access.Options{OnMainThread: ebiten.RunOnMainThread})
	defer reader.Close()
	speaker := sound.New()
	defer speaker.Close()
	options.ScreenReader, options.Play = reader, speaker.Play

	l := newLoop(ctx, options, reader)
	err := explain(runtime.GOOS, show(l, records.Settings()))
	err = errors.Join(err, guard(l.close))
	if saveErr := records.Close(); saveErr != nil {
		err = errors.Join(err, &unsaved{options.Dirs.Data, saveErr})
	}
	if c, ok := errors.AsType[*crash](err); ok {
		c.writeLog(options.Dirs)
		return c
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
	// A board mostly stands still, so only what changes is drawn; and the queue
	// of input is read once for each frame, however fast the display is.
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: windowClass, X11InstanceName: windowClass})
}
