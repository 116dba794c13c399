package shell

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
	"unicode"

	"github.com/adrg/xdg"

	"minemill/game/atomicfile"
	"minemill/i18n"
)

// Folders are the places that the dialogs offer.
type Folders struct{ Documents, Downloads, Home string }

// UserFolders returns the player's own.
func UserFolders() Folders {
	return Folders{Documents: xdg.UserDirs.Documents, Downloads: xdg.UserDirs.Download, Home: xdg.Home}
}

// offers reports whether a folder is one that is offered even before it exists.
func (f Folders) offers(folder string) bool { return folder == f.Documents || folder == f.Downloads }

// resolve returns the path that a typed name means in a folder. A pasted path
// may be in quotes, as Windows copies it.
func (f Folders) resolve(folder, typed string) string {
	typed = strings.Trim(strings.TrimSpace(typed), `"`)
	if rest, ok := strings.CutPrefix(filepath.ToSlash(typed)+"/", "~/"); ok {
		return filepath.Join(f.Home, rest)
	}
	if filepath.IsAbs(typed) {
		return filepath.Clean(typed)
	}
	return filepath.Join(folder, typed)
}

// entry is a file or a folder in a list.
type entry struct {
	path     string
	isFolder bool
	changed  time.Time
}

func entryAt(path string) (entry, error) {
	info, err := os.Stat(path)
	if err != nil {
		return entry{}, err
	}
	return entry{path, info.IsDir(), info.ModTime()}, nil
}

// entriesAt leaves out what is gone, such as the target of a link.
func entriesAt(paths []string) (entries []entry) {
	for _, path := range paths {
		if e, err := entryAt(path); err == nil {
			entries = append(entries, e)
		}
	}
	return entries
}

// list returns what a folder holds that is not hidden: folders by name, and then
// files from the newest. At the top of a drive the other drives are its folders too.
func list(folder string) ([]entry, error) {
	found, err := os.ReadDir(folder)
	var paths []string
	if filepath.Dir(folder) == folder {
		paths = slices.DeleteFunc(drives(), func(drive string) bool { return drive == folder })
	}
	for _, f := range found {
		if !strings.HasPrefix(f.Name(), ".") && !isMarkedHidden(f) {
			paths = append(paths, filepath.Join(folder, f.Name()))
		}
	}
	entries := entriesAt(paths)
	slices.SortFunc(entries, func(a, b entry) int {
		byName := cmp.Compare(strings.ToLower(a.path), strings.ToLower(b.path))
		switch {
		case a.isFolder && b.isFolder:
			return byName
		case a.isFolder:
			return -1
		case b.isFolder:
			return 1
		}
		return cmp.Or(b.changed.Compare(a.changed), byName)
	})
	return entries, err
}

// baseName returns the last part of a path, fit to be shown and spoken.
func baseName(path string) string {
	if filepath.Dir(path) == path {
		return printable(path)
	}
	return printable(filepath.Base(path))
}

// printable replaces what would break a line or reverse it. A file's name may hold anything.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r == unicode.ReplacementChar || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return '?'
		}
		return r
	}, text)
}

const mostRecent = 12

// recent is the path of the file that lists the files last opened or saved,
// newest first. The list is a convenience, so its faults are only logged.
type recent string

func (r recent) read() (paths []string) {
	data, err := os.ReadFile(string(r))
	if err == nil {
		err = json.Unmarshal(data, &paths)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		slog.Warn("cannot read the list of recent files", "error", err)
	}
	return paths
}

func (r recent) add(path string) {
	paths := slices.Insert(slices.DeleteFunc(r.read(), func(p string) bool { return p == path }), 0, path)
	data, err := json.Marshal(paths[:min(len(paths), mostRecent)])
	err = errors.Join(err, os.MkdirAll(filepath.Dir(string(r)), 0o700))
	if err == nil {
		err = atomicfile.Write(string(r), data, 0o600)
	}
	if err != nil {
		slog.Warn("cannot save the list of recent files", "error", err)
	}
}

// Cause says in the player's language why a file could not be read or written.
// For a rare cause it passes on the system's own words.
func Cause(e *Env, err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return e.T("file.missing")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return e.T("file.forbidden")
	case errors.Is(err, syscall.EISDIR):
		return e.T("file.isFolder")
	case errors.Is(err, errDiskFull):
		return e.T("file.diskFull")
	case errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		return e.T("store.overQuota")
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return e.T("file.otherCause", i18n.Args{"cause": printable(err.Error())})
}
