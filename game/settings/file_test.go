package settings

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// toy is the section of a game.
type toy struct {
	Size string `toml:"toy_size" json:"toySize"`
}

var defaultToy = toy{"small"}

func (t toy) Valid() bool { return t.Size == "small" || t.Size == "large" }

func TestASectionsKeysStandBesideTheGeneralOnes(t *testing.T) {
	chosen, path := Default(defaultToy), fileWith(t, "")
	InSection(func(s *toy) { s.Size = "large" })(&chosen)
	mustSave(t, path, Default(defaultToy), chosen)
	if text := textOf(path); !strings.Contains(text, "\ntoy_size = 'large'\n") || strings.Contains(text, "[") {
		t.Errorf("the file is:\n%s", text)
	}
	text, err := json.Marshal(chosen)
	if err != nil || !strings.Contains(string(text), `"theme":"system","toySize":"large"`) {
		t.Errorf("got %s, %v", text, err)
	}
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustSave(t *testing.T, path string, before, after Settings) {
	t.Helper()
	if _, err := Save(path, before, after); err != nil {
		t.Fatal(err)
	}
}

func textOf(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func TestSettingsAsPeopleWriteThem(t *testing.T) {
	danish := func(s *Settings) { s.Language = "da" }
	for name, c := range map[string]struct {
		text string
		want func(*Settings)
		bad  []BadLine
	}{
		"empty":        {"", func(*Settings) {}, nil},
		"from Notepad": {"\ufefflanguage = \"da\"\r\nsound = false\r\n", func(s *Settings) { s.Language, s.Sound = "da", false }, nil},
		"in capitals": {"Theme = 'Dark'\ntoy_size = 'Large'", func(s *Settings) {
			s.Theme = DarkTheme
			*s = s.With(toy{"large"})
		}, nil},
		"out of range": {"interface_size = 900\nlong_press_ms = -1\nwindow_width = 0", func(s *Settings) {
			s.InterfaceSize, s.LongPressMs, s.WindowWidth = 200, 150, 360
		}, nil},
		"senseless": {
			"theme = 'pink'\nsound = 'no'\ntoy_size = 'vast'\nlanguage = 'da'\nlong_press_ms = [1]",
			danish, []BadLine{{1, "theme"}, {2, "sound"}, {3, "toy_size"}, {5, "long_press_ms"}},
		},
		"one word that is no TOML": {"language = \"da\"\nsound = False\n", danish, []BadLine{{2, "sound"}}},
		"an open quote":            {"# mine\ntheme = \"dark\nlanguage = 'da'", danish, []BadLine{{2, "theme"}}},
		"a key twice":              {"language = 'da'\n\nlanguage = 'nb'", danish, []BadLine{{3, "language"}}},
		"its only line":            {"language = da", func(*Settings) {}, []BadLine{{1, "language"}}},
	} {
		t.Run(name, func(t *testing.T) {
			path, want := fileWith(t, c.text), Default(defaultToy)
			c.want(&want)
			got, report := Load(path, defaultToy)
			if got != want || !slices.Equal(report.Bad, c.bad) || report.SetAside != "" {
				t.Errorf("got %+v, and %+v", got, report)
			}
			// Writing mends what was wrong, and changes nothing else.
			want.Theme = LightTheme
			mustSave(t, path, got, want)
			got, report = Load(path, defaultToy)
			if got != want || report.Bad != nil {
				t.Errorf("after saving: got %+v, and %+v", got, report)
			}
		})
	}
}

func TestUnknownKeysAndAnotherWindowsChangesSurvive(t *testing.T) {
	path := fileWith(t, "future = [1, 2]\n[plugin]\nname = 'Kept'\n")
	first, second := Default(defaultToy), Default(defaultToy)
	first.Language, second.Sound = "nb", false
	mustSave(t, path, Default(defaultToy), first)
	mustSave(t, path, Default(defaultToy), second)
	if got, _ := Load(path, defaultToy); got.Language != "nb" || got.Sound {
		t.Errorf("got %+v", got)
	}
	text := textOf(path)
	if !strings.HasPrefix(text, "future = [1, 2]\nversion = 1\n") || !strings.HasSuffix(text, "\n[plugin]\nname = 'Kept'\n") {
		t.Error(text)
	}
}

func TestAFileWithNothingToReadIsSetAside(t *testing.T) {
	for _, text := range []string{"\x89PNG\r\n\x1a\n\x00\x00", strings.Repeat("nonsense\n", 1000)} {
		if got, report := Load(fileWith(t, text), defaultToy); got != Default(defaultToy) || textOf(report.SetAside) != text {
			t.Errorf("got %+v, and %+v", got, report)
		}
	}
}

func TestANewerFileIsReadButNotWritten(t *testing.T) {
	const text = "version = 2\nlanguage = 'nb'\ntheme = 'sepia'\n"
	path := fileWith(t, text)
	got, report := Load(path, defaultToy)
	mustSave(t, path, got, Default(defaultToy))
	if got.Language != "nb" || !report.Newer || report.Bad != nil || textOf(path) != text {
		t.Errorf("got %+v and %+v, and the file is %q", got, report, textOf(path))
	}
}

func TestAChangedSettingChangesOnlyItsOwnLine(t *testing.T) {
	const head = "# Mine\nsound = true # at night\nnote = '''\ntheme = 'light'\n'''\n\n  theme = \"dark\"  # easy on the eyes\n"
	const tail = "\n# Theirs\n[plugin]\nsound = true\n"
	path := fileWith(t, head+tail)
	before, _ := Load(path, defaultToy)
	mustSave(t, path, before, before)
	whole := textOf(path)
	if !strings.HasPrefix(whole, head) || !strings.HasSuffix(whole, tail) {
		t.Fatalf("adding the missing keys gave:\n%s", whole)
	}
	after := before
	after.Sound = false
	after.Theme = SystemTheme
	mustSave(t, path, before, after)
	want := strings.NewReplacer("true # at", "false # at", `"dark"`, "'system'").Replace(whole)
	if got := textOf(path); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
