//go:build !linux && !darwin && !windows

package tablebase

func freeDisk(string) (bytes int64, ok bool) { return 0, false }

func freeMemory() (bytes int64, ok bool) { return 0, false }
