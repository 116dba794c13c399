package store

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"minemill/internal/version"
)

// WriteCrashLog writes what was recovered from a panic, and the stack at that
// moment, to a new file in the state directory. It returns the file's path.
func WriteCrashLog(dirs Dirs, recovered any, stack []byte) (string, error) {
	now := time.Now()
	path := filepath.Join(dirs.State, "crash-"+now.Format("20060102-150405.000")+".log")
	log := fmt.Sprintf("Minemill %s (%s, %s/%s)\n%s\n\npanic: %v\n\n%s",
		version.Number, runtime.Version(), runtime.GOOS, runtime.GOARCH, now.Format(time.RFC3339), recovered, stack)
	if err := os.MkdirAll(dirs.State, 0o700); err != nil {
		return path, err
	}
	return path, os.WriteFile(path, []byte(log), 0o600)
}
