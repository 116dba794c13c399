package voice

import (
	"runtime"
	"testing"

	"golang.org/x/sys/windows/registry"
)

func TestAVoiceIsFoundByItsLanguageAndSAPITakesItsToken(t *testing.T) {
	const tokens = `Software\MinemillTestVoices`
	create := func(path string) registry.Key {
		key, _, err := registry.CreateKey(registry.CURRENT_USER, path, registry.ALL_ACCESS)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() {
			key.Close()
			_ = registry.DeleteKey(registry.CURRENT_USER, path)
		})
		return key
	}
	create(tokens)
	for name, language := range map[string]string{"Helle": "406", "George": "809;9", "Broken": "none"} {
		create(tokens + `\` + name)
		if err := create(tokens+`\`+name+`\Attributes`).SetStringValue("Language", language); err != nil {
			t.Fatal(err)
		}
	}
	for tag, want := range map[string]string{"da": tokens + `\Helle`, "en": tokens + `\George`, "nb": ""} {
		if got := findToken(registry.CURRENT_USER, tokens, languageIDOf(tag)); got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}

	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	v, err := Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer v.Close()
	token, err := openToken(`HKEY_CURRENT_USER\` + tokens + `\Helle`)
	if err != nil {
		t.Fatal(err)
	}
	token.release()
	if _, err := openToken(`HKEY_CURRENT_USER\` + tokens + `\Nobody`); err == nil {
		t.Error("a token that is not there was opened")
	}
}
