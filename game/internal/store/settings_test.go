package store

import (
	"os"
	"slices"
	"strings"
	"testing"

	"minemill/game/internal/settings"
	"minemill/minesweeper"
)

func withSettingsFile(t *testing.T, text string) *Store {
	t.Helper()
	dirs := DirsIn(t.TempDir())
	ok(t, os.MkdirAll(dirs.Config, dirMode))
	ok(t, os.WriteFile(dirs.settings(), []byte(text), 0o600))
	return open(t, dirs)
}

func TestSettingsAsPeopleWriteThem(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want func(*settings.Settings)
		bad  []string
	}{
		"empty":        {"", func(*settings.Settings) {}, nil},
		"from Notepad": {"\ufefflanguage = \"da\"\r\nsound = false\r\n", func(s *settings.Settings) { s.Language, s.Sound = "da", false }, nil},
		"in capitals":  {"Theme = 'Dark'\nmines_size = 'Expert'", func(s *settings.Settings) { s.Theme, s.MinesSize.Size = settings.DarkTheme, minesweeper.Expert() }, nil},
		"out of range": {"interface_size = 900\nlong_press_ms = -1\nwindow_width = 0", func(s *settings.Settings) { s.InterfaceSize, s.LongPressMs, s.WindowWidth = 200, 150, 360 }, nil},
		"senseless": {
			"theme = 'pink'\nsound = 'no'\ncustom_size = '5x5x20'\nlevel = 'human'\nlong_press_ms = [1]\nno_guess = true",
			func(s *settings.Settings) { s.NoGuess = true }, []string{"custom_size", "level", "long_press_ms", "sound", "theme"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, want := withSettingsFile(t, c.text), settings.Default()
			c.want(&want)
			var bad []string
			for _, n := range s.TakeNotices() {
				bad = append(bad, n.Key)
			}
			if s.Settings() != want || !slices.Equal(bad, c.bad) {
				t.Errorf("got %+v, with complaints of %q", s.Settings(), bad)
			}
			// Writing mends what was wrong, and changes nothing else.
			want.Theme = settings.LightTheme
			s.SetSettings(want)
			if s = reopen(t, s); s.Settings() != want || s.TakeNotices() != nil {
				t.Errorf("after saving: got %+v", s.Settings())
			}
		})
	}
}

func TestUnknownKeysAndAnotherWindowsChangesSurvive(t *testing.T) {
	a := withSettingsFile(t, "future = [1, 2]\n[plugin]\nname = 'Kept'\n")
	b := open(t, a.dirs)
	first, second := a.Settings(), b.Settings()
	first.Language, second.Sound = "nb", false
	a.SetSettings(first)
	ok(t, a.Close())
	b.SetSettings(second)
	if got := reopen(t, b).Settings(); got.Language != "nb" || got.Sound {
		t.Errorf("got %+v", got)
	}
	text := string(contentOf(t, a.dirs.settings()))
	if !strings.HasPrefix(text, "version = 1\n") || !strings.Contains(text, "future = [1, 2]") || !strings.Contains(text, "name = 'Kept'") {
		t.Error(text)
	}
}

func TestDamagedSettingsAreSetAside(t *testing.T) {
	const text = "language = 'd"
	s := withSettingsFile(t, text)
	if got := kinds(s); s.Settings() != settings.Default() || !slices.Equal(got, []NoticeKind{SetAside}) || !kept(t, s.dirs.settings(), []byte(text)) {
		t.Errorf("got %+v, notices %v", s.Settings(), got)
	}
}
