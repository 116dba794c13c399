package archive_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/archive"
	mines "minemill/game/mines/history"
	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/morris"
	"minemill/morris/pgn"
)

func record(name string) string { return filepath.Join("testdata", "records", name) }

func replay(name string) string { return filepath.Join("testdata", "replays", name) }

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	ok(t, err)
	return string(data)
}

// inEveryOrder imports two files one by one and together, each way round, and checks
// that all four stores hold the same.
func inEveryOrder(t *testing.T, first, second string, check func(s *window)) {
	t.Helper()
	var want []string
	for _, runs := range [][][]string{{{first}, {second}}, {{second}, {first}}, {{first, second}}, {{second, first}}} {
		s := storetest.New(t)
		for _, paths := range runs {
			if totals, faults := s.ImportPaths(t, paths...); totals.Faults > 0 {
				t.Fatal(faults)
			}
		}
		check(s)
		if again, _ := s.ImportPaths(t, first, second); again.Added+again.Updated > 0 {
			t.Errorf("%v, again: %+v", runs, again.Counts)
		}
		if want == nil {
			want = s.Earned(t)
		}
		if got := s.Earned(t); !slices.Equal(got, want) {
			t.Errorf("%v gives\n%s\nand not\n%s", runs, got, want)
		}
	}
}

func onlyGame(t *testing.T, s *window) history.Game {
	t.Helper()
	records := s.Morris.Records()
	if len(records) != 1 {
		t.Fatalf("%d games: %s", len(records), s.Earned(t))
	}
	game, err := s.Morris.Finished(t.Context(), records[0].ID)
	ok(t, err)
	return game
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), part) {
			t.Errorf("%q is missing from\n%s", part, text)
		}
	}
}

func TestAnAnnotatedCopyAddsItsNotesAndItsResult(t *testing.T) {
	inEveryOrder(t, record("plain.pgn"), record("annotated.pgn"), func(s *window) {
		game := onlyGame(t, s)
		wantIn(t, game.Tree().PGN(), "{TRAINER-NOTE}", "d2??", "(2... f6 3. b4)", `[Result "1-0"]`)
		if s.Morris.Records()[0].Result != play.Won {
			t.Error("the list lacks the result")
		}
	})
	s := storetest.New(t)
	s.ImportPaths(t, record("plain.pgn"))
	if totals, _ := s.ImportPaths(t, record("annotated.pgn")); totals.Counts != (store.Counts{Updated: 1}) {
		t.Errorf("got %+v", totals.Counts)
	}
}

func TestALaterExportAddsItsNotesAndNoMove(t *testing.T) {
	inEveryOrder(t, record("merge-before-note.json"), record("merge-after-note.json"), func(s *window) {
		game := onlyGame(t, s)
		wantIn(t, game.Tree().PGN(), "g7 {NOTE ON MY GAME} (3... g7 4. g1 a7) 0-1")
		if len(game.Moves) != 6 || s.Morris.Score(morris.Standard, history.Human).Lost != 1 {
			t.Errorf("got %v", game.Moves)
		}
	})
}

func TestProgressOnAMistakeMerges(t *testing.T) {
	inEveryOrder(t, record("missed-new.json"), record("missed-learnt.json"), func(s *window) {
		if missed := s.Morris.Missed(); len(missed) > 0 {
			t.Errorf("still to learn: %+v", missed)
		}
	})
}

func TestAGamePlayedHereAndItsFileCountOnce(t *testing.T) {
	inEveryOrder(t, record("merge-before-note.json"), record("own-game.pgn"), func(s *window) {
		if game := onlyGame(t, s); game.Opponent != history.Human {
			t.Errorf("got %+v", game)
		}
	})
	a, game := storetest.New(t), storetest.Win(4000)
	a.Mines.End(game)
	file, err := format.RAWVF(game.Recording())
	ok(t, err)
	root := folderOf(t, map[string]string{"export.json": a.Export(t), "win.rawvf": string(file)})
	inEveryOrder(t, filepath.Join(root, "export.json"), filepath.Join(root, "win.rawvf"), func(s *window) {
		if records := s.Mines.Records(); len(records) != 1 || !records[0].Ranked {
			t.Errorf("got %s", s.Earned(t))
		}
	})
}

