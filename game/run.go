package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"path/filepath"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/chance"
	"minemill/game/cli"
	"minemill/game/platform/access"
	"minemill/game/platform/desktop"
	"minemill/game/platform/device"
	"minemill/game/platform/sound"
	"minemill/game/platform/window"
	"minemill/game/settings"
	"minemill/game/shell"
	"minemill/game/store"
	"minemill/i18n"
)

// runWindow shows the window until it is closed or ctx ends, and then saves. Started
// from the desktop, it shows a failure to the player before it returns it.
func runWindow(ctx context.Context, games []shell.Game, flags cli.Window) error {
	options := shell.Options{
		Games: games, Dirs: store.UserDirs(), Folders: shell.UserFolders(), Clipboard: desktop.Clipboard{},
		Rumble: device.Rumble, Mac: runtime.GOOS == "darwin",
		SystemLanguage: i18n.System(), Language: i18n.Language(flags.Language), Seeds: chance.Seeds{Fixed: flags.Seed},
	}
	if flags.Game != nil {
		options.Start = func(*shell.App) { flags.Game.Play() }
	}
	if flags.FileName != "" {
		open, err := readDocument(games, flags, options.Seeds.Seed())
		switch {
		case err == nil:
			options.Start = open
		case flags.FromDesktop:
			options.Refused = &shell.RefusedFile{Name: flags.FileName, Err: err}
		default:
			return fmt.Errorf("%s: %w", flags.FileName, err)
		}
	}
	slog.SetDefault(slog.New(slog.NewTextHandler(logFile(filepath.Join(options.Dirs.State, "minemill.log")), nil)))
	options.Store = store.Open(options.Dirs, shell.StoreContents(games))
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

func readDocument(games []shell.Game, flags cli.Window, seed uint64) (shell.Opener, error) {
	if flags.FileError != nil {
		return nil, flags.FileError
	}
	return shell.ReadDocument(games, shell.Document{Data: flags.File, Modified: flags.FileModified, Seed: seed})
}

// language returns the language that the player reads.
func language(options shell.Options) i18n.Language {
	return cmp.Or(options.Language, i18n.Language(options.Store.Settings().Language), options.SystemLanguage)
}

// play runs the application. However the window ends, the application and then
// the store are closed, which waits for all that is being saved.
func play(ctx context.Context, options shell.Options) error {
	records := options.Store
	reader := access.Open(access.Options{OnMainThread: ebiten.RunOnMainThread})
	defer reader.Close()
	speaker := sound.New()
	defer speaker.Close()
	options.ScreenReader = reader
	options.Play = func(effect sound.Effect, volume int) {
		speaker.SetVolume(volume)
		speaker.Play(effect)
	}

	chosen := records.Settings()
	l := newLoop(ctx, options, reader)
	err := explain(runtime.GOOS, window.Run(l, window.Options{
		Size:       image.Pt(chosen.WindowWidth, chosen.WindowHeight),
		LeastSize:  image.Pt(settings.MinWindowWidth, settings.MinWindowHeight),
		FullScreen: chosen.FullScreen,
	}))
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
