package desktop

import (
	"strings"
	"testing"

	"minemill/i18n"
)

func TestAdviceIsForTheSystemThatGetsIt(t *testing.T) {
	for _, language := range i18n.Languages() {
		text := i18n.Load(language)
		for system, words := range map[string][]string{
			"linux": {"speech-dispatcher", "libgl1"}, "windows": {"Windows", "DirectX"}, "darwin": {"Mac", "macOS"},
		} {
			voice, graphics := VoiceAdvice(text, system), GraphicsAdvice(text, system)
			if !strings.Contains(voice, words[0]) || !strings.Contains(graphics, words[1]) {
				t.Errorf("%s in %s: got %q and %q", system, language, voice, graphics)
			}
		}
	}
}
