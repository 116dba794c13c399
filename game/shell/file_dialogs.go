package shell

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"minemill/game/atomicfile"
	"minemill/game/play/job"
	"minemill/game/ui"
	"minemill/i18n"
)

// fileDialogs is Open and Save as. They are Minemill's own, so that they work with
// every device and screen reader. All disk work is in the background.
type fileDialogs struct {
	env     *Env
	folders Folders
	recent  recent
	last    string
	// extensions are those of the files that are listed. Files are read by their
	// content, so the player can have all listed.
	extensions []string
}

// newFileDialogs returns the dialogs, which start in Documents.
func newFileDialogs(env *Env, options Options) *fileDialogs {
	d := &fileDialogs{
		env:        env,
		folders:    options.Folders,
		recent:     recent(filepath.Join(options.Dirs.State, "recent-files.json")),
		last:       options.Folders.Documents,
		extensions: []string{".json"},
	}
	for _, game := range options.Games {
		d.extensions = append(d.extensions, game.Info().Extensions...)
	}
	return d
}

// Open asks for a file to read.
func (d *fileDialogs) Open(use func(path string)) {
	b := &browser{fileDialogs: d, title: d.env.T("file.openTitle"), verb: d.env.T("file.openVerb")}
	b.choose = func(path string) { b.pickExisting(path, use) }
	b.open()
}

// ChooseFileOrFolder asks for a file to import, or for a folder of them.
func (d *fileDialogs) ChooseFileOrFolder(title string, use func(path string)) {
	b := &browser{fileDialogs: d, title: title, verb: d.env.T("file.importVerb"), chooseFolder: use}
	b.choose = func(path string) { b.pickExisting(path, use) }
	b.open()
}

// pickExisting hands on a file that is there, and goes into a folder.
func (b *browser) pickExisting(path string, use func(path string)) {
	b.env.CloseDialog()
	find := func(context.Context) (entry, error) {
		found, err := entryAt(path)
		if err == nil && !found.isFolder {
			b.recent.add(path)
		}
		return found, err
	}
	job.Run(b.env.Jobs, find, func(found entry, err error) {
		switch {
		case err != nil:
			b.reopen(path, err)
		case found.isFolder:
			b.reopenIn(path)
		default:
			b.last = filepath.Dir(path)
			use(path)
		}
	})
}

// Save asks where to write a file, and writes it.
func (d *fileDialogs) Save(name string, content func() ([]byte, error)) {
	b := &browser{fileDialogs: d, title: d.env.T("file.saveTitle"), verb: d.env.T("file.saveVerb"), name: name}
	b.extension = filepath.Ext(name)
	b.choose = func(path string) { b.save(path, content, false) }
	b.open()
}

// What stops a file from being written, short of a fault.
var (
	errIsFolder  = errors.New("the path is a folder")
	errNameTaken = errors.New("a file has that name")
)

func (b *browser) save(path string, content func() ([]byte, error), replace bool) {
	e := b.env
	e.CloseDialog()
	write := func(context.Context) (string, error) { return b.write(path, content, replace) }
	job.RunToEnd(e.Jobs, write, func(path string, err error) {
		switch {
		case errors.Is(err, errIsFolder):
			b.reopenIn(path)
		case errors.Is(err, errNameTaken):
			b.show()
			question := e.T("file.replaceText", i18n.Args{"name": baseName(path)})
			overwrite := func() { b.save(path, content, true) }
			e.ConfirmErase(e.T("file.replaceTitle"), question, e.T("common.cancel"), e.T("file.replace"), overwrite)
		case err != nil:
			b.reopen(path, err)
		default:
			b.last = filepath.Dir(path)
			e.Notify(ui.Good, e.T("file.saved", i18n.Args{"name": baseName(path), "folder": baseName(b.last)}))
		}
	})
}

// write writes the file, and returns its path with the extension.
func (b *browser) write(path string, content func() ([]byte, error), replace bool) (string, error) {
	if found, err := entryAt(path); err == nil && found.isFolder {
		return path, errIsFolder
	}
	if !strings.EqualFold(filepath.Ext(path), b.extension) {
		path += b.extension
	}
	if _, err := os.Lstat(path); !replace && err == nil {
		return path, errNameTaken
	}
	if folder := filepath.Dir(path); b.folders.offers(folder) {
		if err := os.Mkdir(folder, 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
	data, err := content()
	if err != nil {
		return path, err
	}
	if err := atomicfile.Write(path, data, 0o644); err != nil {
		return path, err
	}
	b.recent.add(path)
	return path, nil
}
