package store

import (
	"path/filepath"

	"github.com/adrg/xdg"
)

// Dirs are the directories that Minemill writes in. Each is made when it is
// first needed.
type Dirs struct {
	Config string // the settings
	Data   string // the records and the unfinished games
	State  string // crash logs
	Cache  string // whatever can be computed again
}

// UserDirs returns the player's own directories: a folder named minemill in
// each place that the XDG variables or the system's customs give.
func UserDirs() Dirs {
	xdg.Reload()
	return Dirs{
		Config: filepath.Join(xdg.ConfigHome, "minemill"),
		Data:   filepath.Join(xdg.DataHome, "minemill"),
		State:  filepath.Join(xdg.StateHome, "minemill"),
		Cache:  filepath.Join(xdg.CacheHome, "minemill"),
	}
}

// DirsIn returns directories that all lie under root.
func DirsIn(root string) Dirs {
	return Dirs{
		Config: filepath.Join(root, "config"),
		Data:   filepath.Join(root, "data"),
		State:  filepath.Join(root, "state"),
		Cache:  filepath.Join(root, "cache"),
	}
}

func (d Dirs) settings() string { return filepath.Join(d.Config, "settings.toml") }
