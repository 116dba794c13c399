package shell

import (
	"encoding/json"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"minemill/game/atomicfile"
)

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
