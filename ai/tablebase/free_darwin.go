package tablebase

import "golang.org/x/sys/unix"

// freeMemory returns all the memory there is, since macOS frees it on demand.
func freeMemory() (bytes int64, ok bool) {
	size, err := unix.SysctlUint64("hw.memsize")
	return int64(size), err == nil
}
