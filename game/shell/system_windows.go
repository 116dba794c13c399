package shell

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

const errDiskFull = windows.ERROR_DISK_FULL

func drives() (roots []string) {
	// With no answer there are no other drives to offer.
	present, _ := windows.GetLogicalDrives()
	for letter := 'A'; letter <= 'Z'; letter++ {
		if present>>(letter-'A')&1 != 0 {
			roots = append(roots, string(letter)+`:\`)
		}
	}
	return roots
}

// isMarkedHidden goes by a junction itself, not by its target. Those that Windows
// keeps for old programs, such as My Music, are hidden and do not open.
func isMarkedHidden(file fs.DirEntry) bool {
	info, err := file.Info()
	if err != nil {
		return false
	}
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&windows.FILE_ATTRIBUTE_HIDDEN != 0
}
