package i18n

import "golang.org/x/sys/windows"

// systemLocales returns the languages in which Windows shows itself to the
// player, best first, or none if it names none. The regional format is another
// setting: it says how dates are written, and not what the player reads.
func systemLocales() []string {
	locales, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return locales
}
