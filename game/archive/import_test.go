package archive_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"minemill/game/archive"
	mines "minemill/game/mines/history"
	"minemill/game/morris/history"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/internal/replaytest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/morris"
)

type window = storetest.Window

var ok = storetest.OK

var beginner = mines.Board{Size: minesweeper.Beginner()}

func folderOf(t testing.TB, files map[string]string) string {
	t.Helper()
	tree, root := fstest.MapFS{}, t.TempDir()
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	ok(t, os.CopyFS(root, tree))
	return root
}

var longAgo = time.Date(2016, 3, 4, 5, 6, 7, 0, time.UTC)

func rawvf(t testing.TB, replay minesweeper.Replay, player string, started time.Time) string {
	t.Helper()
	data, err := format.RAWVF(replay.WithOrigin(minesweeper.Origin{Player: player, Started: started}))
	ok(t, err)
	return string(data)
}

func minesHistory(t testing.TB, s *window) [][]string {
	var out strings.Builder
	ok(t, archive.WriteHistory(t.Context(), s.Store, mines.Archive(), &out))
	return cells(out.String())
}

func cells(table string) (rows [][]string) {
	for line := range strings.Lines(table) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows
}

const season = `[White "Åse"] [Black "Ib"] [Date "2019.05.??"] [Result "0-1"]
1. d6 {a crossing} f4 (1... d2) 2. d2 0-1

[White "Ib"] [Black "Åse"] [Date "2019.06.02"]
1. d6 d6 *

[White "Ib"] [Black "Åse"] [Date "2019.06.03"] [Variant "Lasker Morris"]
1. d6 f4 2. d6-d7 *
`

func TestAFolderIsTakenWholeAndABadFileStopsNoOther(t *testing.T) {
	s, replay := storetest.New(t), replaytest.Play(t, beginner.Size, 1)
	game := rawvf(t, replay, "Åse", longAgo)
	root := folderOf(t, map[string]string{
		"a/b/c/win.rawvf": game,
		"a/renamed.txt":   strings.ReplaceAll(game, "\n", "\r\n"),
		"later.rawvf":     rawvf(t, replay, "Åse", longAgo.Add(time.Hour)),
		"a/cut.rawvf":     game[:len(game)/20],
		"board.txt":       "4x4x1\n*...\n....\n....\n....\n",
		"notes.txt":       "hello",
		"a/Thumbs.db":     "x",
		"season.pgn":      season,
		"export.json":     smallExport(t),
	})
	totals, faults := s.ImportPaths(t, root)
	if totals.Files != 9 || totals.Faults != 2 || totals.PassedOver != 3 || totals.Added != 8 || totals.Known != 1 {
		t.Errorf("got %+v", totals)
	}
	if !slices.Equal(slices.Sorted(maps.Keys(faults)), []string{"cut.rawvf", "season.pgn"}) {
		t.Errorf("faults: %v", faults)
	}
	if again, _ := s.ImportPaths(t, root); again.Added != 0 || again.Known != 9 {
		t.Errorf("the second time: %+v", again)
	}
	if other := storetest.New(t); other.ImportText(t, s.Export(t)).Added != 8 {
		t.Error("the imported games did not survive an export")
	}
}

func TestAnImportedGameKeepsItsDateAndSetsNoBestTime(t *testing.T) {
	s, replay := storetest.New(t), replaytest.Play(t, beginner.Size, 1)
	s.ImportText(t, rawvf(t, replay, "Åse", longAgo))
	if tally := s.Mines.Tally(beginner); tally != (mines.Tally{}) || !strings.Contains(s.Export(t), `"records": [],`) {
		t.Errorf("got %+v", tally)
	}
	row := minesHistory(t, s)[1]
	if date := longAgo.Add(replay.Duration()).Local().Format(time.DateTime); row[0] != date ||
		!slices.Equal(row[len(row)-5:], []string{"no", "yes", "Åse", "tournament", "0"}) {
		t.Errorf("got %q", row)
	}
}

