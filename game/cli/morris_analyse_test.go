package cli_test

import (
	"strings"
	"testing"
)

const emptyMorrisBoard = "........................ w 9 9"

func TestMorrisAnalysePrintsEveryMoveBestFirst(t *testing.T) {
	for _, c := range []struct {
		args        string
		lines       int
		first, last string
	}{
		{emptyMorrisBoard + " d6 f4 d2 d7 b4 b6 g7 e4 --time 60", 16, "g4\tdraw\texact\t14 of 15 replies lose\tg4 g1", "\tloss\texact\t"},
		{"WW..B.....B....B.W...... w 0 0 --time 1m", 56, "\twin\texact\t0 of 0 replies lose\te3-g7xd6\tin 1", "\tloss\texact\t"},
		{"........................ w 12 12 --rules twelve --time 1ms", 24, "\tdraw\testimate\tabout ", "\testimate\t"},
		{"........................ w 10 10 d6 f4 --rules lasker --time 1ms", 26, "\testimate\t", "\testimate\t"},
		{"BBW.W....BW..........BW. b 0 0", 0, "", ""},
	} {
		got := run(t, "", strings.Fields("morris analyse "+c.args)...)
		lines := strings.Split(strings.TrimSpace(got.out), "\n")
		if got.status != exitDone || strings.Count(got.out, "\n") != c.lines ||
			!strings.Contains(lines[0], c.first) || !strings.Contains(lines[len(lines)-1], c.last) {
			t.Errorf("%s: got %+v", c.args, got)
		}
	}
}

func TestMorrisBestPlaysAtARatingAndUnderOtherRules(t *testing.T) {
	for args, c := range map[string]struct{ in, want string }{
		"--rating 1400":                 {emptyMorrisBoard + " a1 d6 d1", "g1\n"},
		"--rating 1400 --rules twelve":  {"\ufeff........................ w 12 12 a7 d2 b6\r\n", "c5\n"},
		"--level medium --rules twelve": {"a7 d2 b6", "c5\n"},
	} {
		if got := run(t, c.in, strings.Fields("morris best --seed 1 "+args)...); got.status != exitDone || got.out != c.want {
			t.Errorf("%s: got %+v, want %q", args, got, c.want)
		}
	}
}

func TestMorrisAnalyseAndBestNameWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"analyse", exitUsage, "--help"},
		{"analyse d6 --time soon", exitUsage, `"soon"`},
		{"analyse d6 --time 0", exitUsage, `"0"`},
		{"analyse d6 --rules chess", exitUsage, "chess"},
		{"analyse hello", exitFailure, "a position is"},
		{"analyse hello --rules lasker", exitFailure, "hello"},
		{"analyse d6 d6", exitFailure, "minemill: move 2 (1... d6) is illegal"},
		{"analyse d6 f4 hello", exitFailure, `cannot read "hello"`},
		{"analyse a1 d6 d1 f4 g1", exitFailure, "must take a piece"},
		{"best --rating 399", exitUsage, "from 400 to 2000"},
		{"best --rating 2001", exitUsage, "from 400 to 2000"},
		{"best --rating 900 --level easy", exitUsage, "not both"},
	} {
		got := run(t, "", strings.Fields("morris "+c.args)...)
		if got.status != c.status || !strings.Contains(got.err, c.says) || strings.Count(got.err, "\n") != 1 {
			t.Errorf("%s: got %+v, want status %d and %q", c.args, got, c.status, c.says)
		}
	}
}
