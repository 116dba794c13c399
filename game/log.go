package game

import (
	"os"
	"path/filepath"
)

// maxLogSize is the size at which a log is put aside for a new one.
const maxLogSize = 256 << 10

// logFile is the path of the log of errors that the player is not stopped for.
// It is opened for each line, so a run with no errors makes no file, and two
// windows can share it.
type logFile string

func (l logFile) Write(line []byte) (int, error) {
	path := string(l)
	if info, err := os.Stat(path); err == nil && info.Size() >= maxLogSize {
		_ = os.Rename(path, path+".old") // Another window may have been first.
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return 0, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return file.Write(line)
}
