package screen_test

import (
	"testing"
	"time"

	"minemill/game/internal/apptest"
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/game/internal/store"
	"minemill/minesweeper"
	"minemill/morris"
)

// seasonMines records nine Beginner wins after one loss.
func seasonMines(s *store.Store) {
	size := minesweeper.Beginner()
	for i, seconds := range []int{5, 61, 48, 55, 39, 44, 31, 36, 27, 33} {
		layout, _ := minesweeper.Generate(size, size.Middle(), uint64(i))
		game := minesweeper.NewGameOn(layout)
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: size.Middle()})
		for c := range size.Cells() {
			if layout.IsMine(c) == (i == 0) && !game.Face(c).IsOpen() {
				game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c, At: time.Duration(seconds) * time.Second})
			}
		}
		s.EndMines(records.MinesGame{ID: records.NewID(), Replay: game.Replay()})
	}
}

// seasoned fills a store with games of both kinds.
func seasoned(s *store.Store) {
	seasonMines(s)
	record, _ := morris.ReadRecord([]byte("d6 f4 d2"))
	s.FinishMorris(records.MorrisGame{ID: records.NewID(), Moves: record.Moves, Opponent: records.Hard, Hinted: true, Undone: true},
		morris.Outcome{Result: morris.WhiteWins, Reason: morris.Resigned})
}

func start(t *testing.T) *apptest.Driver {
	return apptest.Start(t, apptest.Setup{Start: route.Records{}, Prepare: seasoned})
}

func TestRecordsLookRight(t *testing.T) {
	apptest.Start(t, apptest.Setup{Start: route.Records{}}).Audit("records-empty")
	d := start(t)
	d.Audit("records-mines")
	d.Click("game/1")
	d.Audit("records-morris")
}

func TestTheSumsAreThoseOfTheGames(t *testing.T) {
	d := start(t)
	for _, want := range []string{
		"Beginner, Best time: 27.00, Played: 10, Win rate: 90%, Streak: 9, Longest streak: 9",
	} {
		if !d.Shows(want) {
			t.Errorf("no %q in:\n%s", want, d.Text())
		}
	}
	if d.Click("game/1"); !d.Shows("Hard, Won: 1, Drawn: 0, Lost: 0, 1 win had a hint or an undo.") {
		t.Errorf("got:\n%s", d.Text())
	}
}
