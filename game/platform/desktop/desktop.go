// Package desktop is what the system around the window offers: the clipboard,
// message boxes, a screen that stays awake, and the knowledge of how the program was
// started. It needs no window, so it still works when there can be none.
package desktop

import (
	"minemill/i18n"
)

// VoiceAdvice says how to get a voice for Speak aloud on a system, which is
// named as runtime.GOOS has it.
func VoiceAdvice(text *i18n.Catalog, system string) string {
	switch system {
	case "windows":
		return text.Get("system.noVoice.windows")
	case "darwin":
		return text.Get("system.noVoice.macOS")
	}
	return text.Get("system.noVoice.linux")
}

// GraphicsAdvice says what to do when a system cannot draw the window.
func GraphicsAdvice(text *i18n.Catalog, system string) string {
	switch system {
	case "windows":
		return text.Get("system.noGraphics.windows")
	case "darwin":
		return text.Get("system.noGraphics.macOS")
	}
	return text.Get("system.noGraphics.linux")
}
