package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	mines "minemill/game/mines/history"
	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/morris"
)

// bothWays checks what a store answers at once, and again after a restart.
func bothWays(t *testing.T, s *window, check func(s *window)) *window {
	t.Helper()
	check(s)
	s = s.Reopen(t)
	check(s)
	if notices := s.TakeNotices(); notices != nil {
		t.Errorf("notices: %v", notices)
	}
	return s
}

func TestLookingWritesNothing(t *testing.T) {
	root := t.TempDir()
	s := open(t, store.DirsIn(root))
	s.Export(t)
	ok(t, s.Close())
	if entries, _ := os.ReadDir(root); len(entries) > 0 {
		t.Errorf("made %v", entries)
	}
}

func TestUnfinishedGamesComeBackWhole(t *testing.T) {
	s := open(t, store.DirsIn(filepath.Join(t.TempDir(), "Søren 100% #1")))
	board := storetest.Begun(31_250)
	board.Seed, board.Seeded, board.BoardKind, board.Helped, board.Practice = 1<<64-1, true, minesweeper.HardLogic, true, true
	board.Daily = "2026-02-28"
	board.Marked = true
	board.Start = minesweeper.Cell{Row: 4, Col: 4}
	board.Focus = minesweeper.Cell{Row: 8, Col: 1}
	mill := storetest.Morris(history.Master, "a1 d6 d1 f4")
	mill.Redo, mill.Pending = storetest.Moves("b2 g1"), storetest.Moves("g1")
	mill.Side, mill.Seed, mill.Hinted, mill.Undone, mill.Practice, mill.Scored = morris.Black, 9, true, true, true, true
	mill.WhiteName, mill.BlackName, mill.PGN, mill.Changes = "Åse", "李", "1. a1 {early} *", 7
	mill.Rating, mill.Clock = 1200, history.Clock{Base: time.Minute, Increment: time.Second, White: 5, Black: 6}
	s.Save(board)
	s.Save(mill)
	bothWays(t, s, func(s *window) {
		if got, _ := s.Mines.SavedDaily(board.Daily); !reflect.DeepEqual(got, board) {
			t.Errorf("got %+v, want %+v", got, board)
		}
		if got, _ := s.Morris.Unfinished(); !reflect.DeepEqual(got, mill) {
			t.Errorf("got %+v, want %+v", got, mill)
		}
	})
}

func TestAMoveReachesTheDiskUnasked(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	s.Save(storetest.Morris(history.Easy, "d6"))
	eventually(t, "the move is stored", func() bool {
		other := open(t, s.Dirs)
		defer other.Close()
		_, saved := other.Morris.Unfinished()
		return saved
	})
}

func TestTalliesFollowTheRules(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	best := storetest.Win(4000)
	seeded := storetest.Win(1)
	helped := storetest.Win(2)
	practice := storetest.Win(3)
	noGuess := storetest.Win(9000)
	seeded.Seeded, helped.Helped, practice.Practice, noGuess.BoardKind = true, true, true, minesweeper.NoGuess
	untouched, _ := minesweeper.NewGame(minesweeper.Beginner())
	var bests []bool
	for _, game := range []mines.Game{
		storetest.Win(5000), best, storetest.Win(4000), storetest.Loss(), seeded, storetest.Begun(10), helped, practice,
		noGuess, best, {Facts: mines.Facts{ID: store.NewID()}, Replay: untouched.Replay()},
	} {
		bests = append(bests, s.Mines.End(game).NewBest)
	}
	daily := storetest.Win(4)
	daily.Daily = "2026-12-24"
	s.Mines.End(daily)
	if want := []bool{true, true, false, false, false, false, false, false, true, false, false}; !slices.Equal(bests, want) {
		t.Errorf("new best times: %v", bests)
	}
	bothWays(t, s, func(s *window) {
		want := mines.Tally{Played: 8, Won: 6, BestMs: 4000, BestGame: best.ID, Streak: 3, LongestStreak: 3}
		if got := s.Mines.Tally(beginner()); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
		got, err := s.Mines.Finished(t.Context(), best.ID)
		got.Ended = time.Time{}
		if err != nil || !reflect.DeepEqual(got, best) {
			t.Errorf("best game: %+v, %v", got, err)
		}
	})
}

