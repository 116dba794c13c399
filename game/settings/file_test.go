package settings

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minemill/minesweeper"
)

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
		"in capitals":  {"Theme = 'Dark'\nmines_size = 'Expert'", func(s *Settings) { s.Theme, s.MinesSize.Size = DarkTheme, minesweeper.Expert() }, nil},
		"out of range": {"interface_size = 900\nlong_press_ms = -1\nwindow_width = 0", func(s *Settings) { s.InterfaceSize, s.LongPressMs, s.WindowWidth = 200, 150, 360 }, nil},
		"senseless": {
			"theme = 'pink'\nsound = 'no'\ncustom_size = '5x5x20'\nlanguage = 'da'\nlong_press_ms = [1]",
			danish, []BadLine{{1, "theme"}, {2, "sound"}, {3, "custom_size"}, {5, "long_press_ms"}},
		},
		"one word that is no TOML": {"language = \"da\"\nsound = False\n", danish, []BadLine{{2, "sound"}}},
		"an open quote":            {"# mine\ntheme = \"dark\nlanguage = 'da'", danish, []BadLine{{2, "theme"}}},
		"a key twice":              {"language = 'da'\n\nlanguage = 'nb'", danish, []BadLine{{3, "language"}}},
		"its only line":            {"language = da", func(*Settings) {}, []BadLine{{1, "language"}}},
	} {
		t.Run(name, func(t *testing.T) {
			path, want := fileWith(t, c.text), Default()
			c.want(&want)
			got, report := Load(path)
			if got != want || !slices.Equal(report.Bad, c.bad) || report.SetAside != "" {
				t.Errorf("got %+v, and %+v", got, report)
			}
			// Writing mends what was wrong, and changes nothing else.
			want.Theme = LightTheme
			mustSave(t, path, got, want)
			if got, report = Load(path); got != want || report.Bad != nil {
				t.Errorf("after saving: got %+v, and %+v", got, report)
			}
		})
	}
}

func TestUnknownKeysAndAnotherWindowsChangesSurvive(t *testing.T) {
	path := fileWith(t, "future = [1, 2]\n[plugin]\nname = 'Kept'\n")
	first, second := Default(), Default()
	first.Language, second.Sound = "nb", false
	mustSave(t, path, Default(), first)
	mustSave(t, path, Default(), second)
	if got, _ := Load(path); got.Language != "nb" || got.Sound {
		t.Errorf("got %+v", got)
	}
	if text := textOf(path); !strings.HasPrefix(text, "version = 1\n") || !strings.Contains(text, "future = [1, 2]") || !strings.Contains(text, "name = 'Kept'") {
		t.Error(text)
	}
}

func TestAFileWithNothingToReadIsSetAside(t *testing.T) {
	for _, text := range []string{"\x89PNG\r\n\x1a\n\x00\x00", strings.Repeat("nonsense\n", 1000)} {
		if got, report := Load(fileWith(t, text)); got != Default() || textOf(report.SetAside) != text {
			t.Errorf("got %+v, and %+v", got, report)
		}
	}
}

func TestANewerFileIsReadButNotWritten(t *testing.T) {
	const text = "version = 2\nlanguage = 'nb'\ntheme = 'sepia'\n"
	path := fileWith(t, text)
	got, report := Load(path)
	if mustSave(t, path, got, Default()); got.Language != "nb" || !report.Newer || report.Bad != nil || textOf(path) != text {
		t.Errorf("got %+v and %+v, and the file is %q", got, report, textOf(path))
	}
}
