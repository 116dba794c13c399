package desktop

import (
	"context"
	"fmt"

	"github.com/ebitengine/purego"
)

// inhibitScreenSaver takes a power assertion, as IOPMLib.h describes.
func inhibitScreenSaver(_ context.Context, reason string) (release func(), err error) {
	const levelOn, utf8 = 255, 0x08000100
	// IOKit is linked with Core Foundation, so it gives the functions of both.
	ioKit, err := purego.Dlopen("/System/Library/Frameworks/IOKit.framework/IOKit", purego.RTLD_LAZY)
	if err != nil {
		return nil, err
	}
	var (
		newString        func(allocator uintptr, text string, encoding uint32) uintptr
		releaseString    func(uintptr)
		createAssertion  func(kind uintptr, level uint32, name uintptr, id *uint32) int32
		releaseAssertion func(id uint32) int32
	)
	for name, function := range map[string]any{
		"CFStringCreateWithCString": &newString, "CFRelease": &releaseString,
		"IOPMAssertionCreateWithName": &createAssertion, "IOPMAssertionRelease": &releaseAssertion,
	} {
		address, err := purego.Dlsym(ioKit, name)
		if err != nil {
			return nil, err
		}
		purego.RegisterFunc(function, address)
	}
	kind, name := newString(0, "PreventUserIdleDisplaySleep", utf8), newString(0, reason, utf8)
	defer releaseString(kind)
	defer releaseString(name)
	var id uint32
	if status := createAssertion(kind, levelOn, name, &id); status != 0 {
		return nil, fmt.Errorf("IOPMAssertionCreateWithName gave %#x", uint32(status))
	}
	return func() { releaseAssertion(id) }, nil
}
