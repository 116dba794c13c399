package desktop

import (
	"os"
	"runtime"
	"strings"
	"unsafe"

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

// EndBusyCursor is for a process that opens no window. Windows shows a busy
// cursor for seconds, or until a new process has taken its first message.
func EndBusyCursor() {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	const thisThread, wmNull = 0, 0
	user32 := windows.NewLazySystemDLL("user32.dll")
	if posted, _, _ := user32.NewProc("PostMessageW").Call(thisThread, wmNull, 0, 0); uint32(posted) != 0 {
		var message [8]uint64 // room for a MSG
		_, _, _ = user32.NewProc("GetMessageW").Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0)
	}
}
