package cli_test

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"
	"github.com/pelletier/go-toml/v2"
)

// example is a command line, and what the released program did for it.
// testdata/README.md describes the keys.
type example struct {
	Run, Before   []string
	Input         string
	InputFile     string `toml:"input_file"`
	Match, Form   string
	Status        int
	MayFail       bool `toml:"may_fail"`
	Output, Error string
}

func TestCommandsPrintWhatTheReleasePrinted(t *testing.T) {
	if testing.Short() {
		t.Skip("runs every command")
	}
	t.Chdir("testdata")
	// The examples give their times in UTC.
	local := time.Local
	time.Local = time.UTC
	t.Cleanup(func() { time.Local = local })
	file, err := os.Open("examples.toml")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var saved struct{ Example []example }
	if err := toml.NewDecoder(file).DisallowUnknownFields().Decode(&saved); err != nil || len(saved.Example) == 0 {
		t.Fatalf("found %d examples: %v", len(saved.Example), err)
	}
	for _, e := range saved.Example {
		t.Run(strings.Join(e.Run, " "), e.check)
	}
}

func (e example) check(t *testing.T) {
	t.Cleanup(xdg.Reload)
	home := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"} {
		t.Setenv(name, filepath.Join(home, name))
	}
	xdg.Reload()
	if e.InputFile != "" {
		input, err := os.ReadFile(e.InputFile)
		if err != nil {
			t.Fatal(err)
		}
		e.Input = string(input)
	}
	if e.Before != nil {
		run(t, "", e.Before...)
	}

	got := run(t, e.Input, e.Run...)
	failedAlike := got.status == e.Status && strings.HasPrefix(got.err, e.Error) && strings.Count(got.err, "\n") == min(e.Status, 1)
	if !failedAlike && !e.MayFail {
		t.Errorf("got status %d and %q, want %d and %q", got.status, got.err, e.Status, e.Error)
	}
	if difference := e.compare(got.out); difference != "" {
		t.Errorf("%s\ngot:\n%.2000s\nthe release printed:\n%.2000s", difference, got.out, e.Output)
	}
}

// compare returns how an output would break a script that was written for the
// example's, or "".
func (e example) compare(output string) string {
	unless := func(same bool) string {
		if same {
			return ""
		}
		return "the output differs"
	}
	if e.Form != "" {
		form := regexp.MustCompile(`\A(?:` + e.Form + `)\z`)
		return unless(form.MatchString(e.Output) && form.MatchString(output))
	}
	switch e.Match {
	case "start":
		return unless(strings.HasPrefix(output, e.Output))
	case "hex":
		return unless(hex.EncodeToString([]byte(output)) == e.Output)
	case "lines":
		return firstMissing(strings.Split(e.Output, "\n"), strings.Split(output, "\n"))
	case "table":
		return unless(slices.EqualFunc(strings.Split(output, "\n"), strings.Split(e.Output, "\n"), hasCells))
	case "flags":
		names := func(help string) []string {
			found := regexp.MustCompile(`(?m)^  (-\w, --\w+|[a-z]+ )|^      --[a-z-]+`).FindAllString(help, -1)
			return slices.Compact(slices.Sorted(slices.Values(found)))
		}
		return firstMissing(names(e.Output), names(output))
	case "json":
		var want, got any
		if err := cmp.Or(json.Unmarshal([]byte(e.Output), &want), json.Unmarshal([]byte(output), &got)); err != nil {
			return err.Error()
		}
		return compareJSON("", want, got)
	}
	return unless(output == e.Output)
}

// hasCells reports whether a row of a table begins with the cells of another.
func hasCells(row, first string) bool { return strings.HasPrefix(row+"\t", first+"\t") }

// firstMissing names the first of want that got lacks, or has out of order.
func firstMissing(want, got []string) string {
	for _, item := range want {
		i := slices.Index(got, item)
		if i < 0 {
			return fmt.Sprintf("%q is missing", item)
		}
		got = got[i+1:]
	}
	return ""
}

// compareJSON allows got no difference but more keys in its objects.
func compareJSON(path string, want, got any) (difference string) {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range want {
			if _, found := object[key]; !found {
				return path + "." + key + " is missing"
			}
			difference = cmp.Or(difference, compareJSON(path+"."+key, value, object[key]))
		}
	case []any:
		list, isList := got.([]any)
		if !isList || len(list) != len(want) {
			return fmt.Sprintf("%s is no list of %d", path, len(want))
		}
		for i := range want {
			difference = cmp.Or(difference, compareJSON(fmt.Sprintf("%s[%d]", path, i), want[i], list[i]))
		}
	default:
		if got != want {
			return fmt.Sprintf("%s is %v, not %v", path, got, want)
		}
	}
	return difference
}
