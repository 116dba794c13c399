package tablebase

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func freeDisk(dir string) (bytes int64, ok bool) {
	name, err := windows.UTF16PtrFromString(dir)
	if err != nil {
		return 0, false
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return int64(free), err == nil
}

// memoryStatus is the system's MEMORYSTATUSEX.
type memoryStatus struct {
	length, _    uint32
	_, available uint64
	_            [5]uint64
}

func freeMemory() (bytes int64, ok bool) {
	status := memoryStatus{length: uint32(unsafe.Sizeof(memoryStatus{}))}
	done, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GlobalMemoryStatusEx").Call(uintptr(unsafe.Pointer(&status)))
	return int64(status.available), done != 0
}
