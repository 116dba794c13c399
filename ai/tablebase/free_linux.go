package tablebase

import (
	"fmt"
	"os"
	"strings"
)

func freeMemory() (bytes int64, ok bool) {
	info, _ := os.ReadFile("/proc/meminfo")
	_, rest, _ := strings.Cut(string(info), "MemAvailable:")
	var kilobytes int64
	_, err := fmt.Sscan(rest, &kilobytes)
	return kilobytes << 10, err == nil
}
