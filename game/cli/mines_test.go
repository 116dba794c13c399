package cli_test

import (
	"strings"
	"testing"
)

const lostReplay = "Width: 4\nHeight: 1\nMines: 1\nBoard:\n0*00\n0 lc (0 0)\n0 lr (0 0)\n1.2 lc (16 0)\n1.25 lr (16 0)\n"

func TestMinesCommandsPrintTheirForms(t *testing.T) {
	for _, test := range []struct{ args, in, want string }{
		{"odds -", "4x2x2\n1FHH\nHHHH\n", "- 0.333333333 0.250000000 0.250000000\n0.333333333 0.333333333 0.250000000 0.250000000\n"},
		{"odds -", lostReplay, "- 1.000000000 0.000000000 0.000000000\n"},
		{"solve", "3x2x2\nHHH\n121\n\n3x1x1\nH1H\n2x1x1\n1F", "safe 1,2\nguess 1,1 0.500000000\ndone\n"},
		{"solve", "", ""},
		{"info -", "04 01 00 01 01 00", "size: 4x1x1\n3bv: 2\nopenings: 1\nzini: 2\nhuman zini: 2\nboard: ordinary\nhelped: no\n"},
		{"info -", lostReplay, "size: 4x1x1\n3bv: 2\nopenings: 1\nresult: lost\nseconds: 1.25\nclicks: 2\n" +
			"3bv solved: 1\n3bv/s: 0.800\nefficiency: 0.500\n" +
			"zini: 2\nhuman zini: 2\nleft: 2\nright: 0\ndouble: 0\nthroughput: 0.500\ncorrectness: 1.000\n" +
			"board: tournament\nhelped: no\npath: 1.000\nclicks/s: 1.600\nrqp: 1.562\n"},
		{"review -", lostReplay, "1\t0.000\topen\t1,1\tfirst\t-\n2\t1.250\topen\t1,2\tmine\t1.000000000\n"},
		{"coach -", lostReplay, "wasted\t0.000\nflagging\t0.000\ntravel\t0.000\nguessing\t1.250\nthinking\t0.000\n"},
		{"convert --to layout -", lostReplay, "4x1x1\n.*..\n"},
		{"convert --to mine -", lostReplay, "4x1x1\n1HHH\n"},
		{"convert --to mbf -", "4x1x1\n.*..\n", "\x04\x01\x00\x01\x01\x00"},
		{"generate --size 5x3x6 --count 2", "", "5x3x6\n*...*\n*...*\n*...*\n\n5x3x6\n*...*\n*...*\n*...*\n"},
		{"generate --size 5x3x6 --first 2,2 --no-guess", "", "5x3x6\n...**\n...**\n...**\n"},
	} {
		if got := run(t, test.in, strings.Fields("mines "+test.args)...); got.out != test.want || got.err != "" || got.status != exitDone {
			t.Errorf("%s: got %+v", test.args, got)
		}
	}
}

func TestGeneratedBoardsFollowTheirSeeds(t *testing.T) {
	generate := func(args string) string { return run(t, "", strings.Fields("mines generate "+args)...).out }
	if generate("--seed 0 --count 2") != generate("--seed 0")+"\n"+generate("--seed 1") {
		t.Error("the boards are not those of the seeds in turn")
	}
	if first, second := generate(""), generate(""); first == second {
		t.Error("two runs with no seed gave the same board")
	}
}

func TestEachKindOfBoardIsGenerated(t *testing.T) {
	generate := func(args string) string { return run(t, "", strings.Fields("mines generate --seed 1 "+args)...).out }
	boards := map[string]bool{}
	for _, kind := range []string{"ordinary", "no-guess", "hard-logic", "tournament"} {
		boards[generate("--size expert --board "+kind)] = true
	}
	if len(boards) != 4 || boards[""] || generate("--size expert --no-guess") != generate("--size expert --board no-guess") {
		t.Errorf("got %v", boards)
	}
}

func TestAReplayConvertedToEVFHasTheSameInfo(t *testing.T) {
	replay := "Mode: UPK\n" + lostReplay
	evf := run(t, replay, "mines", "convert", "--to", "evf", "-").out
	got, want := run(t, evf, "mines", "info", "-").out, run(t, replay, "mines", "info", "-").out
	if got != want || !strings.Contains(got, "helped: yes") || !strings.HasPrefix(evf, "\x04") {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMinesCommandsRefuseInOneLine(t *testing.T) {
	for _, test := range []struct {
		args, in string
		status   int
		want     string
	}{
		{"generate --size 9x9x73", "", exitFailure, "limit of 72"},
		{"generate --size 101x9x9", "", exitFailure, "limit of 100 x 100"},
		{"generate --first 10,1", "", exitFailure, "10,1 is off a board"},
		{"generate --size huge", "", exitUsage, `"huge" is not a size`},
		{"generate --first 4", "", exitUsage, "ROW,COL"},
		{"generate --board hard", "", exitUsage, `"hard" is not a kind of board`},
		{"generate --board tournament --no-guess", "", exitUsage, "cannot go with --board tournament"},
		{"generate --board hard-logic --size 9x9x0", "", exitFailure, "size 9x9x0: found no hard-logic board"},
		{"convert --to evf -", "4x1x1\n.*..", exitFailure, "no moves"},
		{"generate --count 0", "", exitUsage, "--count"},
		{"odds -", "3x2x1\nHHH\n4HH", exitFailure, "standard input: impossible position: no layout fits the number at 2,1"},
		{"odds -", "4x1x1\n.*..", exitFailure, "this is a layout"},
		{"odds -", "hello", exitFailure, "not a Minesweeper file"},
		{"info -", "2x1x1\n1H", exitFailure, "this is a position"},
		{"review -", "4x1x1\n.*..", exitFailure, "a replay is needed"},
		{"info -", "*rmv\x00\x03", exitFailure, "standard input: this is an RMV replay of version 3"},
		{"info", "", exitUsage, "1 arg"},
		{"convert --to png -", "", exitUsage, "--to"},
		{"convert --to rawvf -", "4x1x1\n.*..", exitFailure, "no moves"},
		{"solve", "2x1x1\n1H\n3x2x1\nHHH\n", exitFailure, "position 2: line 4: the board is cut off"},
		{"solve", "hello", exitFailure, "line 1: expected the board's size"},
	} {
		got := run(t, test.in, strings.Fields("mines "+test.args)...)
		if got.status != test.status || !strings.Contains(got.err, test.want) || strings.Count(got.err, "\n") != 1 {
			t.Errorf("%s: got %+v", test.args, got)
		}
	}
}
