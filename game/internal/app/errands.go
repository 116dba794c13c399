package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minemill/game/internal/job"
	"minemill/i18n"
)

// errand is slow work for the player, such as reading a file. Its answer is
// what to do about it, back on the window's goroutine.
type errand = job.Job[func()]

func (a *App) run(work func(context.Context) (then func())) {
	e := new(errand)
	e.Start(func(ctx context.Context) (func(), error) { return work(ctx), nil })
	a.errands = append(a.errands, e)
}

func (a *App) finishErrands() {
	for _, e := range slices.Clone(a.errands) {
		a.stale = e.Poll(func(then func(), _ error) { then() }) || a.stale
	}
	a.errands = slices.DeleteFunc(a.errands, func(e *errand) bool { return !e.Running() })
}

// toasting returns a function that shows a message.
func (a *App) toasting(id string, args ...i18n.Args) func() {
	return func() { a.Toast(a.env.T(id, args...)) }
}

// Copy puts text on the clipboard.
func (a *App) Copy(text string) {
	clipboard := a.options.Clipboard
	a.run(func(context.Context) func() {
		if clipboard.Write(text) != nil {
			return a.toasting("file.noClipboard")
		}
		return a.toasting("file.copied")
	})
}

// Paste opens what is on the clipboard.
func (a *App) Paste() {
	clipboard, name, seed := a.options.Clipboard, a.env.T("file.clipboard"), a.env.Seeds.Seed()
	a.run(func(context.Context) func() {
		text, err := clipboard.Read()
		if err != nil {
			return a.toasting("file.noClipboard")
		}
		return a.opening(name, strings.NewReader(text), seed)
	})
}

// Drop opens the first of the files that were dropped on the window.
func (a *App) Drop(files fs.FS) {
	seed := a.env.Seeds.Seed()
	a.run(func(context.Context) func() {
		entries, _ := fs.ReadDir(files, ".")
		if len(entries) == 0 {
			return func() {}
		}
		name := entries[0].Name()
		file, err := files.Open(name)
		if err != nil {
			return func() { a.refuse(name, err) }
		}
		defer file.Close()
		return a.opening(name, file, seed)
	})
}

// SaveFile writes a new file among the player's documents.
func (a *App) SaveFile(name string, content func() ([]byte, error)) {
	dir := a.options.Documents
	a.run(func(context.Context) func() {
		data, err := content()
		if err == nil {
			name, err = writeNew(dir, name, data)
		}
		if err != nil {
			return a.toasting("file.notSaved", i18n.Args{"path": dir})
		}
		return a.toasting("file.saved", i18n.Args{"path": name})
	})
}

// writeNew writes a file under a name that no other has, and returns its path.
func writeNew(dir, name string, data []byte) (string, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	path, ext := filepath.Join(dir, name), filepath.Ext(name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(dir, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ext), n, ext))
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}
