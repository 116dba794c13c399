//go:build !windows

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// Launched reports whether the program was started from the desktop, so that
// nobody reads its standard error.
func Launched() bool {
	if runtime.GOOS == "darwin" {
		const launchd = 1 // which starts what Finder and the Dock open
		return os.Getppid() == launchd
	}
	return isSessionLog(os.Stderr)
}

// isSessionLog reports whether a stream leads to where a graphical session puts
// what its programs print: systemd's journal, or ~/.xsession-errors.
func isSessionLog(stream *os.File) bool {
	info, err := stream.Stat()
	if err != nil || os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		return false
	}
	if id, ok := info.Sys().(*syscall.Stat_t); ok && os.Getenv("JOURNAL_STREAM") == fmt.Sprintf("%d:%d", id.Dev, id.Ino) {
		return true
	}
	log, err := os.Stat(filepath.Join(os.Getenv("HOME"), ".xsession-errors"))
	return err == nil && os.SameFile(info, log)
}
