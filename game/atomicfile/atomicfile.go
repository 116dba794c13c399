// Package atomicfile writes files so that a kill or a power cut leaves either
// the old file or the new one.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// DraftMark follows the name of a file in the name of its unfinished successor.
const DraftMark = ".draft"

// Write makes path hold data. A file that is there keeps its mode, and a
// symbolic link keeps pointing where it did.
func Write(path string, data []byte, mode fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
	}
	draft := path + DraftMark + rand.Text()[:8]
	defer os.Remove(draft)
	if err := os.WriteFile(draft, data, mode); err != nil {
		return err
	}
	return Promote(draft, path)
}

// Promote gives a finished draft its real name, and sees that both its bytes
// and the name have reached the disk.
func Promote(draft, path string) error {
	file, err := os.OpenFile(draft, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	// On Windows a virus scanner may have either file open for a moment.
	if err := robustio.Rename(draft, path); err != nil {
		return err
	}
	// Windows and some file systems cannot sync a directory, and need not.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
	return nil
}

// AsideName returns a name that nothing has, for setting a damaged file aside.
func AsideName(path string) string {
	base := path + ".damaged-" + time.Now().Format("20060102-150405")
	aside := base
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			return aside
		}
		aside = fmt.Sprintf("%s-%d", base, n)
	}
}
