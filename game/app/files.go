package app

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"minemill/game/files"
	"minemill/game/internal/records/archive"
	"minemill/i18n"
	"minemill/internal/textfile"
)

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
func (a *App) ShowSave(name string, content func() ([]byte, error)) { a.files.Save(name, content) }

// ChooseFileOrFolder asks for something to import.
func (a *App) ChooseFileOrFolder(title string, use func(path string)) {
	a.files.ChooseFileOrFolder(title, use)
}

// Drop opens the first of the files that were dropped on the window.
func (a *App) Drop(dropped fs.FS) {
	a.Background(func(context.Context) func() {
		entries, err := fs.ReadDir(dropped, ".")
		return func() {
			if len(entries) > 0 {
				name := entries[0].Name()
				a.openFile(name, func() (fs.File, error) { return dropped.Open(name) })
			} else if err != nil {
				a.env.Alert(a.env.T("file.cannotDrop"), files.Cause(&a.env, err))
			}
		}
	})
}

// openFile reads a file in the background, and then opens it or says why not.
func (a *App) openFile(name string, open func() (fs.File, error)) {
	seed := a.env.Seeds.Seed()
	a.Background(func(context.Context) func() {
		document, err := readFile(open, seed)
		if err != nil {
			return func() { a.refuse(RefusedFile{name, err}) }
		}
		return func() { document.open(a) }
	})
}

func readFile(open func() (fs.File, error), seed uint64) (Document, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// An export has a greater limit than other files.
	if info, err := file.Stat(); err == nil && info.Size() > textfile.MaxSize && strings.EqualFold(filepath.Ext(info.Name()), ".json") {
		entries, err := archive.ReadExport(file)
		return exportDocument{entries}, err
	}
	return readDocument(file, seed)
}

func readDocument(r io.Reader, seed uint64) (Document, error) {
	data, err := textfile.ReadAll(r)
	if err != nil {
		return nil, err
	}
	return ReadDocument(data, seed)
}

func (a *App) refuse(file RefusedFile) {
	a.env.Alert(a.env.T("file.cannotOpen", i18n.Args{"name": files.Name(file.Name)}), a.explain(file.Err))
}