func TestTheFileOfAGamePlayedHereIsNotAddedAgain(t *testing.T) {
	s, replay := storetest.New(t), replaytest.Play(t, beginner.Size, 1)
	s.Mines.End(mines.Game{Facts: mines.Facts{ID: store.NewID()}, Replay: replay})
	s.Morris.End(storetest.Resigned(storetest.Morris(history.Hard, "d6 f4"), morris.WhiteWins))
	for text, want := range map[string]int{rawvf(t, replay, "", time.Time{}): 0, "1. d6 f4 1-0": 0, "1. d6 d2 1-0": 1} {
		if added := s.ImportText(t, text).Added; added != want {
			t.Errorf("added %d of %.30q", added, text)
		}
	}
}

func TestAnImportedMorrisGameKeepsItsNotesRulesAndResult(t *testing.T) {
	s := storetest.New(t)
	s.ImportPaths(t, folderOf(t, map[string]string{"season.pgn": season}))
	var out strings.Builder
	ok(t, archive.WriteHistory(t.Context(), s.Store, history.Archive(), &out))
	want := "date\trules\topponent\trating\tside\twhite\tblack\tresult\toutcome\treason\tmoves\thinted\tundone\tratingAfter\timported\n" +
		"2019-05-01 12:00:00\tstandard\timported\t\twhite\tÅse\tIb\tlost\tblack wins\t\t2\tno\tno\t\tyes\n" +
		"2019-06-03 12:00:00\tlasker\timported\t\twhite\tIb\tÅse\tunfinished\tunfinished\t\t2\tno\tno\t\tyes\n"
	if out.String() != want {
		t.Errorf("got\n%s", out.String())
	}
	if text := s.Export(t); !strings.Contains(text, "{a crossing}") || !strings.Contains(text, "(1... d2)") || s.Morris.HasPlayed() {
		t.Error(text)
	}
}

func TestACancelledImportKeepsWhatItHadRead(t *testing.T) {
	s, files := storetest.New(t), map[string]string{}
	for i := range 10 {
		files[fmt.Sprint(i)] = fmt.Sprintf("[Round \"%d\"]\n1. d6 *", i)
	}
	root := folderOf(t, files)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	im := archive.Import{Store: s.Store, Games: storetest.Games(), Progress: func(so archive.Totals) {
		if so.Done == 4 {
			cancel()
		}
	}}
	if totals, err := im.Run(ctx, root); !errors.Is(err, context.Canceled) || totals.Added != 4 {
		t.Errorf("got %+v, %v", totals, err)
	}
	if rest, _ := s.ImportPaths(t, root); rest.Added != 6 {
		t.Errorf("the rest: %+v", rest)
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"Åse": "Åse", "李": "李", "": "", "=1+1": "'=1+1", "-2": "'-2", "+2": "'+2", `"=1"`: `'"=1"`, "007": "'007",
		" @SUM(A1)":       "'@SUM(A1)", //nolint:gocritic // The space is in the name.
		"a\t=b\r\n=c\x1b": "a =b =c",
	} {
		table := archive.TableOf([]*string{&name}, func(name *string, row *archive.Row) { row.Text("name", *name) })
		if got := slices.Collect(iter.Seq[[]string](table))[1][0]; got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
	s := storetest.New(t)
	s.ImportText(t, rawvf(t, replaytest.Play(t, beginner.Size, 1), "=1+1", longAgo))
	if rows := minesHistory(t, s); len(rows[1]) != len(rows[0]) || rows[1][slices.Index(rows[0], "player")] != "'=1+1" {
		t.Errorf("got %q", rows)
	}
}

// BenchmarkImportMorris imports a file of 10,000 games, each with a comment and a side line.
func BenchmarkImportMorris(b *testing.B) {
	const moves = "c5 g4 d3 c3 a4 e3 {a comment} d5 (b4) g7 f6 d7 d1 c4 e5xg7 f4 b4 b2 d2xg4 g4 a4-a7 g4-g7 a7-a4 f4-f2 b4-b6 d7-a7 " +
		"d5-d6xc4 b2-b4 f6-f4 g7-g4 f4-f6xf2 e3-e4 d1-g1 a7-d7 g1-d1xg4 d7-g7 a4-a7 e4-e3 c5-d5 g7-g4 d6-d7 g4-g7 f6-d6xb4 e3-b4"
	var file strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&file, "[White \"Åse\"]\n[Black \"Ib\"]\n[Round \"%d\"]\n\n%s 1-0\n\n", i, moves)
	}
	for b.Loop() {
		if added := storetest.New(b).ImportText(b, file.String()).Added; added != 10_000 {
			b.Fatal(added)
		}
	}
}
