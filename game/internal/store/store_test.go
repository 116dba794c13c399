package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/internal/records"
	"minemill/game/internal/records/recordstest"
	"minemill/minesweeper"
	"minemill/morris"
)

// bothWays checks what a store answers at once, and again after a restart.
func bothWays(t *testing.T, s *Store, check func(s *Store)) {
	t.Helper()
	check(s)
	s = reopen(t, s)
	check(s)
	if notices := s.TakeNotices(); notices != nil {
		t.Errorf("notices: %v", notices)
	}
}

func TestLookingWritesNothing(t *testing.T) {
	root := t.TempDir()
	s := open(t, DirsIn(root))
	export(t, s)
	ok(t, s.Close())
	if entries, _ := os.ReadDir(root); len(entries) > 0 {
		t.Errorf("made %v", entries)
	}
}

func TestUnfinishedGamesComeBackWhole(t *testing.T) {
	s := open(t, DirsIn(filepath.Join(t.TempDir(), "Søren 100% #1")))
	mines := recordstest.Begun(31_250)
	mines.Seed, mines.Seeded, mines.NoGuess, mines.Helped, mines.Practice = 1<<64-1, true, true, true, true
	mines.Daily, mines.Marked, mines.Start, mines.Focus = "2026-02-28", true, minesweeper.Cell{Row: 4, Col: 4}, minesweeper.Cell{Row: 8, Col: 1}
	mill := recordstest.Morris(records.Master, "a1 d6 d1 f4")
	mill.Redo, mill.Taking, mill.Pending = recordstest.Moves("b2 g1"), true, recordstest.Moves("g1")[0]
	mill.Side, mill.Seed, mill.Hinted, mill.Undone, mill.Practice, mill.Scored = morris.Black, 9, true, true, true, true
	mill.White, mill.Black, mill.PGN, mill.Changes = "Åse", "李", "1. a1 {early} *", 7
	mill.Rating, mill.Clock = 1200, records.Clock{Base: time.Minute, Increment: time.Second, White: 5, Black: 6}
	s.SaveMines(mines)
	s.SaveMorris(mill)
	bothWays(t, s, func(s *Store) {
		if got, _ := s.SavedDaily(mines.Daily); !reflect.DeepEqual(got, mines) {
			t.Errorf("got %+v, want %+v", got, mines)
		}
		if got, _ := s.Morris(); !reflect.DeepEqual(got, mill) {
			t.Errorf("got %+v, want %+v", got, mill)
		}
	})
}

func TestAMoveReachesTheDiskUnasked(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	s.SaveMorris(recordstest.Morris(records.Easy, "d6"))
	eventually(t, "the move is stored", func() bool {
		other := open(t, s.dirs)
		defer other.Close()
		_, saved := other.Morris()
		return saved
	})
}

func TestTalliesFollowTheRules(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	best, seeded, helped, practice, noGuess := recordstest.Win(4000), recordstest.Win(1), recordstest.Win(2), recordstest.Win(3), recordstest.Win(9000)
	seeded.Seeded, helped.Helped, practice.Practice, noGuess.NoGuess = true, true, true, true
	untouched, _ := minesweeper.NewGame(minesweeper.Beginner())
	var bests []bool
	for _, game := range []records.MinesGame{recordstest.Win(5000), best, recordstest.Win(4000), recordstest.Loss(), seeded, recordstest.Begun(10), helped, practice, noGuess, best, {ID: records.NewID(), Replay: untouched.Replay()}} {
		bests = append(bests, s.EndMines(game).NewBest)
	}
	daily := recordstest.Win(4)
	daily.Daily = "2026-12-24"
	s.EndMines(daily)
	if want := []bool{true, true, false, false, false, false, false, false, true, false, false}; !slices.Equal(bests, want) {
		t.Errorf("new best times: %v", bests)
	}
	bothWays(t, s, func(s *Store) {
		want := records.Tally{Played: 8, Won: 6, BestMs: 4000, BestGame: best.ID, Streak: 2, LongestStreak: 3}
		if got := s.Tally(beginner()); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if got, err := s.FinishedMines(t.Context(), best.ID); err != nil || !reflect.DeepEqual(got, best) {
			t.Errorf("best game: %+v, %v", got, err)
		}
	})
}

