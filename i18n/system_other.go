//go:build !windows

package i18n

import "github.com/jeandeaual/go-locale"

// systemLocales returns the languages that the player reads, best first, or
// none if the system names none.
func systemLocales() []string {
	locales, _ := locale.GetLocales()
	return locales
}