func TestOtherFactsMakeAnotherGame(t *testing.T) {
	const game = "[Event \"Club\"] [Date \"2026.09.01\"] [White \"Anna\"] [Black \"Bo\"]\n1. d6 f4 1-0\n"
	for _, c := range []struct {
		old, new string
		games    int
	}{
		{"Anna", "Carl", 2}, {"Club", "Cup", 2}, {"09.01", "09.02", 2}, {"1-0", "0-1", 2}, {"f4", "d2", 2},
		{"2026.09.01", "1 Sep 2026", 1}, {"1-0", "*", 1}, {"1. d6", "{A fine start.} 1. d6", 1},
	} {
		s := storetest.New(t)
		for range 2 {
			s.ImportText(t, game)
			s.ImportText(t, strings.Replace(game, c.old, c.new, 1))
		}
		if got := len(s.Morris.Records()); got != c.games {
			t.Errorf("with %s: %d games", c.new, got)
		}
	}
}

func TestEachFileGivesItsGames(t *testing.T) {
	for path, want := range map[string]struct{ added, faults int }{
		record("unclosed-brace.pgn"): {4, 1}, record("unclosed-paren.pgn"): {4, 0}, record("same-moves.txt"): {2, 0},
		record("puzzles.pgn"): {4, 0}, record("null-move.pgn"): {0, 1}, record("missing-white-move.pgn"): {0, 1},
		record("evaluation-signs.pgn"): {1, 0}, record("curly-quote-tag.pgn"): {1, 0},
		replay("three-games.evfs"): {3, 0}, replay("three-games.zip"): {3, 0},
	} {
		s := storetest.New(t)
		if got, faults := s.ImportPaths(t, path); got.Added != want.added || got.Faults != want.faults {
			t.Errorf("%s: %+v, %v", path, got.Counts, faults)
		}
		var all bytes.Buffer
		ok(t, s.Morris.WritePGN(t.Context(), &all, nil))
		if all.Len() == 0 {
			continue
		}
		if again := s.ImportText(t, all.String()); again != (store.Counts{Known: want.added}) {
			t.Errorf("%s: exported as PGN, its games give %+v", path, again)
		}
	}
	if both, _ := storetest.New(t).ImportPaths(t, replay("three-games.evfs"), replay("three-games.zip")); both.Known != 3 {
		t.Errorf("got %+v", both.Counts)
	}
}

func TestDatesAreReadAsPeopleWriteThem(t *testing.T) {
	s := storetest.New(t)
	s.ImportPaths(t, record("dates.pgn"))
	var got []string
	for _, r := range s.Morris.Records() {
		got = append(got, r.Ended.Local().Format(time.DateTime))
	}
	wantIn(t, strings.Join(got, " "), "2025-12-24", "19:30:00")
	totals, reports := s.ImportPaths(t, folderOf(t, map[string]string{"swap.pgn": "[Date \"03.04.2025\"]\n1. a1 *"}))
	if warnings := reports["swap.pgn"]; totals.Added != 1 || totals.Faults != 0 || len(warnings) != 1 || !archive.IsWarning(warnings[0]) {
		t.Errorf("got %+v, %v", totals, reports)
	}
}

func TestEditsOutlastTheirFile(t *testing.T) {
	s := storetest.New(t)
	file, err := pgn.ReadTree([]byte(contentOf(t, record("to-edit.pgn"))))
	ok(t, err)
	game, known, err := s.Morris.Open(t.Context(), file, time.Now())
	if known || err != nil {
		t.Fatal(known, err)
	}
	before := game.Tree()
	after := before.Clone()
	after.Find(storetest.Moves("d6 f4 d2 b4")).Comment = "White is better here."
	after.Find(storetest.Moves("d6 f4 d2 b4 a1")).Delete()
	s.Morris.Add(game.Edited(before, after))

	s = s.Reopen(t)
	s.ImportPaths(t, record("to-edit.pgn"))
	other := storetest.New(t)
	other.ImportPaths(t, record("to-edit.pgn"))
	other.ImportText(t, s.Export(t))
	for _, s := range []*window{s, other} {
		opened, known, err := s.Morris.Open(t.Context(), file, time.Now())
		if got := opened.Tree().PGN(); !known || err != nil || got != after.PGN() {
			t.Errorf("got %v, %v:\n%s", known, err, got)
		}
	}
}

func TestAFileRepairsAGameThatNotesOnceRewrote(t *testing.T) {
	file, err := pgn.ReadTree([]byte(contentOf(t, record("resigned.pgn"))))
	ok(t, err)
	longer, err := pgn.ReadTree([]byte(strings.Replace(contentOf(t, record("resigned.pgn")), "c4 1-0", "c4 c3 1-0", 1)))
	ok(t, err)
	s, rewritten := storetest.New(t), history.FromFile(longer, time.Now())
	rewritten.ID = history.FromFile(file, time.Now()).ID
	s.Morris.Add(rewritten)
	s.ImportPaths(t, record("resigned.pgn"))
	wantIn(t, onlyGame(t, s).Tree().PGN(), "6. c4 (6. c4 c3) 1-0")
}

