package shell_test

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	mineshistory "minemill/game/mines/history"
	morrishistory "minemill/game/morris/history"
	"minemill/game/platform/access"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/morris"
)

// day returns noon on a day of 2025, counted from 1.
func day(n int) time.Time { return time.Date(2025, 1, n, 12, 0, 0, 0, time.Local) }

func minesEntry(game mineshistory.Game, ended time.Time, flags int) store.Entry {
	rec, _ := game.Record(ended)
	rec.Right = flags
	entry, _ := game.Entry(ended)
	entry.Brief = store.JSON(rec)
	return entry
}

// minesSeason is a year of Beginner: 90 wins that get faster, of which every third
// has no flags, 30 losses and 20 games given up, and before those 20 wins by Åse
// and one by Ib. The best time is 18 s, or 21 s with no flags. Åse's is 9 s, and Ib's 5 s.
func minesSeason() (entries []store.Entry) {
	for i := range 20 {
		game := storetest.Win(9000 + 2500*i)
		entries = append(entries, minesEntry(importedAs("Åse", game), day(1+2*i), 1))
	}
	entries = append(entries, minesEntry(importedAs("Ib", storetest.Win(5000)), day(50), 1))
	for i := range 90 {
		ms := 60000 - 350*i + int(5000*math.Sin(float64(i*i)))
		ms = cmp.Or(map[int]int{79: 18000, 81: 21000}[i], ms)
		entries = append(entries, minesEntry(storetest.Win(ms), day(60+3*i), i%3))
	}
	for i := range 30 {
		entries = append(entries, minesEntry(storetest.Loss(), day(61+9*i), 1))
	}
	for i := range 20 {
		entries = append(entries, minesEntry(storetest.Begun(4000), day(62+12*i), 1))
	}
	return entries
}

func importedAs(name string, game mineshistory.Game) mineshistory.Game {
	game.Imported = true
	game.Replay = game.Replay.WithOrigin(minesweeper.Origin{Player: name, Mode: minesweeper.OrdinaryMode})
	return game
}

func morrisSeason() (entries []store.Entry) {
	add := func(n int, game morrishistory.Game, winner morris.Result) {
		entry, _ := storetest.Resigned(game, winner).Entry(day(n))
		entries = append(entries, entry)
	}
	for i, rating := range []int{860, 905, 870, 930, 975, 950, 1010} {
		game := storetest.Morris(morrishistory.MyLevel, "d6 f4 d2 b4")
		game.Rating, game.RatingAfter = rating-30, rating
		add(10+5*i, game, []morris.Result{morris.WhiteWins, morris.WhiteWins, morris.BlackWins}[i%3])
	}
	helped, two, imported, lasker := storetest.Morris(morrishistory.Hard, "d6 f4 d2"), storetest.Morris(morrishistory.Human, "d6"),
		storetest.Morris(morrishistory.Imported, "d6 f4"), storetest.Morris(morrishistory.Easy, "d6 f4 d6-d7")
	helped.Hinted, helped.Undone, lasker.Start = true, true, morris.Lasker.Start()
	two.WhiteName, two.BlackName, imported.WhiteName, imported.BlackName = "Åse", "Ib", "Søren", "ÅSE"
	add(45, helped, morris.WhiteWins)
	add(46, two, morris.BlackWins)
	add(47, imported, morris.WhiteWins)
	add(2, lasker, morris.WhiteWins)
	return entries
}

// recordsFromABoard opens Records at the games, where Home would open the overview.
func recordsFromABoard(d *apptest.Driver) {
	d.Mines.OpenBoard()
	d.ShowRecords()
}

func start(t *testing.T, entries ...[]store.Entry) *apptest.Driver {
	d := apptest.Start(t, apptest.Setup{Start: recordsFromABoard, Prepare: func(s *storetest.Window) {
		for _, some := range entries {
			if _, err := s.Import(t.Context(), store.NewImport("season"), some); err != nil {
				t.Fatal(err)
			}
		}
	}})
	d.Until("the list", func() bool { return d.Has("row/0") || d.Has("none") || d.Has("mine/0") })
	return d
}

