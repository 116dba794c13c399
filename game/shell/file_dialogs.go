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
	b := &browser{
		fileDialogs:  d,
		title:        title,
		verb:         d.env.T("file.importVerb"),
		folderVerb:   d.env.T("file.importFolder"),
		chooseFolder: use,
	}
	b.choose = func(path string) { b.pickExisting(path, use) }
	b.open()
}

// ChooseFolder asks for a folder to save in. A name that is typed makes a new one.
func (d *fileDialogs) ChooseFolder(title, verb string, use func(path string)) {
	b := &browser{fileDialogs: d, title: title, verb: verb, folderVerb: verb, chooseFolder: use}
	b.choose = func(path string) {
		d.env.CloseDialog()
		create := func(context.Context) (string, error) { return path, os.MkdirAll(path, 0o777) }
		job.Run(d.env.Jobs, create, func(path string, err error) {
			if err != nil {
				b.reopen(path, err)
				return
			}
			use(path)
		})
	}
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

// SaveEffect is what saving does to the file of the chosen name.
type SaveEffect int

// The effects.
const (
	createsFile SaveEffect = iota
	entersFolder
	replacesFile
	ReplacesOtherGame
	ReplacesUnreadable
	UpdatesGame
	AddsGame
	DoesNotFit // the game cannot be put in without changing the others, so nothing is saved
)

// Reviser returns an existing file with a game put into it, or nil if the file is to be
// replaced. It is called off the window's goroutine.
type Reviser func(existing []byte) (revised []byte, effect SaveEffect)

// largestRevised is the size of the largest file that is read to put a game into it.
const largestRevised = 1 << 30

// saver is a dialog that writes a file.
type saver struct {
	*browser
	content func() ([]byte, error)
	revise  Reviser // nil if the file is always replaced
}

// saveResult is where a save went. It was not written if its effect must be agreed to first.
type saveResult struct {
	path    string
	effect  SaveEffect
	written bool
}

// Save asks where to write a file, and writes it.
func (d *fileDialogs) Save(name string, content func() ([]byte, error), revise Reviser) {
	b := &browser{fileDialogs: d, title: d.env.T("file.saveTitle"), verb: d.env.T("file.saveVerb"), name: name}
	b.extension = filepath.Ext(name)
	b.choose = func(path string) { saver{b, content, revise}.save(path, createsFile) }
	b.open()
}

func (s saver) save(path string, agreed SaveEffect) {
	e := s.env
	e.CloseDialog()
	write := func(context.Context) (saveResult, error) { return s.write(path, agreed) }
	job.RunToEnd(e.Jobs, write, func(result saveResult, err error) {
		name := i18n.Args{"name": baseName(result.path), "folder": baseName(filepath.Dir(result.path))}
		switch {
		case err != nil:
			s.reopen(result.path, err)
		case result.written:
			s.last = filepath.Dir(result.path)
			e.Notify(ui.Good, e.T("file.saved", name))
		case result.effect == entersFolder:
			s.reopenIn(result.path)
		case result.effect == DoesNotFit:
			s.show()
			s.problem = e.T("file.doesNotFit", name)
			e.Announce(s.problem)
		default:
			s.show()
			s.ask(result.effect, name, func() { s.save(result.path, result.effect) })
		}
	})
}

func (s saver) ask(effect SaveEffect, name i18n.Args, agree func()) {
	e, cancel := s.env, s.env.T("common.cancel")
	replace := func(text string) { e.ConfirmErase(e.T("file.replaceTitle"), text, cancel, e.T("file.replace"), agree) }
	switch effect {
	case UpdatesGame:
		e.Confirm(e.T("file.updateTitle"), e.T("file.updateText", name), cancel, e.T("file.update"), agree)
	case AddsGame:
		e.Propose(e.T("file.addTitle"), e.T("file.addText", name), cancel, e.T("file.add"), agree)
	case ReplacesOtherGame:
		replace(e.T("file.replaceGameText", name))
	case ReplacesUnreadable:
		replace(e.T("file.replaceUnreadableText", name))
	default:
		replace(e.T("file.replaceText", name))
	}
}

// write looks at the file anew, as it may have changed while the question was open.
func (s saver) write(path string, agreed SaveEffect) (saveResult, error) {
	if found, err := entryAt(path); err == nil && found.isFolder {
		return saveResult{path: path, effect: entersFolder}, nil
	}
	if !strings.EqualFold(filepath.Ext(path), s.extension) {
		path += s.extension
	}
	revised, effect := s.plan(path)
	result := saveResult{path: path, effect: effect}
	if effect != createsFile && effect != agreed {
		return result, nil
	}
	if folder := filepath.Dir(path); s.folders.offers(folder) {
		if err := os.Mkdir(folder, 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
			return result, err
		}
	}
	data := revised
	if data == nil {
		content, err := s.content()
		if err != nil {
			return result, err
		}
		data = content
	}
	if err := atomicfile.Write(path, data, 0o644); err != nil {
		return result, err
	}
	s.recent.add(path)
	result.written = true
	return result, nil
}

func (s saver) plan(path string) (revised []byte, effect SaveEffect) {
	if _, err := os.Lstat(path); err != nil {
		return nil, createsFile
	}
	if s.revise == nil {
		return nil, replacesFile
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largestRevised {
		return nil, ReplacesUnreadable
	}
	existing, err := os.ReadFile(path)
	if err != nil {
		return nil, ReplacesUnreadable
	}
	return s.revise(existing)
}
