package shell

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"minemill/game/archive"
	"minemill/game/play/job"
	"minemill/game/store"
	"minemill/i18n"
	"minemill/internal/textfile"
)

// Opener opens a screen, or a file that has been read and found valid.
type Opener func(*App)

// ErrUnknownForm is the fault of a file that is in no form that its reader knows.
var ErrUnknownForm = errors.New("it holds no Minesweeper board, Morris game or exported records")

// A Document is a file, or a text from elsewhere, that the window is to open.
type Document struct {
	Data     []byte
	Modified time.Time // zero if it is no file
	Seed     uint64    // for what it leaves to chance
}

// ReadDocument reads a document in any form that the window can open.
func ReadDocument(games []Game, doc Document) (Opener, error) {
	if archive.IsExport(doc.Data) {
		return readExport(games, bytes.NewReader(doc.Data))
	}
	for _, game := range games {
		open, err := game.Read(doc)
		if !errors.Is(err, ErrUnknownForm) {
			return func(*App) { open() }, err
		}
	}
	return nil, ErrUnknownForm
}

// RefusedFile is a file that could not be read before the window opened.
type RefusedFile struct {
	Name string
	Err  error
}

// ShowOpen asks for a file, and opens it.
func (a *App) ShowOpen() {
	a.files.Open(func(path string) {
		a.openFile(path, func() (fs.File, error) { return os.Open(path) })
	})
}

// ShowSave asks where to save, and saves.
func (a *App) ShowSave(name string, content func() ([]byte, error)) { a.files.Save(name, content, nil) }

// ShowSaveInto asks where to save a game, and saves it beside the file's other games.
func (a *App) ShowSaveInto(name string, content func() ([]byte, error), revise Reviser) {
	a.files.Save(name, content, revise)
}

// Drop opens the first of the files that were dropped on the window.
func (a *App) Drop(dropped fs.FS) {
	list := func(context.Context) ([]fs.DirEntry, error) { return fs.ReadDir(dropped, ".") }
	job.Run(a.env.Jobs, list, func(entries []fs.DirEntry, err error) {
		if len(entries) > 0 {
			name := entries[0].Name()
			a.openFile(name, func() (fs.File, error) { return dropped.Open(name) })
		} else if err != nil {
			a.env.Alert(a.env.T("file.cannotDrop"), Cause(&a.env, err))
		}
	})
}

// openFile reads a file in the background, and then opens it or says why not.
func (a *App) openFile(name string, open func() (fs.File, error)) {
	seed := a.env.Seeds.Seed()
	read := func(context.Context) (Opener, error) { return readFile(a.options.Games, open, seed) }
	job.Run(a.env.Jobs, read, func(open Opener, err error) {
		if err != nil {
			a.refuse(RefusedFile{name, err})
			return
		}
		open(a)
	})
}

func readFile(games []Game, open func() (fs.File, error), seed uint64) (Opener, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	doc := Document{Seed: seed}
	if info, err := file.Stat(); err == nil {
		// An export has a greater limit than other files.
		if info.Size() > textfile.MaxSize && strings.EqualFold(filepath.Ext(info.Name()), ".json") {
			return readExport(games, file)
		}
		doc.Modified = info.ModTime()
	}
	return readStream(games, file, doc)
}

// readStream is ReadDocument for a document whose data is yet to be read.
func readStream(games []Game, r io.Reader, doc Document) (open Opener, err error) {
	if doc.Data, err = textfile.ReadAll(r); err != nil {
		return nil, err
	}
	return ReadDocument(games, doc)
}

func (a *App) refuse(file RefusedFile) {
	a.env.Alert(a.env.T("file.cannotOpen", i18n.Args{"name": baseName(file.Name)}), a.explain(file.Err))
}

// explain says in the player's language why a file could not be read.
func (a *App) explain(err error) string {
	for _, game := range a.options.Games {
		if text, ok := game.Explain(err); ok {
			return text
		}
	}
	e := &a.env
	fault, ofExport := errors.AsType[*archive.ExportError](err)
	switch {
	case ofExport && fault.Fault == archive.NewerExport:
		return e.T("file.newerExport")
	case errors.Is(err, archive.ErrStreamTooLarge):
		return e.T("records.exportTooLarge")
	case ofExport && fault.Line > 0:
		return e.T("file.badExport", i18n.Args{"line": fault.Line})
	case ofExport, errors.Is(err, ErrUnknownForm), errors.Is(err, archive.ErrUnknownForm):
		return e.T("file.unknown")
	case errors.Is(err, archive.ErrNoGame):
		return e.T("records.noGame")
	case errors.Is(err, textfile.ErrTooLarge):
		return e.T("file.tooLarge")
	}
	return Cause(e, err)
}

// readExport reads records from another computer. Opening them adds them.
func readExport(games []Game, r io.Reader) (Opener, error) {
	const name = "minemill.json"
	entries, err := archive.ReadExport(r, StoreContents(games).Tables)
	if err != nil && !archive.IsWarning(err) {
		return nil, err
	}
	add := func(ctx context.Context, im *archive.Import) (archive.Totals, error) {
		if err != nil {
			im.Report(name, err)
		}
		return im.Add(ctx, name, entries)
	}
	return func(a *App) { a.runImport(add) }, nil
}

// AddToRecords imports entries that have been read from a file, and says how that went.
func (a *App) AddToRecords(name string, entries []store.Entry) {
	a.runImport(func(ctx context.Context, im *archive.Import) (archive.Totals, error) {
		return im.Add(ctx, name, entries)
	})
}
