// Package i18n holds Minemill's texts and chooses their language. Each folder in
// messages is a language, and what a language lacks is given in English.
package i18n

import (
	"slices"

	"golang.org/x/text/language"
)

// Language is one of Minemill's languages, by its BCP 47 code.
type Language string

// The languages in which everything is written.
const (
	English   Language = "en"
	Danish    Language = "da"
	Norwegian Language = "nb"
)

// Languages returns every language, English first.
func Languages() []Language { return slices.Clone(embedded().languages) }

// Name returns what the language calls itself.
func (l Language) Name() string { return Load(l).Get("language.name") }

func (l Language) tag() language.Tag { return language.Make(string(l)) }

// System returns the language that best suits the system's.
func System() Language { return embedded().match(systemLocales()) }
