package shell

import "golang.org/x/sys/windows"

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
