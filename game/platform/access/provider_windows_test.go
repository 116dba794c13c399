package access

import (
	"runtime"
	"syscall"
	"testing"
	"unsafe"

	"golang.org/x/sys/windows"
)

func TestAFullScreenWindowHasTheWindowPattern(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	patternOf := func(style uintptr) (pattern *windowPattern) {
		class := windows.StringToUTF16Ptr("STATIC")
		window, _, err := user32.NewProc("CreateWindowExW").Call(0, uintptr(unsafe.Pointer(class)), 0, style, 0, 0, 9, 9, 0, 0, 0, 0)
		if window == 0 {
			t.Fatal(err)
		}
		p := newProvider(windows.HWND(window), nil)
		_, _, _ = syscall.SyscallN(p.methods.patternProvider, 0, windowPatternID, uintptr(unsafe.Pointer(&pattern)))
		return pattern
	}
	if patternOf(0) != nil {
		t.Error("an ordinary window's own pattern is replaced")
	}
	for style, want := range map[uintptr]int32{wsPopup: visualStateNormal, wsPopup | wsMinimise: visualStateMinimised} {
		pattern := patternOf(style)
		if pattern == nil {
			t.Fatal("there is no pattern")
		}
		var (
			asked *windowPattern
			state = int32(-1)
		)
		_, _, _ = syscall.SyscallN(pattern.methods.queryInterface, 0, uintptr(unsafe.Pointer(&windowProviderID)), uintptr(unsafe.Pointer(&asked)))
		_, _, _ = syscall.SyscallN(pattern.methods.visualState, 0, uintptr(unsafe.Pointer(&state)))
		if asked != pattern || state != want {
			t.Errorf("style %#x: the interface is %p of %p, and the state %d", style, asked, pattern, state)
		}
	}
}