func startMines(t *testing.T) *apptest.Driver {
	d := start(t, minesSeason())
	d.Click("mine/0")
	d.Click("done")
	d.UntilShown("Best time: 9.00")
	d.Until("the plot", func() bool { return d.Has("plot") })
	return d
}

// wantRow waits until a row of the list says something.
func wantRow(t *testing.T, d *apptest.Driver, row int, text string) {
	t.Helper()
	id := fmt.Sprint("row/", row)
	d.Until(id+" to say "+text, func() bool { return d.Has(id) && strings.Contains(d.Widget(id).Label, text) })
}

func TestRecordsLookRight(t *testing.T) {
	t.Parallel()
	start(t).Audit("records-empty")
	d := startMines(t)
	d.Golden("mines")
	d.InView("size", "row/0")
	d.Audit("records-mines")
	d.AuditDialog("records-filter", func() { d.Click("filter") })
	d.AuditDialog("records-career", func() { d.Click("career") })
	d.AuditDialog("records-names", func() {
		d.Click("more")
		d.Click("item/1")
	})
	d = start(t, morrisSeason())
	d.Golden("morris")
	d.InView("search", "row/0")
	d.Audit("records-morris")
}

func TestRecordsOpensOnTheGameLastPlayed(t *testing.T) {
	t.Parallel()
	d := start(t, morrisSeason())
	wantRow(t, d, 0, "Søren – ÅSE")
	d.Store.Mines.End(storetest.Played(minesweeper.Size{Width: 8, Height: 8, Mines: 10}, play.Won, 7770))
	d.Restart(recordsFromABoard)
	wantRow(t, d, 0, "7.77")
	if !d.Widget("size/3").Checked || !d.Shows("Classic") {
		t.Error(d.Text())
	}
}

func TestEveryGameCanBeFoundSortedAndWatched(t *testing.T) {
	t.Parallel()
	d := startMines(t)
	d.Click("sort/1")
	wantRow(t, d, 0, "9.00")
	d.Click("sort/1")
	wantRow(t, d, 0, "Lost")
	d.Click("givenUp")
	wantRow(t, d, 0, "Given up")
	d.Click("sort/0")
	wantRow(t, d, 0, "23 Nov 2025")
	d.Ask(access.Request{Kind: access.RequestFocus, ID: "row/0", Cell: -1})
	d.Key(input.End)
	wantRow(t, d, 159, "1 Jan 2025")
	d.Key(input.Enter)
	d.UntilShown("Replay")
	d.Key(input.Escape)
	if d.Focused() != "row/159" {
		t.Errorf("came back to %s", d.Focused())
	}
}

func TestAPointOfThePlotOpensItsGame(t *testing.T) {
	t.Parallel()
	d := startMines(t)
	first := d.Cells("plot")(0)
	if first.Label != "1 Jan 2025 · 9.00\u00a0s · Imported" {
		t.Errorf("the first point is %q", first.Label)
	}
	watched := func(want string) {
		t.Helper()
		d.UntilShown("Replay")
		d.Click("last")
		if !d.Shows(want) {
			t.Errorf("no %s in:\n%s", want, d.Text())
		}
		d.Key(input.Escape)
	}
	d.ClickAt(first.Rect.Center(), input.Left)
	watched("9.00")
	d.Key(input.PadRight, input.PadA)
	watched("11.50")
}

func TestAMorrisGameIsFoundByOpponentResultDateAndName(t *testing.T) {
	t.Parallel()
	d := start(t, morrisSeason())
	for _, want := range []string{"Hard, Won: 1, Drawn: 0, Lost: 0, 1 win had a hint or an undo.", "Your rating: 1010", "10 games"} {
		if !d.Shows(want) {
			t.Errorf("no %q in:\n%s", want, d.Text())
		}
	}
	// Three moves, two of White's and one of Black's, are two in the move list.
	wantRow(t, d, 2, "Hard, Won, 2 moves, With hints")
	for search, want := range map[string]string{
		"åse": "2 games", "2025-01": "5 games", "14.2.2025": "1 game", "nobody": "No game fits", "": "10 games",
	} {
		d.Fill("search", search+" ")
		d.UntilShown(want)
	}
	d.Fill("search", " ")
	if !testing.Short() {
		d.AuditDialog("records-opponents", func() {
			d.Resize(1120, 740)
			d.Change(func(s *settings.Settings) { s.InterfaceSize = 100 })
			d.Click("opponent")
		})
	}
	d.Click("opponent")
	d.Choose("My level")
	d.Click("results")
	d.Choose("Lost")
	d.UntilShown("2 games")
	wantRow(t, d, 0, "My level (920), Lost")
	d.Click("row/0")
	d.UntilShown("Full analysis")
	d.Choose("Full analysis")
	d.UntilShown("b4")
}

