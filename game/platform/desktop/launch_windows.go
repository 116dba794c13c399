package desktop

import (
	"os"

	"golang.org/x/sys/windows"
)

// Launched reports whether the program was started from the desktop, so that
// nobody reads its standard error. On Windows there is then no such stream.
func Launched() bool {
	kind, err := windows.GetFileType(windows.Handle(os.Stderr.Fd()))
	return err != nil || kind == windows.FILE_TYPE_UNKNOWN
}
