package tablebase

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

func freeDisk(dir string) (bytes int64, ok bool) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return int64(disk.Bavail * uint64(disk.Bsize)), err == nil
}

func freeMemory() (bytes int64, ok bool) {
	info, _ := os.ReadFile("/proc/meminfo")
	_, rest, _ := strings.Cut(string(info), "MemAvailable:")
	var kilobytes int64
	_, err := fmt.Sscan(rest, &kilobytes)
	return kilobytes << 10, err == nil
}
