package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"minemill/game/atomicfile"
	"minemill/internal/textfile"
)

// fileVersion is the version of the settings file that this release writes.
const fileVersion = 1

// mostLines is the length of the longest file that is mended line by line.
const mostLines = 300

// A Report says what was wrong with the settings file.
type Report struct {
	Bad      []BadLine
	SetAside string // the file's new name, if nothing in it could be read
	Newer    bool   // a later release wrote it, so it is never written
}

// A BadLine is a line that could not be read, or whose value makes no sense.
type BadLine struct {
	Line int    // from 1
	Key  string // what stands before any equals sign
}

// A table is the settings file as it stands, with the keys that this release
// does not know.
type table map[string]any

// Load reads the settings, with defaults for whatever cannot be read. The sections
// are the defaults of the games.
func Load(path string, sections ...Section) (Settings, Report) {
	t, lines, report, _ := readTable(path) // a file out of reach is reported when it is saved
	s, senseless := t.settings(sections)
	for i, line := range lines {
		if key := keyOf(line); slices.Contains(senseless, key) && !report.Newer {
			report.Bad = append(report.Bad, BadLine{i + 1, key})
		}
	}
	slices.SortFunc(report.Bad, func(a, b BadLine) int { return a.Line - b.Line })
	return s, report
}

// readTable reads the settings file, and returns the lines that it could read,
// with blank ones for the rest. A missing file is an empty table, and one with no
// version is taken to be written by hand, for this one.
func readTable(path string) (t table, lines []string, report Report, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return table{}, nil, report, nil
	} else if err != nil {
		return nil, nil, report, err
	}
	data, err := textfile.ReadAll(file)
	file.Close()
	if err != nil && !errors.Is(err, textfile.ErrTooLarge) {
		return nil, nil, report, err
	}
	lines = strings.SplitN(textfile.Decode(data), "\n", mostLines+1)
	t, whole := parse(lines)
	for i := 0; !whole && len(lines) <= mostLines && i < len(lines); i++ {
		if next, ok := parse(lines[:i+1]); ok {
			t = next
		} else {
			report.Bad = append(report.Bad, BadLine{i + 1, keyOf(lines[i])})
			lines[i] = ""
		}
	}
	if version, ok := t["version"].(int64); ok && version > fileVersion {
		return t, lines, Report{Newer: true}, nil
	}
	if err != nil || !whole && len(t) == 0 && len(report.Bad) != 1 {
		aside := atomicfile.AsideName(path)
		if err := os.Rename(path, aside); err != nil {
			return nil, nil, Report{}, err
		}
		return table{}, nil, Report{SetAside: aside}, nil
	}
	return t, lines, report, nil
}

func parse(lines []string) (_ table, ok bool) {
	if t := (table{}); toml.Unmarshal([]byte(strings.Join(lines, "\n")), &t) == nil {
		return t, true
	}
	return table{}, false
}

func keyOf(line string) string {
	key, _, _ := strings.Cut(line, "=")
	return fmt.Sprintf("%.40s", strings.Trim(key, " \t\"'"))
}

// settings returns what the table says, and the keys whose values make no
// sense. Each key is read alone, so that a bad one spoils no other.
func (t table) settings(sections []Section) (s Settings, senseless []string) {
	s = Default(sections...)
	for _, key := range slices.Sorted(maps.Keys(t)) {
		values := []any{t[key]}
		if word, ok := t[key].(string); ok {
			values = append(values, strings.ToLower(strings.TrimSpace(word)))
		}
		if !slices.ContainsFunc(values, func(value any) bool { return s.set(key, value) }) {
			senseless = append(senseless, key)
		}
	}
	return s.Clamped(), senseless
}

func (s *Settings) set(key string, value any) (ok bool) {
	next := *s
	line, err := toml.Marshal(table{key: value})
	if err != nil || next.decodeTOML(line) != nil || !next.valid() {
		return false
	}
	*s = next
	return true
}

func tableOf(s Settings) (table, error) { return s.encode(toml.Marshal, toml.Unmarshal) }

// Save writes the settings that differ between before and after, and those that
// the file lacks or has wrong. The rest of the file stays as it is, so comments,
// unknown keys and another window's changes are kept.
func Save(path string, before, after Settings) (Report, error) {
	stored, lines, report, err := readTable(path)
	report.Bad = nil
	if err != nil || report.Newer {
		return report, err
	}
	old, oldErr := tableOf(before)
	chosen, chosenErr := tableOf(after)
	if err := errors.Join(oldErr, chosenErr); err != nil {
		return report, err
	}
	_, senseless := stored.settings(before.Sections())
	text := strings.Join(lines, "\n")
	if stored["version"] == nil {
		text = withLine(text, "version", fmt.Sprint("version = ", fileVersion))
	}
	for _, key := range slices.Sorted(maps.Keys(chosen)) {
		if stored[key] != nil && chosen[key] == old[key] && !slices.Contains(senseless, key) {
			continue
		}
		line, err := toml.Marshal(table{key: chosen[key]})
		if err != nil {
			return report, err
		}
		text = withLine(text, key, strings.TrimSpace(string(line)))
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return report, err
	}
	return report, atomicfile.Write(path, []byte(text), 0o600)
}

// withLine returns a TOML text with line in the place of a key and its value. A key
// that is new comes after the last one that stands outside any table.
func withLine(text, key, line string) string {
	var parser unstable.Parser
	parser.Reset([]byte(text))
	end := 0
	for parser.NextExpression() && parser.Expression().Kind == unstable.KeyValue {
		pair := parser.Expression()
		start := int(pair.Raw.Offset)
		end = start + int(pair.Raw.Length)
		name := pair.Key()
		name.Next()
		if strings.EqualFold(string(name.Node().Data), key) {
			return text[:start] + line + text[end:]
		}
	}
	if end == 0 {
		return line + "\n" + text
	}
	restOfLine, below, _ := strings.Cut(text[end:], "\n")
	return text[:end] + restOfLine + "\n" + line + "\n" + below
}
