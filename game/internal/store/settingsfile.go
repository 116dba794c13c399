package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"minemill/game/internal/settings"
	"minemill/internal/textfile"
)

// settingsVersion is the version of the settings file that this release writes.
const settingsVersion = 1

// A table is the settings file as it stands, with the keys that this release
// does not know.
type table map[string]any

// readTable reads the settings file. A missing file is an empty table, and one
// with no version is taken to be written by hand, for this one.
func readTable(path string) (table, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return table{}, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := textfile.ReadAll(file)
	if errors.Is(err, textfile.ErrTooLarge) {
		return nil, damaged(err)
	}
	if err != nil {
		return nil, err
	}
	t := table{}
	if err := toml.Unmarshal([]byte(textfile.Decode(data)), &t); err != nil {
		return nil, damaged(err)
	}
	if version, ok := t["version"].(int64); ok && version > settingsVersion {
		return t, errNewer
	}
	return t, nil
}

// settings returns what the table says, and the keys whose values make no
// sense. Each key is read alone, so that a bad one spoils no other.
func (t table) settings() (s settings.Settings, bad []string) {
	s = settings.Default()
	for _, key := range slices.Sorted(maps.Keys(t)) {
		value := t[key]
		if word, ok := value.(string); ok {
			value = strings.ToLower(strings.TrimSpace(word))
		}
		next := s
		line, err := toml.Marshal(table{key: value})
		if err != nil || toml.Unmarshal(line, &next) != nil || !next.Meaningful() {
			bad = append(bad, key)
			continue
		}
		s = next
	}
	return s.Clamped(), bad
}

func tableOf(s settings.Settings) (table, error) {
	text, err := toml.Marshal(s)
	if err != nil {
		return nil, err
	}
	t := table{}
	return t, toml.Unmarshal(text, &t)
}

// loadSettings reads the settings, with defaults for whatever cannot be read.
func loadSettings(path string, tell func(Notice)) settings.Settings {
	t, err := soundTable(path, tell)
	s, bad := t.settings()
	if err == nil {
		for _, key := range bad {
			tell(Notice{Kind: BadSetting, Path: path, Key: key})
		}
	}
	return s
}

// soundTable is readTable, but sets a damaged file aside and starts afresh.
func soundTable(path string, tell func(Notice)) (table, error) {
	t, err := readTable(path)
	switch {
	case errors.Is(err, errNewer):
		tell(Notice{Kind: NewerVersion, Path: path})
	case isDamage(err):
		aside, err := setAside(path)
		if err != nil {
			return nil, err
		}
		tell(Notice{Kind: SetAside, Path: aside})
		return table{}, nil
	}
	return t, err
}

// saveSettings writes the settings that differ between before and after, and
// those that the file lacks or has wrong. The rest of the file stays as it is,
// so neither unknown keys nor another window's changes are lost.
func saveSettings(path string, before, after settings.Settings, tell func(Notice)) error {
	t, err := soundTable(path, tell)
	if err != nil {
		return err
	}
	old, err := tableOf(before)
	if err != nil {
		return err
	}
	changed, err := tableOf(after)
	if err != nil {
		return err
	}
	_, bad := t.settings()
	for key, value := range changed {
		if t[key] == nil || value != old[key] || slices.Contains(bad, key) {
			t[key] = value
		}
	}
	delete(t, "version")
	text, err := toml.Marshal(t)
	if err != nil {
		return err
	}
	return replace(path, bytes.NewReader(append(fmt.Appendf(nil, "version = %d\n\n", settingsVersion), text...)))
}