func TestOnlyAPlainWinSetsATime(t *testing.T) {
	s := storetest.New(t)
	for name, want := range map[string]mines.Facts{
		"plain.evf": {}, "mode-no-guess.evf": {BoardKind: minesweeper.NoGuess}, "mode-cheat.evf": {Helped: true},
		"mode-cheat.rawvf":   {Helped: true},
		"mode-forgiving.evf": {Helped: true}, "not-fair.evf": {Helped: true}, "starts-open.rawvf": {Helped: true},
	} {
		totals, _ := s.ImportPaths(t, replay(name))
		game, err := s.Mines.Finished(t.Context(), totals.Latest.ID)
		record, _ := game.Record(time.Time{})
		if err != nil || game.Helped != want.Helped || record.NoGuess != want.BoardKind.NeedsNoGuess() ||
			record.Comparable() == want.Helped {
			t.Errorf("%s: %+v, %v", name, record, err)
		}
	}
}

func TestImportingAKnownReplayCorrectsItsMode(t *testing.T) {
	file, err := format.Read([]byte(contentOf(t, replay("mode-cheat.rawvf"))))
	ok(t, err)
	origin := file.Replay.Origin()
	origin.Mode = minesweeper.UnstatedMode
	plain, err := format.RAWVF(file.Replay.WithOrigin(origin))
	ok(t, err)
	root := folderOf(t, map[string]string{"plain.rawvf": string(plain), "cheat.rawvf": contentOf(t, replay("mode-cheat.rawvf"))})
	for _, name := range []string{"plain.rawvf", "cheat.rawvf"} {
		ok(t, os.Chtimes(filepath.Join(root, name), longAgo, longAgo))
	}
	inEveryOrder(t, filepath.Join(root, "plain.rawvf"), filepath.Join(root, "cheat.rawvf"), func(s *window) {
		if records := s.Mines.Records(); len(records) != 1 || !records[0].Helped {
			t.Errorf("got %s", s.Earned(t))
		}
	})
}

