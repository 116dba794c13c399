package tablebase

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
)

// Beside the tables, the directory has these files.
const (
	partName = "table.part" // the table being written
	lockName = "lock"       // held by whoever changes the directory
)

// ErrBusy reports that another program is solving into the directory.
var ErrBusy = errors.New("the tables are already being solved")

// Dir returns the place of the tables in the user's cache directory.
func Dir() string { return DirIn(filepath.Join(xdg.CacheHome, "minemill")) }

// DirIn returns the place of the tables in the program's cache directory.
func DirIn(cache string) string { return filepath.Join(cache, "morris-tables") }

func lock(dir string) (*flock.Flock, error) {
	l := flock.New(filepath.Join(dir, lockName))
	locked, err := l.TryLock()
	if err == nil && !locked {
		return nil, ErrBusy
	}
	return l, err
}

// Delete removes the tables in dir, unless they are being solved.
func Delete(dir string) error {
	l, err := lock(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	// Windows does not remove an open file.
	if err := l.Unlock(); err != nil {
		return err
	}
	return os.RemoveAll(dir)
}
