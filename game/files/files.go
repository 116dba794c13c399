// Package files is the Open and Save as dialogs. They are Minemill's own, so that
// they work with every device and screen reader. All disk work is in the background.
package files

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"minemill/game/atomicfile"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/i18n"
)

// Dialogs opens the dialogs, and remembers the folder last used.
type Dialogs struct {
	env     *scene.Env
	folders Folders
	recent  recent
	last    string
	// mustFinish runs a task that quitting waits for.
	mustFinish func(scene.Task)
}

// New returns the dialogs, which start in Documents.
func New(env *scene.Env, folders Folders, mustFinish func(scene.Task)) *Dialogs {
	list := recent(filepath.Join(env.Dirs.State, "recent-files.json"))
	return &Dialogs{env: env, folders: folders, recent: list, last: folders.Documents, mustFinish: mustFinish}
}

// Open asks for a file to read.
func (d *Dialogs) Open(use func(path string)) {
	b := &browser{Dialogs: d, title: d.env.T("file.openTitle"), verb: d.env.T("file.openVerb")}
	b.choose = func(path string) { b.pickExisting(path, use) }
	b.open()
}

// ChooseFileOrFolder asks for a file to import, or for a folder of them.
func (d *Dialogs) ChooseFileOrFolder(title string, use func(path string)) {
	b := &browser{Dialogs: d, title: title, verb: d.env.T("file.importVerb"), chooseFolder: use}
	b.choose = func(path string) { b.pickExisting(path, use) }
	b.open()
}

// pickExisting hands on a file that is there, and goes into a folder.
func (b *browser) pickExisting(path string, use func(path string)) {
	b.env.CloseDialog()
	b.env.Background(func(context.Context) func() {
		found, err := entryAt(path)
		switch {
		case err != nil:
			return func() { b.reopen(path, err) }
		case found.isFolder:
			return func() { b.reopenIn(path) }
		}
		b.recent.add(path)
		return func() {
			b.last = filepath.Dir(path)
			use(path)
		}
	})
}

// Save asks where to write a file, and writes it.
func (d *Dialogs) Save(name string, content func() ([]byte, error)) {
	b := &browser{Dialogs: d, title: d.env.T("file.saveTitle"), verb: d.env.T("file.saveVerb"), name: name, extension: filepath.Ext(name)}
	b.choose = func(path string) { b.save(path, content, false) }
	b.open()
}

func (b *browser) save(path string, content func() ([]byte, error), replace bool) {
	e := b.env
	e.CloseDialog()
	b.mustFinish(func(context.Context) func() {
		if found, err := entryAt(path); err == nil && found.isFolder {
			return func() { b.reopenIn(path) }
		}
		if !strings.EqualFold(filepath.Ext(path), b.extension) {
			path += b.extension
		}
		if _, err := os.Lstat(path); !replace && err == nil {
			return func() {
				b.show()
				question := e.T("file.replaceText", i18n.Args{"name": Name(path)})
				e.ConfirmErase(e.T("file.replaceTitle"), question, e.T("common.cancel"), e.T("file.replace"), func() { b.save(path, content, true) })
			}
		}
		if err := b.write(path, content); err != nil {
			return func() { b.reopen(path, err) }
		}
		b.recent.add(path)
		return func() {
			b.last = filepath.Dir(path)
			e.Notify(ui.Good, e.T("file.saved", i18n.Args{"name": Name(path), "folder": Name(b.last)}))
		}
	})
}

func (b *browser) write(path string, content func() ([]byte, error)) error {
	if folder := filepath.Dir(path); b.folders.offers(folder) {
		if err := os.Mkdir(folder, 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	data, err := content()
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o644)
}
