package tablebase

import "golang.org/x/sys/unix"

func freeDisk(dir string) (bytes int64, ok bool) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return int64(disk.Bavail * uint64(disk.Bsize)), err == nil
}

// freeMemory returns all the memory there is, since macOS frees it on demand.
func freeMemory() (bytes int64, ok bool) {
	size, err := unix.SysctlUint64("hw.memsize")
	return int64(size), err == nil
}
