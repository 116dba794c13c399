package voice

import (
	"context"
	"errors"
	"fmt"
	"html"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Flags of ISpVoice::Speak.
const (
	speakAsync = 1
	speakPurge = 2
	speakXML   = 8
)

// sapi is an ISpVoice.
type sapi struct{ object *spVoice }

type spVoice struct {
	methods *struct {
		_       [2]uintptr // QueryInterface, AddRef
		release uintptr
		_       [17]uintptr // ISpNotifySource, ISpEventSource, SetOutput to GetVoice
		speak   uintptr
	}
}

// Open makes a voice for the calling thread, to which the goroutine must be
// locked until Close.
func Open(context.Context) (Voice, error) {
	err := windows.CoInitializeEx(0, windows.COINIT_MULTITHREADED)
	if err != nil && !errors.Is(err, syscall.Errno(windows.S_FALSE)) {
		return nil, fmt.Errorf("start COM: %w", err)
	}
	class := windows.GUID{ // SpVoice
		Data1: 0x96749377, Data2: 0x3391, Data3: 0x11D2,
		Data4: [8]byte{0x9E, 0xE3, 0x00, 0xC0, 0x4F, 0x79, 0x73, 0x96},
	}
	iface := windows.GUID{ // ISpVoice
		Data1: 0x6C44DF74, Data2: 0x72B9, Data3: 0x4992,
		Data4: [8]byte{0xA1, 0xEC, 0xEF, 0x99, 0x6E, 0x04, 0x22, 0xD4},
	}
	s := new(sapi)
	result, _, _ := windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance").Call(
		uintptr(unsafe.Pointer(&class)), 0, windows.CLSCTX_INPROC_SERVER,
		uintptr(unsafe.Pointer(&iface)), uintptr(unsafe.Pointer(&s.object)))
	if err := failure(result); err != nil {
		windows.CoUninitialize()
		return nil, err
	}
	return s, nil
}

func (s *sapi) Say(text, language string) error {
	markup := html.EscapeString(oneLine(text))
	if id, ok := map[string]string{"en": "409", "da": "406", "nb": "414"}[language]; ok {
		markup = `<lang langid="` + id + `">` + markup + `</lang>`
	}
	wide, err := windows.UTF16PtrFromString(markup)
	if err != nil {
		return err
	}
	return s.speak(wide, speakAsync|speakXML)
}

func (s *sapi) Hush() error { return s.speak(nil, speakAsync|speakPurge) }

func (s *sapi) Close() {
	_ = s.Hush() // Releasing the voice ends its speech too.
	_, _, _ = syscall.SyscallN(s.object.methods.release, uintptr(unsafe.Pointer(s.object)))
	windows.CoUninitialize()
}

func (s *sapi) speak(text *uint16, flags uintptr) error {
	result, _, _ := syscall.SyscallN(s.object.methods.speak, uintptr(unsafe.Pointer(s.object)), uintptr(unsafe.Pointer(text)), flags, 0)
	return failure(result)
}

func failure(result uintptr) error {
	if int32(result) < 0 {
		return fmt.Errorf("SAPI: error %#x", uint32(result))
	}
	return nil
}
