package cli_test

import (
	"strings"
	"testing"
)

func TestMorrisReviewPrintsALineForEachMove(t *testing.T) {
	emptyCache(t)
	got := run(t, "WW..B.....B..B...W...... w 0 0 e3-a1 f4-b6 a1-g1 b4-f6xg1", "morris", "review", "-")
	lines := strings.Split(strings.TrimSuffix(got.out, "\n"), "\n")
	if got.status != exitDone || len(lines) != 4 || !strings.HasPrefix(lines[2], "3\ta1-g1\tblunder\t") || lines[3] != "4\tb4-f6xg1\tok" {
		t.Errorf("got %+v", got)
	}
}

func TestMorrisReviewRefusesAnIllegalMove(t *testing.T) {
	illegal := run(t, "d6 d6", "morris", "review", "-")
	if illegal.status != exitFailure || illegal.out != "" || !strings.Contains(illegal.err, "standard input") {
		t.Errorf("got %+v", illegal)
	}
}