func TestABoardClearedByItsFirstClickSetsNoBestTime(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	ending := s.EndMines(recordstest.Played(minesweeper.Size{Width: 4, Height: 4, Mines: 7}, records.Won, 0))
	if ending.Record.Result != records.Won || ending.Record.Ranked || ending.NewBest {
		t.Errorf("got %+v", ending)
	}
}

func TestAnEndingGivesTheRankAndTheOldBest(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	for _, ms := range []int{3000, 1000, 2000} {
		s.EndMines(recordstest.Win(ms))
	}
	game := recordstest.Win(2500)
	s = reopen(t, s)
	got := s.EndMines(game)
	if want := (records.Ending{Record: got.Record, Counted: true, Rank: 3, Of: 4, HadBest: true, OldBest: time.Second, Streak: 4}); got != want {
		t.Errorf("got %+v", got)
	}
	if again := s.EndMines(game); again.Counted || !again.Repeat || again.Rank != 0 {
		t.Errorf("ended again: %+v", again)
	}
}

func TestAnEndDropsItsOwnGameOnly(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	lost, next, mill := recordstest.Loss(), recordstest.Begun(5), recordstest.Morris(records.Easy, "d6")
	s.SaveMorris(mill)
	s.SaveMines(lost)
	s.EndMines(lost)
	s.SaveMines(next)
	s.EndMines(recordstest.Loss())
	s.FinishMorris(mill, recordstest.Resigned(morris.BlackWins))
	bothWays(t, s, func(s *Store) {
		got, _ := s.Mines()
		if _, kept := s.Morris(); got.ID != next.ID || kept {
			t.Errorf("Minesweeper is %q, want %q; Morris is kept: %v", got.ID, next.ID, kept)
		}
	})
}

func TestAMorrisGameCountsOnceWithItsFirstResult(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	black, helped, two := recordstest.Morris(records.Hard, "d6 f4"), recordstest.Morris(records.Hard, "d2"), recordstest.Morris(records.Human, "d6")
	black.Side, helped.Undone, two.Side = morris.Black, true, morris.Black
	s.FinishMorris(black, recordstest.Resigned(morris.WhiteWins))
	s.FinishMorris(black, recordstest.Resigned(morris.BlackWins))
	s.FinishMorris(helped, recordstest.Resigned(morris.WhiteWins))
	s.FinishMorris(recordstest.Morris(records.Hard, ""), morris.Outcome{Result: morris.Draw, Reason: morris.Agreed})
	s.FinishMorris(two, recordstest.Resigned(morris.BlackWins))
	bothWays(t, s, func(s *Store) {
		if hard, human := s.Score(morris.Standard, records.Hard), s.Score(morris.Standard, records.Human); hard != (records.Score{Won: 1, Drawn: 1, Lost: 1, WonHelped: 1}) || human != (records.Score{Lost: 1}) {
			t.Errorf("Hard %+v, two players %+v", hard, human)
		}
		if got, rec, err := s.FinishedMorris(t.Context(), black.ID); err != nil || !reflect.DeepEqual(got, black) || rec.Outcome() != recordstest.Resigned(morris.WhiteWins) {
			t.Errorf("got %+v, %+v, %v", got, rec, err)
		}
	})
}

