//go:build linux || darwin

package tablebase

import "golang.org/x/sys/unix"

func freeDisk(dir string) (bytes int64, ok bool) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return int64(disk.Bavail * uint64(disk.Bsize)), err == nil
}