func TestEachSetOfRulesHasItsOwnScoreboards(t *testing.T) {
	t.Parallel()
	d := start(t, morrisSeason())
	if d.Has("score/easy") {
		t.Error("a game of Lasker Morris counts under the standard rules")
	}
	d.Click("rules")
	d.Choose("Rules: Lasker Morris")
	wantRow(t, d, 0, "Easy")
	if !d.Has("score/easy") || d.Has("score/hard") || d.Has("row/1") {
		t.Error(d.Text())
	}
}

// importDocuments imports the folder that the dialog starts in, with some files in it.
func importDocuments(t *testing.T, d *apptest.Driver, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(d.Documents(), name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	d.Click("import")
	d.UntilShown("Import this folder")
	d.Choose("Import this folder")
}

func TestAFolderIsImportedFromTheWindow(t *testing.T) {
	t.Parallel()
	d := start(t)
	replay, err := format.RAWVF(storetest.Played(minesweeper.Expert(), play.Won, 71400).Replay)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{"a.pgn": "1. d6 f4 1-0", "b.txt": "hello", "c.pgn": "1. d6 d6", "old/win.rawvf": string(replay)}
	importDocuments(t, d, files)
	d.UntilShown("1 file or game could not be read")
	for _, want := range []string{"2 new records imported.", "1 file held no game.", "c.pgn"} {
		if !d.Shows(want) {
			t.Errorf("no %q in:\n%s", want, d.Text())
		}
	}
	if faults := d.Faults(); faults != nil {
		t.Error(faults)
	}
	d.Golden("import-faults")
	d.Key(input.Enter)
	d.UntilShown("Which of these names are you?")
	d.Click("mine/0")
	d.Click("done")
	d.UntilShown("Best time: 71.40")
	wantRow(t, d, 0, "71.40")
}

func TestAnImportShowsItsProgressAndCanBeStopped(t *testing.T) {
	t.Parallel()
	d, files := start(t), map[string]string{}
	for i := range 50 {
		files[fmt.Sprint(i, ".pgn")] = strings.Repeat("[Round \"1\"]\n1. d6 f4 *\n\n", 2000)
	}
	importDocuments(t, d, files)
	d.UntilShown(" of 50")
	d.Click("cancel")
	d.Until("the import to stop", func() bool { return strings.Contains(d.Heard(), "The import was stopped.") })
}

func TestAGameIsDeletedAfterAQuestionWithAnyDevice(t *testing.T) {
	t.Parallel()
	d := start(t, morrisSeason())
	d.Ask(access.Request{Kind: access.RequestFocus, ID: "row/0", Cell: -1})
	d.Key(input.Delete, input.Enter)
	wantRow(t, d, 0, "Søren")
	d.Key(input.Delete)
	d.Click("yes")
	wantRow(t, d, 0, "Åse – Ib")

	d.Click("more")
	d.Choose("Choose games to delete")
	d.Key(input.PadB)
	wantRow(t, d, 1, "Delete, 14 Feb 2025, Wolf · Hard")
	if !testing.Short() {
		d.Audit("records-deleting")
	}
	d.Click("row/1")
	d.Click("yes")
	d.Restart(recordsFromABoard)
	d.UntilShown("8 games")
	if d.Has("score/hard") {
		t.Error("the deleted game still counts")
	}
}

func TestAnImportIsUndoneAfterAQuestion(t *testing.T) {
	t.Parallel()
	d := start(t)
	d.Store.Morris.End(storetest.Resigned(storetest.Morris(morrishistory.Easy, "a1"), morris.WhiteWins))
	importDocuments(t, d, map[string]string{"club.pgn": "1. d6 f4 1-0\n\n1. d2 0-1"})
	d.UntilShown("3 games")
	d.Click("more")
	d.Choose("Undo the last import…")
	d.UntilShown("The 2 records that it added will be deleted")
	if !testing.Short() {
		d.Audit("records-undo-import")
	}
	d.Click("yes")
	d.UntilShown("1 game")
	wantRow(t, d, 0, "Easy")
}

func TestTheListedGamesAreSavedAsPGN(t *testing.T) {
	t.Parallel()
	d := start(t, morrisSeason())
	d.Fill("search", "åse")
	d.UntilShown("2 games")
	d.Click("more")
	d.Choose("Save the listed games as PGN…")
	d.Fill("name", "found")
	d.Key(input.Enter)
	var file []byte
	d.Until("the file", func() bool {
		file, _ = os.ReadFile(filepath.Join(d.Documents(), "found.pgn"))
		return file != nil
	})
	if text := string(file); strings.Count(text, "[White ") != 2 || !strings.Contains(text, `[White "Åse"]`) {
		t.Error(text)
	}
}

func TestRecordsThatCannotBeReadDoNotPassForNone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there, a folder in the place of the records is set aside as damage")
	}
	t.Parallel()
	root := t.TempDir()
	if err := os.MkdirAll(filepath.Join(store.DirsIn(root).Data, "records.db", "in the way"), 0o700); err != nil {
		t.Fatal(err)
	}
	d := apptest.Start(t, apptest.Setup{Root: root, Start: recordsFromABoard})
	if !d.Shows("The records could not be read.") || d.Shows("No games yet") {
		t.Error(d.Text())
	}
}