func TestADailyStreakLivesUntilTodayIsOver(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	for date, game := range map[records.Date]records.MinesGame{"2028-02-26": recordstest.Win(1), "2028-02-27": recordstest.Loss(), "2028-02-28": recordstest.Win(1), "2028-02-29": recordstest.Win(1), "2028-03-01": recordstest.Win(1)} {
		game.Daily = date
		s.EndMines(game)
	}
	bothWays(t, s, func(s *Store) {
		for today, want := range map[records.Date]int{"2028-02-25": 0, "2028-02-27": 1, "2028-02-29": 2, "2028-03-01": 3, "2028-03-02": 3, "2028-03-03": 0} {
			if got := s.DailyStreak(today); got != want {
				t.Errorf("on %s: got %d, want %d", today, got, want)
			}
		}
		if !s.DailyDone("2028-02-26") || s.DailyDone("2028-02-27") {
			t.Error("only a win makes a date done")
		}
	})
}

func TestErasingLeavesLearningAndUnfinishedGames(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	old := recordstest.Win(1)
	s.EndMines(old)
	s.FinishMorris(recordstest.Morris(records.Easy, "d6"), recordstest.Resigned(morris.WhiteWins))
	s.FinishLesson("mills")
	s.SolvePuzzle("safe-cell", 2)
	s.SolvePuzzle("safe-cell", 2)
	s.SaveMines(recordstest.Begun(1))
	s = reopen(t, s)
	s.EraseRecords()
	s.EndMines(recordstest.Loss())
	check := func(s *Store) {
		_, unfinished := s.Mines()
		if tally := s.Tally(beginner()); tally.Played != 1 || tally.Won != 0 || s.Score(morris.Standard, records.Easy) != (records.Score{}) {
			t.Errorf("left %+v and %+v", tally, s.Score(morris.Standard, records.Easy))
		}
		if !unfinished || !s.LessonDone("mills") || s.PuzzlesSolved("safe-cell", 2) != 2 {
			t.Error("erased too much")
		}
		if _, err := s.FinishedMines(t.Context(), old.ID); !errors.Is(err, ErrNoSuchGame) {
			t.Errorf("the erased game: %v", err)
		}
	}
	check(s)
	s = reopen(t, s)
	check(s)
	ok(t, s.Close())
	ok(t, s.db.BackUp(t.Context()))
	ok(t, os.Remove(s.dirs.database()))
	check(open(t, s.dirs))
}

func TestTwoWindowsLoseNoneOfEachOthersResults(t *testing.T) {
	t.Parallel()
	dirs := DirsIn(t.TempDir())
	a, b := open(t, dirs), open(t, dirs)
	shared := recordstest.Loss()
	a.EndMines(shared)
	b.EndMines(recordstest.Win(1000))
	ok(t, a.Flush(t.Context()))
	rewon := recordstest.Win(1)
	rewon.ID = shared.ID
	b.EndMines(rewon)
	for range 10 {
		a.EndMines(recordstest.Win(2000))
		b.EndMines(recordstest.Loss())
	}
	for _, s := range []*Store{a, b} {
		eventually(t, "both windows agree", func() bool {
			tally := s.Tally(beginner())
			return tally.Played == 22 && tally.Won == 11 && tally.BestMs == 1000
		})
	}
}

func TestTheRevisionRestsWhenNothingChanges(t *testing.T) {
	t.Parallel()
	s := open(t, DirsIn(t.TempDir()))
	before := s.Revision()
	s.EndMines(recordstest.Win(1))
	ok(t, s.Flush(t.Context()))
	after := s.Revision()
	s.SetSettings(s.Settings())
	time.Sleep(2 * pollInterval)
	if after == before || s.Revision() != after {
		t.Errorf("revisions %d, %d, %d", before, after, s.Revision())
	}
}

func TestACrashLogSaysWhatAndWhere(t *testing.T) {
	dirs := DirsIn(t.TempDir())
	path, err := WriteCrashLog(dirs, errors.New("out of range"), []byte("goroutine 1"))
	ok(t, err)
	log, err := os.ReadFile(path)
	ok(t, err)
	for _, want := range []string{"Minemill ", "panic: out of range", "goroutine 1", time.Now().Format("2006-")} {
		if !strings.Contains(string(log), want) || filepath.Dir(path) != dirs.State {
			t.Errorf("%s lacks %q:\n%s", path, want, log)
		}
	}
}
