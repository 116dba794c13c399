package desktop

import (
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// Alert shows an error in a message box, and waits for it to be closed.
func Alert(title, text string) error {
	wide := func(s string) *uint16 { return windows.StringToUTF16Ptr(strings.ReplaceAll(s, "\x00", " ")) }
	_, err := windows.MessageBox(0, wide(text), wide(title), windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	return err
}

// Launched reports whether the program was started from the desktop, so that
// nobody reads its standard error. On Windows there is then no such stream.
func Launched() bool {
	kind, err := windows.GetFileType(windows.Handle(os.Stderr.Fd()))
	return err != nil || kind == windows.FILE_TYPE_UNKNOWN
}
