package shell

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"sync/atomic"

	"minemill/game/atomicfile"
	"minemill/game/ui"
	"minemill/i18n"
)

// NamedContent is a file to be saved.
type NamedContent struct {
	Name string
	Data []byte
}

// ManyFiles makes files to be saved, off the window's goroutine.
type ManyFiles func(context.Context) iter.Seq2[NamedContent, error]

// ShowSaveMany asks for a folder, and saves files in it. One that cannot be made
// stops no other, but one that cannot be written does.
func (a *App) ShowSaveMany(title string, count int, files ManyFiles) {
	e := &a.env
	a.files.ChooseFolder(title, e.T("records.saveHere"), func(folder string) {
		var saved atomic.Int64
		progress := func() (text string, share float64) {
			done := int(saved.Load())
			return e.T("records.filesSavedOf", i18n.Args{"done": e.Whole(done), "files": e.Whole(count)}), float64(done) / float64(count)
		}
		save := func(ctx context.Context) (int, error) {
			err := saveAll(ctx, folder, files, &saved)
			return int(saved.Load()), err
		}
		runWithProgress(e, e.T("records.saving"), progress, save, func(saved int, err error) {
			news := e.N("records.filesSaved", saved)
			if err != nil && !errors.Is(err, context.Canceled) {
				e.Alert(e.T("records.notAllSaved"), sentences(Cause(e, err), news))
				return
			}
			e.Notify(ui.Good, news)
		})
	})
}

func saveAll(ctx context.Context, folder string, files ManyFiles, saved *atomic.Int64) (firstErr error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for file, err := range files(ctx) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		if err := atomicfile.Write(filepath.Join(folder, file.Name), file.Data, 0o666); err != nil {
			return err
		}
		saved.Add(1)
	}
	return firstErr
}
