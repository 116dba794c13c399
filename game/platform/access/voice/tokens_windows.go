package voice

import (
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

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
