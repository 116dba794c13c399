package i18n

import (
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
)

func byID(l Language) map[string]*goi18n.Message {
	all := map[string]*goi18n.Message{}
	for _, message := range embedded().messages(l) {
		all[message.ID] = message
	}
	return all
}

func TestEveryLanguageHasTheSameMessagesAndPlaceholders(t *testing.T) {
	placeholders := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	english := byID(English)
	for _, l := range Languages() {
		theirs := byID(l)
		hasSingular := plural.Cardinal.MatchPlural(l.tag(), 1, 0, 0, 0, 0) == plural.One
		for id, want := range english {
			switch got := theirs[id]; {
			case got == nil || got.Other == "":
				t.Errorf("%s lacks %s", l, id)
			case hasSingular && (got.One == "") != (want.One == ""):
				t.Errorf("%s: %s differs from English in having a singular", l, id)
			case !slices.Equal(placeholders(got.Other), placeholders(want.Other)):
				t.Errorf("%s: %s has %v, English has %v", l, id, placeholders(got.Other), placeholders(want.Other))
			}
		}
		for id := range theirs {
			if english[id] == nil {
				t.Errorf("%s has %s, which English lacks", l, id)
			}
		}
	}
}

// A string in the source that starts with the name of a catalogue's section and
// a dot is a message's id.
func TestNoMessageIsMissingOrUnused(t *testing.T) {
	english, sections := byID(English), map[string]bool{}
	for id := range english {
		section, _, _ := strings.Cut(id, ".")
		sections[section] = true
	}
	looksLikeID := regexp.MustCompile(`^(\w+)(\.\w+)+$`)
	unused := maps.Clone(english)
	for literal, path := range literals(t, ".", "../game") {
		delete(unused, literal)
		isFile := slices.Contains([]string{".toml", ".json", ".db"}, filepath.Ext(literal))
		if m := looksLikeID.FindStringSubmatch(literal); m != nil && sections[m[1]] && english[literal] == nil && !isFile {
			t.Errorf("%s uses %s, which no catalogue has", path, literal)
		}
	}
	for id := range unused {
		t.Errorf("nothing uses %s", id)
	}
}

// literals returns the strings in the program's source, each with a file that has it.
func literals(t *testing.T, roots ...string) map[string]string {
	found := map[string]string{}
	visit := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			if literal, err := strconv.Unquote(text); kind == token.STRING && err == nil {
				found[literal] = path
			}
		}
		return err
	}
	for _, root := range roots {
		if err := filepath.WalkDir(root, visit); err != nil {
			t.Fatal(err)
		}
	}
	return found
}

func TestTheSystemsLocalesPickALanguage(t *testing.T) {
	for locales, want := range map[string]Language{
		"": English, "C": English, "sv-SE": English, "en-GB da-DK": English,
		"da-DK": Danish, "da_DK.UTF-8": Danish, "sv-SE da en": Danish,
		"nb-NO": Norwegian, "nn-NO": Norwegian, "no": Norwegian,
		"de-DE": "de", "de-AT": "de", "de_CH.UTF-8": "de", "de-LU en": "de", "de-DE@euro": "de", "gsw-CH": "de", "fr-CH de-CH": "de",
	} {
		if got := embedded().match(strings.Fields(locales)); got != want {
			t.Errorf("%q: got %s, want %s", locales, got, want)
		}
	}
}

// Polish stands in for a new language, since it has three forms for a count.
func TestALanguageNeedsOnlyItsMessageFiles(t *testing.T) {
	lib := newLibrary(fstest.MapFS{
		"messages/en/a.toml": {Data: []byte(`back = "Back"
			quit = "Quit"
			mines = { one = "{n} mine", other = "{n} mines" }
			flags = { one = "{n} flag", other = "{n} flags" }`)},
		"messages/pl/a.toml": {Data: []byte(`back = "[back]"
			mines = { one = "{n} [one]", few = "{n} [few]", many = "{n} [many]", other = "{n} [other]" }`)},
	})
	c := lib.load(lib.match([]string{"de-DE", "pl-PL"}))
	got := []string{
		c.Get("back"), c.Get("quit"), c.Count("mines", 1), c.Count("mines", 22), c.Count("mines", 5),
		c.Count("flags", 1), c.Count("flags", 22), c.Decimal(1.5, 2),
	}
	want := []string{"[back]", "Quit", "1 [one]", "22 [few]", "5 [many]", "1 flag", "22 flags", "1,50"}
	if !slices.Equal(got, want) || !slices.Equal(lib.languages, []Language{English, "pl"}) {
		t.Errorf("%v give %q, want %q", lib.languages, got, want)
	}
}