func TestABoardClearedByItsFirstClickSetsNoBestTime(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	ending := s.Mines.End(storetest.Played(minesweeper.Size{Width: 4, Height: 4, Mines: 7}, play.Won, 0))
	if ending.Record.Result != play.Won || ending.Record.Ranked || ending.NewBest {
		t.Errorf("got %+v", ending)
	}
}

func TestAnEndingGivesTheRankAndTheOldBest(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	for _, ms := range []int{3000, 1000, 2000} {
		s.Mines.End(storetest.Win(ms))
	}
	game := storetest.Win(2500)
	s = s.Reopen(t)
	got := s.Mines.End(game)
	want := (mines.Ending{Record: got.Record, Counted: true, Rank: 3, Of: 4, Before: got.Before, Streak: 4})
	if got != want || got.Before.BestMs != 1000 {
		t.Errorf("got %+v", got)
	}
	if again := s.Mines.End(game); again.Counted || !again.Repeat || again.Rank != 0 {
		t.Errorf("ended again: %+v", again)
	}
}

func TestAnEndDropsItsOwnGameOnly(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	lost, next, mill := storetest.Loss(), storetest.Begun(5), storetest.Morris(history.Easy, "d6")
	s.Save(mill)
	s.Save(lost)
	s.Mines.End(lost)
	s.Save(next)
	s.Mines.End(storetest.Loss())
	s.Morris.End(storetest.Resigned(mill, morris.BlackWins))
	bothWays(t, s, func(s *window) {
		got, _ := s.Mines.Unfinished()
		if _, kept := s.Morris.Unfinished(); got.ID != next.ID || kept {
			t.Errorf("Minesweeper is %q, want %q; Morris is kept: %v", got.ID, next.ID, kept)
		}
	})
}

func TestAMorrisGameCountsOnceWithItsFirstResult(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	black := storetest.Morris(history.Hard, "d6 f4")
	helped := storetest.Morris(history.Hard, "d2")
	two := storetest.Morris(history.Human, "d6")
	black.Side, helped.Undone, two.Side = morris.Black, true, morris.Black
	s.Morris.End(storetest.Resigned(black, morris.WhiteWins))
	s.Morris.End(storetest.Resigned(black, morris.BlackWins))
	s.Morris.End(storetest.Resigned(helped, morris.WhiteWins))
	drawn := storetest.Morris(history.Hard, "")
	drawn.Outcome = morris.Outcome{Result: morris.Draw, Reason: morris.Agreed}
	s.Morris.End(drawn)
	s.Morris.End(storetest.Resigned(two, morris.BlackWins))
	bothWays(t, s, func(s *window) {
		hard, human := s.Morris.Score(morris.Standard, history.Hard), s.Morris.Score(morris.Standard, history.Human)
		if hard != (history.Score{Won: 1, Drawn: 1, Lost: 1, WonHelped: 1}) || human != (history.Score{Lost: 1}) {
			t.Errorf("Hard %+v, two players %+v", hard, human)
		}
		got, err := s.Morris.Finished(t.Context(), black.ID)
		got.Ended = time.Time{}
		if err != nil || !reflect.DeepEqual(got, storetest.Resigned(black, morris.WhiteWins)) {
			t.Errorf("got %+v, %v", got, err)
		}
	})
}

func TestADailyStreakLivesUntilTodayIsOver(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	for date, game := range map[play.Date]mines.Game{
		"2028-02-26": storetest.Win(1), "2028-02-27": storetest.Loss(), "2028-02-28": storetest.Win(1),
		"2028-02-29": storetest.Win(1), "2028-03-01": storetest.Win(1),
	} {
		game.Daily = date
		s.Mines.End(game)
	}
	bothWays(t, s, func(s *window) {
		for today, want := range map[play.Date]int{
			"2028-02-25": 0, "2028-02-27": 1, "2028-03-01": 3, "2028-03-02": 3, "2028-03-03": 0,
			"2028-02-29": 3, // the day after it was won further east
		} {
			if got := (play.Diaries{s.Mines.Diary()}).Streak(today); got != want {
				t.Errorf("on %s: got %d, want %d", today, got, want)
			}
		}
		if !s.Mines.Day("2028-02-26").Won || s.Mines.Day("2028-02-27").Won {
			t.Error("only a win makes a date done")
		}
	})
}

