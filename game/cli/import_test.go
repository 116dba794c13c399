package cli_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minemill/game/cli"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/internal/textfile"
)

// newComputer points the commands at empty directories.
func newComputer(t *testing.T) {
	t.Helper()
	root := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", filepath.Join(root, "config"))
	t.Setenv("XDG_DATA_HOME", filepath.Join(root, "data"))
}

func TestExportAndImportCarryRecordsToAnotherComputer(t *testing.T) {
	newComputer(t)
	window := storetest.Open(t, store.UserDirs())
	window.FinishLesson("mills")
	if err := window.Flush(t.Context()); err != nil {
		t.Fatal(err)
	}
	exported := run(t, "", "export").out

	newComputer(t)
	for _, want := range []string{
		"added: 1\nalready here: 0\nupdated: 0\npassed over: 0\n",
		"added: 0\nalready here: 1\nupdated: 0\npassed over: 0\n",
	} {
		if got := run(t, exported, "import", "-"); got != (outcome{out: want}) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
	if got := run(t, "", "export").out; got != exported {
		t.Errorf("got %s, want %s", got, exported)
	}
}

func TestImportNamesTheFileAndTheCause(t *testing.T) {
	newComputer(t)
	for file, want := range map[string]string{"-": "minemill: standard input: this is not", "none.json": "minemill: none.json: "} {
		if got := run(t, "hello", "import", file); got.status != exitFailure || !strings.HasPrefix(got.err, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

const (
	plainGame     = "[White \"Ib\"]\n[Date \"2025.01.02\"]\n\n1. d6 f4 2. d2 b4 1-0\n"
	annotatedGame = "[White \"Ib\"]\n[Date \"2025.01.02\"]\n\n1. d6 {Bold} f4 2. d2 b4 1-0\n"
	otherGame     = "[White \"Åse\"]\n\n1. a1 a4 0-1\n"
	thirdGame     = "[White \"Bo\"]\n\n1. g7 g4 1-0\n"
)

func TestImportPrintsItsFourCounts(t *testing.T) {
	newComputer(t)
	run(t, plainGame+otherGame, "import", "-")
	folder := t.TempDir()
	for name, text := range map[string]string{"a.pgn": annotatedGame, "b.pgn": otherGame, "c.pgn": thirdGame, "d.txt": "Bring cake."} {
		storetest.OK(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	if got := run(t, "", "import", folder); got != (outcome{out: "added: 1\nalready here: 1\nupdated: 1\npassed over: 1\n"}) {
		t.Errorf("got %+v", got)
	}
}

func TestAWarningIsALineAndNoFailure(t *testing.T) {
	newComputer(t)
	got := run(t, "[Date \"some day\"]\n\n1. d6 f4 1-0\n", "import", "-")
	if got.status != exitDone || !strings.HasPrefix(got.out, "added: 1\n") || !strings.Contains(got.err, "some day") {
		t.Errorf("got %+v", got)
	}
}

// interrupted is a PGN file with no end, during which the player presses Ctrl+C.
type interrupted struct {
	games     int
	unread    bytes.Buffer
	interrupt func()
}

func (r *interrupted) Read(p []byte) (int, error) {
	if r.unread.Len() == 0 {
		r.games++
		// The spaces soon take the file past the size that is read whole.
		fmt.Fprintf(&r.unread, "[White \"Player %d\"]\n\n1. d6 f4 1-0\n%s\n", r.games, strings.Repeat(" ", textfile.MaxSize/100))
	}
	if r.games == 150 {
		r.interrupt()
	}
	return r.unread.Read(p)
}

func TestAStoppedImportKeepsWhatItHadRead(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 24 MB")
	}
	newComputer(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var out, complaint strings.Builder
	streams := cli.Streams{In: &interrupted{interrupt: interrupt}, Out: &out, Err: &complaint}
	status := cli.Run(ctx, []string{"import", "-"}, streams, games(), nil)
	kept := strings.Count(run(t, "", "history", "--game", "morris").out, "\n") - 1
	if status != exitFailure || !strings.Contains(complaint.String(), "the import was stopped") {
		t.Errorf("got status %d and %q", status, &complaint)
	}
	if kept < 100 || !strings.HasPrefix(out.String(), fmt.Sprintf("added: %d\n", kept)) {
		t.Errorf("kept %d games, and printed %q", kept, &out)
	}
}

func TestEveryMorrisGameIsExportedAsPGNWithItsNotes(t *testing.T) {
	newComputer(t)
	run(t, annotatedGame+otherGame, "import", "-")
	exported := run(t, "", "export", "--game", "morris", "--to", "pgn")
	if exported.status != exitDone || !strings.Contains(exported.out, "Bold") || !strings.Contains(exported.out, `[White "Åse"]`) {
		t.Fatalf("got %+v", exported)
	}
	if got := run(t, exported.out, "import", "-"); !strings.HasPrefix(got.out, "added: 0\nalready here: 2\n") {
		t.Errorf("importing it again gave %+v", got)
	}
	if got := run(t, "", "export", "--game", "mines", "--to", "pgn"); got.status != exitUsage {
		t.Errorf("for Minesweeper: got %+v", got)
	}
}
