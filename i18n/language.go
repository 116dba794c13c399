// Package i18n holds Minemill's texts and chooses their language. Each folder in
// messages is a language, and what a language lacks is given in English.
package i18n

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Language is one of Minemill's languages, by its BCP 47 code.
type Language string

// Languages that the code names. Any other needs only its folder in messages.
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

//go:embed messages
var messages embed.FS

var embedded = sync.OnceValue(func() *library { return newLibrary(messages) })

// library is the message files of every language. A language is read when it is
// first asked for.
type library struct {
	files     fs.FS
	languages []Language
	catalogs  map[Language]func() *Catalog
}

func newLibrary(files fs.FS) *library {
	lib := &library{files: files, languages: []Language{English}, catalogs: map[Language]func() *Catalog{}}
	for _, file := range must(fs.Glob(files, "messages/*/*.toml")) {
		l := Language(path.Base(path.Dir(file)))
		lib.catalogs[l] = sync.OnceValue(func() *Catalog { return lib.read(l) })
		if !slices.Contains(lib.languages, l) {
			lib.languages = append(lib.languages, l)
		}
	}
	return lib
}

func (lib *library) load(l Language) *Catalog {
	if !slices.Contains(lib.languages, l) {
		l = English
	}
	return lib.catalogs[l]()
}

func (lib *library) read(l Language) *Catalog {
	bundle, all := goi18n.NewBundle(l.tag()), lib.messages(l)
	if err := bundle.AddMessages(l.tag(), all...); err != nil {
		// Unicode has no plural rules for the language, so it gets those of English.
		bundle = goi18n.NewBundle(language.English)
		bundle.MustAddMessages(language.English, all...)
	}
	c := &Catalog{language: l, localizer: goi18n.NewLocalizer(bundle, string(l)), numbers: message.NewPrinter(l.tag())}
	if l != English {
		c.fallback = lib.catalogs[English]
	}
	return c
}

func (lib *library) messages(l Language) (all []*goi18n.Message) {
	formats := map[string]goi18n.UnmarshalFunc{"toml": toml.Unmarshal}
	for _, name := range must(fs.Glob(lib.files, "messages/"+string(l)+"/*.toml")) {
		file, err := goi18n.ParseMessageFileBytes(must(fs.ReadFile(lib.files, name)), name, formats)
		if err != nil {
			panic("i18n: " + name + ": " + err.Error())
		}
		all = append(all, file.Messages...)
	}
	return all
}

// match returns the language for the first of the player's locales that one suits.
func (lib *library) match(locales []string) Language {
	var tags []language.Tag
	for _, l := range lib.languages {
		tags = append(tags, l.tag())
	}
	matcher := language.NewMatcher(tags)
	for _, locale := range locales {
		if _, index, confidence := matcher.Match(language.Make(locale)); confidence >= language.High {
			return lib.languages[index]
		}
	}
	return English
}

// must is for reading files that are part of the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic("i18n: " + err.Error())
	}
	return value
}
