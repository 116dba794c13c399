package cli_test

import (
	"bufio"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"minemill/ai/tablebase"
	"minemill/game/cli"
)

func TestMorrisCommandsPrintTheirResults(t *testing.T) {
	const empty = "........................ w 9 9"
	for _, c := range []struct {
		args     []string
		in, want string
	}{
		{[]string{"perft", "0"}, "", "1\n"},
		{[]string{"perft", "5"}, "", "5140800\n"},
		{[]string{"perft", "2", "WW.BB.....W..B.....W.B.. w 5 5"}, "", "347\n"},
		{[]string{"perft", "2", "WW.BB.....W..B.....W.B..", "w", "5", "5"}, "", "347\n"},
		{[]string{"check", "-"}, "1. d6 f4 1-0", "....W........B.......... w 8 8\nunfinished\n"},
		{[]string{"check", "-"}, "WW.BBB....W............. w 0 0 b4-g7xd6", "WWWB.B.................. b 0 0\nwhite wins\n"},
		{[]string{"perft", "3", "--rules", "lasker"}, "", "13552\n"},
		{[]string{"check", "-"}, "1. d6 1-0\n1. a1 a4 *", "....W................... b 8 9\nunfinished\n" +
			".........B...........W.. w 8 8\nunfinished\n"},
		{[]string{"best", "--level", "medium"}, "\ufeff" + empty + " a1 d6 d1\r\n\r\nBBW.W....BW..........BW. b 0 0", "g1\nnone\n"},
		{[]string{"best", "--level", "fox"}, empty + " a1 d6 d1", "g1\n"},
		{[]string{"best", "--level", "badger"}, empty + " a1 d6 d1", "g1\n"},
	} {
		if got := run(t, c.in, append([]string{"morris"}, c.args...)...); got.status != exitDone || got.out != c.want {
			t.Errorf("%v: got %+v, want %q", c.args, got, c.want)
		}
	}
}

func TestMorrisCommandsNameThePlaceAndCauseOfAnError(t *testing.T) {
	for _, c := range []struct {
		args, in string
		status   int
		says     string
	}{
		{"perft", "", exitUsage, "--help"},
		{"perft deep", "", exitUsage, "DEPTH"},
		{"perft 1 WB w 9 9", "", exitFailure, "24 points"},
		{"best --level expert", "", exitUsage, "expert"},
		{"best --level easy", "d6\nhello\n", exitFailure, "standard input: line 2: a position is"},
		{"best --level easy", "d6\n\nd6 d6\n", exitFailure, "standard input: line 3: move 2 (1... d6) is illegal"},
		{"check -", "hello", exitFailure, "standard input: there is no Morris record"},
		{"perft 1 --rules ten", "", exitUsage, `unknown rules "ten"`},
		{"check -", "1. d6 f4 2. b6 d2 3. f6", exitDone, "warning: standard input: line 1: move 3. f6 closes a mill"},
		{"check missing.pgn", "", exitFailure, "missing.pgn"},
	} {
		got := run(t, c.in, strings.Fields("morris "+c.args)...)
		if got.status != c.status || !strings.Contains(got.err, c.says) || strings.Count(got.err, "\n") != 1 {
			t.Errorf("%s: got %+v, want status %d and %q", c.args, got, c.status, c.says)
		}
	}
}

func TestMorrisBestAnswersALineBeforeItReadsTheNext(t *testing.T) {
	in, questions := io.Pipe()
	answers, out := io.Pipe()
	status := make(chan int)
	go func() {
		streams := cli.Streams{In: in, Out: out, Err: io.Discard}
		status <- cli.Run(t.Context(), []string{"morris", "best", "--level", "medium"}, streams, games(), nil)
	}()
	lines := bufio.NewScanner(answers)
	for question, want := range map[string]string{"a1 d6 d1\n": "g1", "a7 d2 a4\n": "a1"} {
		if _, err := io.WriteString(questions, question); err != nil || !lines.Scan() || lines.Text() != want {
			t.Errorf("%q: got %q, %v", question, lines.Text(), err)
		}
	}
	questions.Close()
	if got := <-status; got != exitDone {
		t.Errorf("status %d", got)
	}
}

func TestMorrisConvertWritesEveryGameThatItCanRead(t *testing.T) {
	got := run(t, "1. d6! {Good} (1. a1) 1-0\n1. a1 a1 *\n1. g7 *", "morris", "convert", "-")
	if got.status != exitFailure || !strings.Contains(got.err, "line 2: move 1... a1 is illegal") ||
		!strings.Contains(got.out, "\n1. d6! {Good} (1. a1) 1-0\n\n[Event") || !strings.HasSuffix(got.out, "\n1. g7 *\n") {
		t.Errorf("got %+v", got)
	}
}

func emptyCache(t *testing.T) {
	t.Helper()
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	xdg.Reload()
}

func TestMorrisSolveStatesItsNeedsBeforeItWrites(t *testing.T) {
	emptyCache(t)
	want := "directory: " + tablebase.Dir() + "\ndisk: 2.3 GB (2.3 GB still to write)\nmemory: 1.1 GB\n"
	if got := run(t, "", "morris", "solve", "--needs"); got.out != want {
		t.Errorf("got %+v", got)
	}
	if _, err := os.Stat(tablebase.Dir()); err == nil {
		t.Error("the directory was made")
	}
}