func TestALanguageWithNoPluralRulesCountsAsEnglishDoes(t *testing.T) {
	lib := newLibrary(fstest.MapFS{
		"messages/README.md":  {},
		"messages/en/a.toml":  {Data: []byte(`quit = "Quit"`)},
		"messages/fkv/a.toml": {Data: []byte(`mines = { one = "{n} [one]", other = "{n} [other]" }`)},
	})
	c := lib.load("fkv")
	got, want := []string{c.Get("quit"), c.Count("mines", 1), c.Count("mines", 5)}, []string{"Quit", "1 [one]", "5 [other]"}
	if !slices.Equal(got, want) || !slices.Equal(lib.languages, []Language{English, "fkv"}) {
		t.Errorf("%v give %q, want %q", lib.languages, got, want)
	}
}

// The screens pick a month or a day from these lists by its number.
func TestEveryLanguageHasItsOwnNameAndWholeLists(t *testing.T) {
	for _, l := range Languages() {
		if l != English && l.Name() == English.Name() {
			t.Errorf("%s lacks language.name", l)
		}
		for id, want := range map[string]int{"format.months": 12, "daily.months": 12, "daily.weekdays": 7} {
			if got := len(strings.Fields(Load(l).Get(id))); got != want {
				t.Errorf("%s: %s has %d words, and needs %d", l, id, got, want)
			}
		}
	}
}

func TestNumbersAreWrittenAsTheLanguageWritesThem(t *testing.T) {
	for l, want := range map[Language]string{
		English:   "1234.50 0.00 10 12.3% 100% 0.05%",
		Danish:    "1234,50 0,00 10 12,3\u00a0% 100\u00a0% 0,05\u00a0%",
		Norwegian: "1234,50 0,00 10 12,3\u00a0% 100\u00a0% 0,05\u00a0%",
		"de":      "1234,50 0,00 10 12,3\u00a0% 100\u00a0% 0,05\u00a0%",
	} {
		c := Load(l)
		got := strings.Join([]string{
			c.Decimal(1234.5, 2), c.Decimal(0.004, 2), c.Decimal(9.96, 0),
			c.Percent(0.12345, 1), c.Percent(0.996, 0), c.Percent(0.00049, 2),
		}, " ")
		if got != want {
			t.Errorf("%s: got %q, want %q", l, got, want)
		}
	}
}

func TestKeysAreNamedAsOnTheLanguagesKeyboards(t *testing.T) {
	c := newLibrary(fstest.MapFS{
		"messages/en/a.toml": {Data: []byte(`keyCap = { ctrl = "Ctrl", shift = "Shift", end = "End" }`)},
		"messages/fr/a.toml": {Data: []byte(`keyCap = { shift = "Maj", end = "Fin" }`)},
	}).load("fr")
	for english, want := range map[string]string{"Ctrl+Shift+End": "Ctrl+Maj+Fin", "Shift++": "Maj++", "+": "+", "LT+A": "LT+A"} {
		if got := c.KeyCap(english); got != want {
			t.Errorf("%s: got %s, want %s", english, got, want)
		}
	}
}

func TestAValueWithBracesIsNotFilledAgain(t *testing.T) {
	if got := fill("{a} {b}", []Args{{"a": "{b}"}, {"b": 2}}); got != "{b} 2" {
		t.Errorf("got %q", got)
	}
}

func ExampleCatalog() {
	for _, l := range []Language{English, Danish, Norwegian} {
		c := Load(l)
		fmt.Println(c.Decimal(112.48, 2), c.List([]string{"a1", "d1", "g1"}), c.Count("format.seconds", 1), c.Count("format.seconds", 2))
	}
	// Output:
	// 112.48 a1, d1 and g1 1 second 2 seconds
	// 112,48 a1, d1 og g1 1 sekund 2 sekunder
	// 112,48 a1, d1 og g1 1 sekund 2 sekunder
}