func TestErasingLeavesLearningAndUnfinishedGames(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	old := storetest.Win(1)
	s.Mines.End(old)
	s.Morris.End(storetest.Resigned(storetest.Morris(history.Easy, "d6"), morris.WhiteWins))
	s.FinishLesson("mills")
	s.SolvePuzzle("safe-cell", 2)
	s.SolvePuzzle("safe-cell", 2)
	s.Save(storetest.Begun(1))
	s = s.Reopen(t)
	s.Erase()
	s.Mines.End(storetest.Loss())
	check := func(s *window) {
		_, unfinished := s.Mines.Unfinished()
		tally := s.Mines.Tally(beginner())
		if tally.Played != 1 || tally.Won != 0 || s.Morris.Score(morris.Standard, history.Easy) != (history.Score{}) {
			t.Errorf("left %+v and %+v", tally, s.Morris.Score(morris.Standard, history.Easy))
		}
		if !unfinished || !s.LessonDone("mills") || s.PuzzlesSolved("safe-cell", 2) != 2 {
			t.Error("erased too much")
		}
		if _, err := s.Mines.Finished(t.Context(), old.ID); !errors.Is(err, store.ErrNoSuchGame) {
			t.Errorf("the erased game: %v", err)
		}
	}
	check(s)
	s = s.Reopen(t)
	check(s)
	ok(t, s.BackUp(t.Context()))
	ok(t, s.Close())
	ok(t, os.Remove(databaseIn(s.Dirs)))
	check(open(t, s.Dirs))
}

func TestTwoWindowsLoseNoneOfEachOthersResults(t *testing.T) {
	t.Parallel()
	dirs := store.DirsIn(t.TempDir())
	a, b := open(t, dirs), open(t, dirs)
	shared := storetest.Loss()
	a.Mines.End(shared)
	b.Mines.End(storetest.Win(1000))
	ok(t, a.Flush(t.Context()))
	rewon := storetest.Win(1)
	rewon.ID = shared.ID
	b.Mines.End(rewon)
	for range 10 {
		a.Mines.End(storetest.Win(2000))
		b.Mines.End(storetest.Loss())
	}
	for _, s := range []*window{a, b} {
		eventually(t, "both windows agree", func() bool {
			tally := s.Mines.Tally(beginner())
			return tally.Played == 22 && tally.Won == 11 && tally.BestMs == 1000
		})
	}
}

func TestTheRevisionRestsWhenNothingChanges(t *testing.T) {
	t.Parallel()
	s := open(t, store.DirsIn(t.TempDir()))
	before := s.Revision()
	s.Mines.End(storetest.Win(1))
	ok(t, s.Flush(t.Context()))
	after := s.Revision()
	s.SetSettings(s.Settings())
	time.Sleep(2 * store.PollInterval)
	if after == before || s.Revision() != after {
		t.Errorf("revisions %d, %d, %d", before, after, s.Revision())
	}
}

func TestACrashLogSaysWhatAndWhere(t *testing.T) {
	dirs := store.DirsIn(t.TempDir())
	path, err := store.WriteCrashLog(dirs, errors.New("out of range"), []byte("goroutine 1"))
	ok(t, err)
	log, err := os.ReadFile(path)
	ok(t, err)
	for _, want := range []string{"Minemill ", "panic: out of range", "goroutine 1", time.Now().Format("2006-")} {
		if !strings.Contains(string(log), want) || filepath.Dir(path) != dirs.State {
			t.Errorf("%s lacks %q:\n%s", path, want, log)
		}
	}
}
