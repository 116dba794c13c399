// Package voice speaks through the system's own speech synthesiser: Speech
// Dispatcher, SAPI on Windows, or say on macOS. Text reaches each of them as
// data, never as a command or as markup.
package voice

import (
	"strings"
	"unicode"
)

// Voice is an open line to a synthesiser, for use from one thread.
type Voice interface {
	// Say puts text behind what is being said, and does not wait for it. The
	// language is a tag such as "da"; with no voice for it, the default speaks.
	Say(text, language string) error
	// Hush drops all that is being said or waiting.
	Hush() error
	// Close hushes the voice and lets go of it.
	Close()
}

// oneLine returns text as valid UTF-8 with no control characters.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, " "), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}
