package voice

import (
	"context"
	"errors"
	"fmt"
	"html"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// Flags of ISpVoice::Speak.
const (
	speakAsync = 1
	speakPurge = 2
	speakXML   = 8
)

// The places of methods in the tables of their interfaces.
const (
	methodRelease  = 2  // IUnknown
	methodSetID    = 15 // ISpObjectToken
	methodSetVoice = 18 // ISpVoice
	methodSpeak    = 20 // ISpVoice
)

// The classes, and their interfaces.
const (
	classVoice     = "{96749377-3391-11D2-9EE3-00C04F797396}"
	interfaceVoice = "{6C44DF74-72B9-4992-A1EC-EF996E0422D4}"
	classToken     = "{EF411752-3736-4CB4-9C8C-8EF4CCB58EFE}"
	interfaceToken = "{14056589-E16C-11D2-BB90-00C04F8EE6C0}"
)

// sapi speaks through an ISpVoice.
type sapi struct {
	voice    *comObject
	language string // that the voice was last set for
	markup   string // a format that puts text into that language
}

// Open makes a voice for the calling thread, to which the goroutine must be
// locked until Close.
func Open(context.Context) (Voice, error) {
	err := windows.CoInitializeEx(0, windows.COINIT_MULTITHREADED)
	if err != nil && !errors.Is(err, syscall.Errno(windows.S_FALSE)) {
		return nil, fmt.Errorf("start COM: %w", err)
	}
	voice, err := newObject(classVoice, interfaceVoice)
	if err != nil {
		windows.CoUninitialize()
		return nil, err
	}
	return &sapi{voice: voice, markup: "%s"}, nil
}

func (s *sapi) Say(text, language string) error {
	if language != s.language {
		s.setLanguage(language)
	}
	wide, err := windows.UTF16PtrFromString(fmt.Sprintf(s.markup, html.EscapeString(oneLine(text))))
	if err != nil {
		return err
	}
	return s.voice.call(methodSpeak, uintptr(unsafe.Pointer(wide)), speakAsync|speakXML, 0)
}

// setLanguage leaves the choice of a voice to SAPI, which keeps the player's own
// if it fits, unless only a OneCore voice has the language.
func (s *sapi) setLanguage(language string) {
	s.language, s.markup = language, "%s"
	_ = s.voice.call(methodSetVoice, 0) // Back to the default; if that fails, so will speaking.
	id := languageIDOf(language)
	if id == 0 {
		return
	}
	if path := findToken(registry.LOCAL_MACHINE, oneCoreVoices, id); path != "" && findToken(registry.LOCAL_MACHINE, classicVoices, id) == "" {
		if s.setVoice(`HKEY_LOCAL_MACHINE\`+path) == nil {
			return
		}
	}
	s.markup = fmt.Sprintf(`<lang langid="%x">%%s</lang>`, id)
}

func (s *sapi) setVoice(path string) error {
	token, err := openToken(path)
	if err != nil {
		return err
	}
	defer token.release()
	return s.voice.call(methodSetVoice, uintptr(unsafe.Pointer(token)))
}

func (s *sapi) Hush() error { return s.voice.call(methodSpeak, 0, speakAsync|speakPurge, 0) }

func (s *sapi) Close() {
	_ = s.Hush() // Releasing the voice ends its speech too.
	s.voice.release()
	windows.CoUninitialize()
}

// openToken returns the ISpObjectToken of a key in the registry.
func openToken(path string) (*comObject, error) {
	id, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	token, err := newObject(classToken, interfaceToken)
	if err != nil {
		return nil, err
	}
	if err := token.call(methodSetID, 0, uintptr(unsafe.Pointer(id)), 0); err != nil {
		token.release()
		return nil, err
	}
	return token, nil
}

// comObject is the start of any COM object.
type comObject struct{ methods *[methodSpeak + 1]uintptr }

func newObject(class, iface string) (object *comObject, err error) {
	classID, classErr := windows.GUIDFromString(class)
	interfaceID, interfaceErr := windows.GUIDFromString(iface)
	if err := errors.Join(classErr, interfaceErr); err != nil {
		return nil, err
	}
	result, _, _ := windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance").Call(
		uintptr(unsafe.Pointer(&classID)), 0, windows.CLSCTX_INPROC_SERVER,
		uintptr(unsafe.Pointer(&interfaceID)), uintptr(unsafe.Pointer(&object)))
	return object, failure(result)
}

//go:uintptrescapes
func (o *comObject) call(method int, args ...uintptr) error {
	result, _, _ := syscall.SyscallN(o.methods[method], append([]uintptr{uintptr(unsafe.Pointer(o))}, args...)...)
	return failure(result)
}

func (o *comObject) release() { _ = o.call(methodRelease) }

func failure(result uintptr) error {
	if int32(result) < 0 {
		return fmt.Errorf("SAPI: error %#x", uint32(result))
	}
	return nil
}
