package desktop

import (
	"context"
	"fmt"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32           = windows.NewLazySystemDLL("kernel32.dll")
	powerCreateRequest = kernel32.NewProc("PowerCreateRequest")
	powerSetRequest    = kernel32.NewProc("PowerSetRequest")
	powerClearRequest  = kernel32.NewProc("PowerClearRequest")
)

// reasonContext is a REASON_CONTEXT with a simple string.
type reasonContext struct {
	version, flags uint32
	text           *uint16
	_              [2]uintptr
}

// inhibitScreenSaver makes a power request. SetThreadExecutionState would keep
// the display on, but is not promised to stop the screen saver.
func inhibitScreenSaver(_ context.Context, reason string) (release func(), err error) {
	const simpleString, displayRequired, systemRequired = 1, 0, 1
	why := reasonContext{flags: simpleString, text: windows.StringToUTF16Ptr(reason)}
	request, _, err := powerCreateRequest.Call(uintptr(unsafe.Pointer(&why)))
	if windows.Handle(request) == windows.InvalidHandle {
		return nil, fmt.Errorf("PowerCreateRequest: %w", err)
	}
	needs := []uintptr{displayRequired, systemRequired}
	release = func() {
		for _, need := range needs {
			_, _, _ = powerClearRequest.Call(request, need)
		}
		_ = windows.CloseHandle(windows.Handle(request))
	}
	for _, need := range needs {
		if set, _, err := powerSetRequest.Call(request, need); uint32(set) == 0 {
			release()
			return nil, fmt.Errorf("PowerSetRequest: %w", err)
		}
	}
	return release, nil
}
