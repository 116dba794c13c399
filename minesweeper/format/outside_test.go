package format_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/gametest"
)

// outsideReplays is a folder of files that other programs wrote, with their figures
// in expected.tsv. They are not ours to hand on, so they are no part of the repository.
var outsideReplays = os.Getenv("MINEMILL_REPLAYS")

// expectedFigures returns the rows of the table beside those files, by column name.
func expectedFigures(t testing.TB) []map[string]string {
	t.Helper()
	table, err := os.ReadFile(filepath.Join(outsideReplays, "expected.tsv"))
	if err != nil {
		t.Skip("MINEMILL_REPLAYS names no folder of replays")
	}
	lines := strings.Split(strings.TrimSpace(string(table)), "\n")
	var rows []map[string]string
	for _, line := range lines[1:] {
		row, names := map[string]string{}, strings.Split(lines[0], "\t")
		for i, value := range strings.Split(line, "\t") {
			row[names[i]] = value
		}
		rows = append(rows, row)
	}
	return rows
}

func readOutside(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(outsideReplays, name))
	if err != nil {
		t.Skip("MINEMILL_REPLAYS names no folder of replays")
	}
	return data
}

func TestRealReplaysGiveTheirKnownFigures(t *testing.T) {
	for _, want := range expectedFigures(t) {
		t.Run(want["file"], func(t *testing.T) {
			file, err := format.Read(readOutside(t, want["file"]))
			if err != nil {
				t.Fatal(err)
			}
			replay := *file.Replay
			f := replay.Game().Figures()
			for name, got := range map[string]string{
				"size": f.Size.String(), "3bv": strconv.Itoa(f.ThreeBV), "3bv_solved": strconv.Itoa(f.Solved),
				"result":  map[minesweeper.Status]string{minesweeper.Won: "won", minesweeper.Lost: "lost"}[replay.Game().Status()],
				"seconds": fmt.Sprintf("%.3f", f.Time.Seconds()),
				"zini":    strconv.Itoa(file.Layout.ZiNi()), "human_zini": strconv.Itoa(file.Layout.HumanZiNi()),
			} {
				if got != want[name] {
					t.Errorf("%s: got %s, want %s", name, got, want[name])
				}
			}
			for name, got := range map[string]int{"left": f.Left, "right": f.Right, "double": f.Double} {
				if clicks, _ := strconv.Atoi(want[name]); got < clicks-1 || got > clicks+1 {
					t.Errorf("%s: got %d, want %d", name, got, clicks)
				}
			}
			back := throughRAWVF(t, replay)
			gametest.SameGame(t, back, replay)
			if !slices.Equal(slices.Collect(back.Path()), slices.Collect(replay.Path())) || back.Origin() != replay.Origin() {
				t.Errorf("RAWVF changes the path, or the origin from %+v to %+v", replay.Origin(), back.Origin())
			}
			survivesEVF(t, replay)
		})
	}
}

func BenchmarkReadRealReplays(b *testing.B) {
	var files [][]byte
	for _, row := range expectedFigures(b) {
		files = append(files, readOutside(b, row["file"]))
	}
	for i := 0; b.Loop(); i++ {
		file, err := format.Read(files[i%len(files)])
		if err != nil {
			b.Fatal(err)
		}
		file.Replay.Game().Figures()
		file.Layout.ZiNi()
		file.Layout.HumanZiNi()
		if _, err := file.Replay.MarshalBinary(); err != nil {
			b.Fatal(err)
		}
	}
}
