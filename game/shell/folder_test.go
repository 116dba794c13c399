package shell

import (
	"path/filepath"
	"testing"
)

func TestANameStaysOneLineOfText(t *testing.T) {
	for name, want := range map[string]string{
		"Åse {n} 100%.pgn": "Åse {n} 100%.pgn", "two\nlines": "two?lines", "game\u202engp.exe": "game?ngp.exe", "bad\xff": "bad?",
	} {
		if got := baseName(filepath.Join("folder", name)); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
}

func TestATypedNameIsFoundFromTheFolderShown(t *testing.T) {
	home := t.TempDir()
	here := filepath.Join(home, "here")
	for typed, want := range map[string]string{
		"a.pgn": "here/a.pgn", " ../a.pgn ": "a.pgn", "~": "", //nolint:gocritic // The spaces are typed.
		"~/b/a.pgn": "b/a.pgn", "~a": "here/~a", `"` + home + `"`: "",
	} {
		if got := (Folders{Home: home}).resolve(here, typed); got != filepath.Join(home, want) {
			t.Errorf("%q is %s, want %s", typed, got, want)
		}
	}
}
