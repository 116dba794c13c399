package shell

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/adrg/xdg"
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
		if !strings.HasPrefix(f.Name(), ".") {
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