func TestAGameWithHelpLeavesAsOne(t *testing.T) {
	for name, help := range map[string]func(*mines.Game){
		"none": func(*mines.Game) {}, "a hint": func(g *mines.Game) { g.Helped = true }, "a seed": func(g *mines.Game) { g.Seeded = true },
		"practice": func(g *mines.Game) { g.Practice = true }, "a daily board": func(g *mines.Game) { g.Daily = "2026-12-24" },
	} {
		s, game := storetest.New(t), storetest.Win(4000)
		help(&game)
		file, err := format.RAWVF(game.Recording())
		ok(t, err)
		s.ImportText(t, string(file))
		if got := s.Mines.Records()[0]; got.Comparable() != (name == "none") {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func zipOf(t *testing.T, files map[string]string) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for name, text := range files {
		file, err := w.Create(name)
		ok(t, err)
		fmt.Fprint(file, text)
	}
	ok(t, w.Close())
	return data.String()
}

func TestWhatIsNoGameIsPassedOverInAFolderAndRefusedByName(t *testing.T) {
	const chess = "[Event \"Open\"]\n[White \"A\"]\n[Black \"B\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\n"
	inner := zipOf(t, map[string]string{"game.pgn": "1. a1 *"})
	root := folderOf(t, map[string]string{
		"seats.csv": contentOf(t, record("seats.csv")), "chess.pgn": chess, "letter.docx": inner, "empty.txt": "",
		"data.json": `{"mines": 3}`,
		"board.txt": "4x4x1\n*...\n....\n....\n....\n", "shopping.txt": "milk\neggs\n",
		"games.zip": zipOf(t, map[string]string{"a/game.pgn": "1. d6 *", "a/._game.pgn": "x", "inner.zip": inner}),
	})
	s := storetest.New(t)
	if got, faults := s.ImportPaths(t, root); got.Added != 1 || got.PassedOver != 9 || len(faults) > 0 {
		t.Errorf("got %+v, %v", got, faults)
	}
	for _, name := range []string{"chess.pgn", "empty.txt", "board.txt", "shopping.txt", "missing.pgn"} {
		if got, _ := s.ImportPaths(t, filepath.Join(root, name)); got.Faults != 1 || got.PassedOver != 0 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestAGameBehindAStrayOneIsNotPassedOver(t *testing.T) {
	const mixed = "[Event \"Chess\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\n\n[Event \"Morris\"]\n1. d6 f4 *\n"
	got, _ := storetest.New(t).ImportPaths(t, folderOf(t, map[string]string{"mixed.pgn": mixed}))
	if got.Added != 1 || got.Faults != 1 || got.PassedOver != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestALinkedFolderIsFollowedOnce(t *testing.T) {
	root, elsewhere := folderOf(t, map[string]string{"a/one.pgn": "1. d6 *"}), folderOf(t, map[string]string{"two.pgn": "1. a1 *"})
	for link, target := range map[string]string{"a/loop": root, "b": elsewhere, "c": elsewhere} {
		err := os.Symlink(target, filepath.Join(root, link))
		if err == nil {
			_, err = os.Lstat(filepath.Join(root, link)) // Wine reports success, and makes no link.
		}
		if err != nil {
			t.Skip(err)
		}
	}
	if got, _ := storetest.New(t).ImportPaths(t, root); got.Counts != (store.Counts{Added: 2}) || got.Faults != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestInputPastALimitIsRefusedUnread(t *testing.T) {
	var bomb bytes.Buffer
	w := zip.NewWriter(&bomb)
	_, err := w.CreateRaw(&zip.FileHeader{Name: "big.pgn", UncompressedSize64: 5 << 30})
	ok(t, errors.Join(err, w.Close()))
	root := folderOf(t, map[string]string{"bomb.zip": bomb.String(), "huge.pgn": "1. d6 *"})
	ok(t, os.Truncate(filepath.Join(root, "huge.pgn"), archive.MaxStream+1))
	got, faults := storetest.New(t).ImportPaths(t, root)
	if got.Faults != 2 || !errors.Is(faults["bomb.zip"][0], archive.ErrZipTooLarge) ||
		!errors.Is(faults["huge.pgn"][0], archive.ErrStreamTooLarge) {
		t.Errorf("got %+v, %v", got, faults)
	}
}

func TestStoppingInTheMiddleOfAFileKeepsItsFirstGames(t *testing.T) {
	var file strings.Builder
	for i := range 2500 {
		fmt.Fprintf(&file, "[Round \"%d\"]\n1. d6 1-0\n", i)
	}
	s := storetest.New(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	im := archive.Import{Store: s.Store, Games: storetest.Games(), Stdin: strings.NewReader(file.String())}
	im.Progress = func(archive.Totals) { stop() }
	totals, err := im.Run(ctx, "-")
	if !errors.Is(err, context.Canceled) || totals.Added != 1000 || len(s.Morris.Records()) != 1000 {
		t.Errorf("got %+v, %v", totals.Counts, err)
	}
}

func TestAnImportLeavesACurrentBackup(t *testing.T) {
	s := storetest.New(t)
	s.ImportPaths(t, record("puzzles.pgn"))
	rescued := store.DirsIn(folderOf(t, map[string]string{"data/backup.db": contentOf(t, filepath.Join(s.Dirs.Data, "backup.db"))}))
	if got := len(storetest.Open(t, rescued).Morris.Records()); got != 4 {
		t.Errorf("the backup has %d games", got)
	}
}

func TestUndoingAnImportPutsBackWhatWasThere(t *testing.T) {
	s := storetest.New(t)
	s.Mines.End(storetest.Win(5))
	s.ImportPaths(t, record("plain.pgn"), record("own-game.pgn"))
	before := s.Earned(t)
	s.ImportPaths(t, record("annotated.pgn"), record("merge-after-note.json"), record("missed-new.json"), replay("three-games.zip"))
	s.ImportPaths(t, record("plain.pgn")) // it changes nothing, so there is nothing to undo
	for _, want := range []struct {
		counts store.Counts
		left   int
	}{{store.Counts{Added: 4, Updated: 2}, 3}, {store.Counts{Added: 2}, 1}} {
		last, _ := s.LastImport()
		ok(t, s.UndoImport(t.Context(), last.ID))
		s = s.Reopen(t)
		got := s.Earned(t)
		if last.Counts != want.counts || len(got) != want.left || want.left == len(before) && !slices.Equal(got, before) {
			t.Errorf("undoing %+v leaves\n%s", last, got)
		}
	}
	if _, left := s.LastImport(); left || s.TakeNotices() != nil {
		t.Error("something is left of the imports")
	}
}
