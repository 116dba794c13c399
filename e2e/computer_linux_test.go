package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"minemill/i18n"
	"minemill/internal/desktoptest"
)

// seed fixes the mines and the computer's choices in every test.
const seed = "7"

// computer is a player's machine: a desktop with accessibility on, where the
// program can be started again and again over the same files.
type computer struct {
	t       testing.TB
	desktop *desktoptest.Desktop
	reader  *desktoptest.Reader
	flags   []string // for every start of the window
	text    *i18n.Catalog
}

func newComputer(t testing.TB, language i18n.Language) *computer {
	desktoptest.Must(t, suite.display)
	c := &computer{t: t, desktop: desktoptest.ForTest(t), text: i18n.Load(language)}
	c.flags = []string{"--lang", string(language), "--seed", seed}
	c.must(c.desktop.StartAccessibility())
	var err error
	c.reader, err = c.desktop.NewReader()
	c.must(err)
	return c
}

// languagesIn returns the languages of a flag's value: codes with commas between, or "all".
func languagesIn(t *testing.T, list string) (languages []i18n.Language) {
	if list == "all" {
		return i18n.Languages()
	}
	for code := range strings.SplitSeq(list, ",") {
		if !slices.Contains(i18n.Languages(), i18n.Language(code)) {
			t.Fatalf("%q is none of %q", code, i18n.Languages())
		}
		languages = append(languages, i18n.Language(code))
	}
	return languages
}

func (c *computer) must(err error) {
	c.t.Helper()
	desktoptest.Must(c.t, err)
}

// configure writes the settings file.
func (c *computer) configure(lines ...string) {
	_, err := c.desktop.WriteFile("config/minemill/settings.toml", strings.Join(lines, "\n")+"\n")
	c.must(err)
}

// command runs one of the program's commands, and returns what it prints.
func (c *computer) command(args ...string) string {
	c.t.Helper()
	path, err := suite.plain()
	c.must(err)
	out, err := c.desktop.Output(path, args...)
	c.must(err)
	return out
}

// stored is what the export command prints.
type stored struct {
	Mines struct {
		Current string
		Records []minesRecord
	}
	Morris struct {
		Current string
		Records []morrisRecord
	}
}

type minesRecord struct {
	Size        string
	Played, Won int
}

type morrisRecord struct {
	Opponent         string
	Won, Drawn, Lost int
}

func (c *computer) export() (s stored) {
	c.t.Helper()
	c.must(json.Unmarshal([]byte(c.command("export")), &s))
	return s
}
