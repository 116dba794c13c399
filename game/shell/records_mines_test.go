package shell_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	mineshistory "minemill/game/mines/history"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

func untilAllShown(d *apptest.Driver, texts ...string) {
	for _, text := range texts {
		d.UntilShown(text)
	}
}

func TestOnlyClaimedNamesCountAndAreAskedForOnce(t *testing.T) {
	t.Parallel()
	d := start(t, minesSeason())
	untilAllShown(d, "Which of these names are you?", "Åse (20)", "Ib (1)")
	d.Key(input.Escape)
	d.Restart(recordsFromABoard)
	untilAllShown(d, "Best time: 18.00", "Won 90 of 140: 64%", "Show 21 games by other people")
	if d.Has("mine/0") {
		t.Fatal("the names are asked for again")
	}

	d.Click("more")
	d.Choose("Which names are mine…")
	d.Click("mine/0")
	d.Click("correct/1")
	d.Fill("name", "Ibrahim")
	d.Click("use")
	d.Click("done")
	untilAllShown(d, "Best time: 9.00", "Won 90 of 140: 64%", "Won or lost (140)")
	beginner := mineshistory.Board{Size: minesweeper.Beginner()}
	if tally := d.Store.Mines.Tally(beginner); tally.BestMs != 9000 || tally.Played != 140 {
		t.Errorf("got %+v", tally)
	}
	if ending := d.Store.Mines.End(storetest.Win(10_000)); ending.NewBest || ending.Rank != 2 {
		t.Errorf("got %+v", ending)
	}

	d.Click("others")
	d.UntilShown("Their best time: 5.00")
	d.Click("filter")
	d.Fill("player", "ibra")
	d.Click("close")
	wantRow(t, d, 0, "Ibrahim")

	other := storetest.New(t)
	other.ImportText(t, `{"minemill": 3, "earned": [{"name": {"name": "Åse", "ended": "2020-01-01T00:00:00Z"}}]}`)
	for _, line := range d.Store.Earned(t) {
		if strings.HasPrefix(line, `{"name"`) {
			other.ImportText(t, `{"minemill": 3, "earned": [`+line+`]}`)
		}
	}
	if claims := other.Mines.Claims(); !claims["Åse"].Mine || claims["Ib"].Shown() != "Ibrahim" {
		t.Errorf("an export carries %+v", claims)
	}
}

func TestSortingGivesTheTopTenAndFiltersNarrowIt(t *testing.T) {
	t.Parallel()
	d := startMines(t)
	d.Click("sort/1")
	wantRow(t, d, 0, "1.  1 Jan 2025, Won, 9.00")
	d.Click("filter")
	d.Click("noFlags")
	d.Click("close")
	wantRow(t, d, 0, "21.00")
	d.Click("filter")
	d.Click("noFlags")
	d.Fill("leastBV", "18")
	d.Click("close")
	untilAllShown(d, "3BV from 18", "No game fits these choices.")
	d.Click("filter")
	d.Fill("leastBV", "17")
	d.Click("period")
	d.Choose("Last 7 days")
	d.Click("close")
	untilAllShown(d, "Last 7 days · 3BV from 17", "No game fits these choices.")
}

func TestMoreFiguresSumUpALifesGames(t *testing.T) {
	t.Parallel()
	d := startMines(t)
	d.Click("career")
	untilAllShown(d, "Wins under 10\u00a0s: 1", "Wins under 15\u00a0s: 3", "3BV 17, 9.00")
	d.Click("bv/0")
	d.UntilShown("Replay")
}

func TestTheListedReplaysAreSavedInAFolderAndAreNoNewGames(t *testing.T) {
	t.Parallel()
	d := apptest.Start(t, apptest.Setup{Start: recordsFromABoard, Prepare: func(s *storetest.Window) {
		for _, game := range []mineshistory.Game{storetest.Win(4000), storetest.Loss(), storetest.Begun(5)} {
			s.Mines.End(game)
		}
	}})
	wantRow(t, d, 1, "4.00")
	d.Click("more")
	d.Choose("Save the listed replays…")
	d.Fill("name", "best")
	d.Click("confirm")
	d.Until("the files", func() bool { return strings.Contains(d.Heard(), "2 files are saved.") })

	folder := filepath.Join(d.Documents(), "best")
	wins, _ := filepath.Glob(filepath.Join(folder, "*_9x9x10_won_4.00s_*.evf"))
	if len(wins) != 1 {
		t.Fatalf("got %v", wins)
	}
	data, err := os.ReadFile(wins[0])
	storetest.OK(t, err)
	file, err := format.Read(data)
	if err != nil || file.Replay.Origin().Mode != minesweeper.OrdinaryMode || file.Replay.Origin().Started.IsZero() {
		t.Errorf("got %+v, %v", file, err)
	}
	if again, _ := d.Store.ImportPaths(t, folder); again.Known != 2 {
		t.Errorf("imported again: %+v", again.Counts)
	}
}
