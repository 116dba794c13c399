package voice

import (
	"context"
	"errors"
	"fmt"
	"html"
	"strconv"
	"strings"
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
	path := findToken(registry.LOCAL_MACHINE, oneCoreVoices, id)
	if path != "" && findToken(registry.LOCAL_MACHINE, classicVoices, id) == "" {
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

// The voices that are installed have a key each, a token, under these keys of
// HKEY_LOCAL_MACHINE. SAPI looks only under the first by itself, but can speak
// with those under the second, where Windows puts the voices of language packs.
const (
	classicVoices = `SOFTWARE\Microsoft\Speech\Voices\Tokens`
	oneCoreVoices = `SOFTWARE\Microsoft\Speech_OneCore\Voices\Tokens`
)

// languageID is Windows's number for a language in a region. 0 is none.
type languageID uint16

func languageIDOf(tag string) languageID {
	name, err := windows.UTF16PtrFromString(tag)
	if err != nil {
		return 0
	}
	id, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("LocaleNameToLCID").Call(uintptr(unsafe.Pointer(name)), 0)
	return languageID(id)
}

func (id languageID) withoutRegion() languageID { return id & 0x3FF }

// findToken returns the path of the first token under a key whose voice speaks
// a language, in any region, or "".
func findToken(root registry.Key, tokens string, language languageID) string {
	key, err := registry.OpenKey(root, tokens, registry.ENUMERATE_SUB_KEYS)
	if err != nil {
		return ""
	}
	defer key.Close()
	names, _ := key.ReadSubKeyNames(0) // Those that could be read will do.
	for _, name := range names {
		if token := tokens + `\` + name; languageOfToken(root, token).withoutRegion() == language.withoutRegion() {
			return token
		}
	}
	return ""
}

// languageOfToken reads an attribute such as "409;9", whose first number is
// the voice's own language.
func languageOfToken(root registry.Key, token string) languageID {
	key, err := registry.OpenKey(root, token+`\Attributes`, registry.QUERY_VALUE)
	if err != nil {
		return 0
	}
	defer key.Close()
	list, _, _ := key.GetStringValue("Language")
	first, _, _ := strings.Cut(list, ";")
	id, _ := strconv.ParseUint(first, 16, 16)
	return languageID(id)
}