func TestRecordsOpensWhereThereAreGames(t *testing.T) {
	t.Parallel()
	expert := storetest.Played(minesweeper.Expert(), play.Won, 71400)
	expert.Imported = true
	d := start(t, []store.Entry{minesEntry(expert, day(1), 1)})
	d.Click("done")
	d.Store.Save(storetest.Begun(5))
	d.Store.Save(storetest.Morris(morrishistory.Easy, "d6"))
	d.Restart(recordsFromABoard)
	wantRow(t, d, 0, "71.40")
}

func TestOneLossIsNeverRoundedAway(t *testing.T) {
	t.Parallel()
	daily := storetest.Win(5000)
	daily.Daily = "2025-01-01"
	entries := []store.Entry{minesEntry(storetest.Loss(), day(1), 1)}
	for range 300 {
		daily.ID = store.NewID()
		entries = append(entries, minesEntry(daily, day(2), 1))
	}
	d := start(t, entries)
	d.UntilShown("Won 300 of 301: 99%")
	d.UntilShown("Daily boards, seeded boards and wins with help set no time.")
}

func TestAnOpenedGameWithNoDateGetsThatOfItsFile(t *testing.T) {
	t.Parallel()
	const game = "[White \"Ida\"]\n1. d6 f4 1-0\n"
	modified := time.Date(2019, time.May, 6, 7, 8, 9, 0, time.UTC)
	d := apptest.Start(t, apptest.Setup{})
	d.Drop(fstest.MapFS{"two.pgn": {Data: []byte(game + "\n[White \"Ib\"]\n1. a1 g7 0-1\n"), ModTime: modified}})
	d.Until("the list", func() bool { return d.Has("add") })
	d.Click("add")
	d.Until("the import", func() bool { return strings.Contains(d.Heard(), "2 new records") })
	d.GoHome()
	d.Drop(fstest.MapFS{"one.pgn": {Data: []byte(strings.ReplaceAll(game, "Ida", "Bo")), ModTime: modified}})
	d.Until("the analysis", func() bool { return d.Has("board") })
	d.Key("m")
	d.Choose("Files and clipboard")
	d.Choose("Keep in Records")
	d.Until("the record", func() bool { return len(d.Store.Morris.Records()) == 3 })
	for _, r := range d.Store.Morris.Records() {
		if !r.Ended.Equal(modified) {
			t.Errorf("the game of %s is dated %v", r.WhiteName, r.Ended)
		}
	}
}
