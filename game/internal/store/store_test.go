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
	mines := begun(31_250)
	mines.Seed, mines.Seeded, mines.NoGuess, mines.Helped, mines.Practice = 1<<64-1, true, true, true, true
	mines.Daily, mines.Marked, mines.Start, mines.Focus = "2026-02-28", true, minesweeper.Cell{Row: 4, Col: 4}, minesweeper.Cell{Row: 8, Col: 1}
	mill := morrisGame(records.Master, "a1 d6 d1 f4")
	mill.Redo, mill.Taking, mill.Pending = moves("b2 g1"), true, moves("g1")[0]
	mill.Side, mill.Seed, mill.Hinted, mill.Undone, mill.Practice, mill.Scored = morris.Black, 9, true, true, true, true
	s.SaveMines(mines)
	s.SaveMorris(mill)
	bothWays(t, s, func(s *Store) {
		if got, _ := s.Mines(); !reflect.DeepEqual(got, mines) {
			t.Errorf("got %+v, want %+v", got, mines)
		}
		if got, _ := s.Morris(); !reflect.DeepEqual(got, mill) {
			t.Errorf("got %+v, want %+v", got, mill)
		}
	})
}

func TestAMoveReachesTheDiskUnasked(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	s.SaveMorris(morrisGame(records.Easy, "d6"))
	eventually(t, "the move is stored", func() bool {
		other := open(t, s.dirs)
		defer other.Close()
		_, saved := other.Morris()
		return saved
	})
}

func TestTalliesFollowTheRules(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	best, seeded, helped, practice, noGuess := win(4000), win(1), win(2), win(3), win(9000)
	seeded.Seeded, helped.Helped, practice.Practice, noGuess.NoGuess = true, true, true, true
	untouched, _ := minesweeper.NewGame(minesweeper.Beginner())
	var bests []bool
	for _, game := range []records.MinesGame{win(5000), best, win(4000), loss(), seeded, begun(10), helped, practice, noGuess, best, {ID: records.NewID(), Replay: untouched.Replay()}} {
		_, newBest := s.FinishMines(game, true)
		bests = append(bests, newBest)
	}
	s.FinishMines(win(4), false)
	if want := []bool{true, true, false, false, false, false, false, false, true, false, false}; !slices.Equal(bests, want) {
		t.Errorf("new best times: %v", bests)
	}
	bothWays(t, s, func(s *Store) {
		want := records.Tally{Played: 8, Won: 6, BestMs: 4000, BestGame: best.ID, Streak: 2, LongestStreak: 3, RecentMs: []int64{5000, 4000, 4000}}
		if got := s.Tally(beginner()); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if got := s.Boards(); !slices.Equal(got, []records.Board{beginner(), {Size: minesweeper.Beginner(), NoGuess: true}}) {
			t.Errorf("boards: %v", got)
		}
		if got := s.RecentMines(); len(got) != 9 || got[0].Ms != 4 || got[3].Result != records.GivenUp || got[3].Ms != 10 {
			t.Errorf("recent: %+v", got)
		}
		if got, err := s.FinishedMines(t.Context(), best.ID); err != nil || !reflect.DeepEqual(got, best) {
			t.Errorf("best game: %+v, %v", got, err)
		}
	})
}

func TestABoardClearedByItsFirstClickSetsNoBestTime(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	rec, newBest := s.FinishMines(played(minesweeper.Size{Width: 4, Height: 4, Mines: 7}, records.Won, 0), true)
	if rec.Result != records.Won || rec.Ranked || newBest {
		t.Errorf("got %+v, %v", rec, newBest)
	}
}

func TestOnlyTheLatestAreKeptAtHand(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	first := win(1)
	s.FinishMines(first, true)
	for ms := range recentTimes + 1 {
		s.FinishMines(win(100+ms), true)
	}
	s.FinishMines(first, true)
	ok(t, s.Flush(t.Context()))
	tally := s.Tally(beginner())
	if tally.Played != recentTimes+2 || len(tally.RecentMs) != recentTimes || tally.RecentMs[0] != 101 || len(s.RecentMines()) != recentGames {
		t.Errorf("got %+v and %d recent games", tally, len(s.RecentMines()))
	}
}

func TestAnEndDropsItsOwnGameOnly(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	lost, next, mill := loss(), begun(5), morrisGame(records.Easy, "d6")
	s.SaveMorris(mill)
	s.SaveMines(lost)
	s.FinishMines(lost, true)
	s.SaveMines(next)
	s.FinishMines(loss(), true)
	s.FinishMorris(mill, resigned(morris.BlackWins))
	bothWays(t, s, func(s *Store) {
		got, _ := s.Mines()
		if _, kept := s.Morris(); got.ID != next.ID || kept {
			t.Errorf("Minesweeper is %q, want %q; Morris is kept: %v", got.ID, next.ID, kept)
		}
	})
}

func TestAMorrisGameCountsOnceWithItsFirstResult(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	black, helped, two := morrisGame(records.Hard, "d6 f4"), morrisGame(records.Hard, "d2"), morrisGame(records.Human, "d6")
	black.Side, helped.Undone, two.Side = morris.Black, true, morris.Black
	s.FinishMorris(black, resigned(morris.WhiteWins))
	s.FinishMorris(black, resigned(morris.BlackWins))
	s.FinishMorris(helped, resigned(morris.WhiteWins))
	s.FinishMorris(morrisGame(records.Hard, ""), morris.Outcome{Result: morris.Draw, Reason: morris.Agreed})
	s.FinishMorris(two, resigned(morris.BlackWins))
	bothWays(t, s, func(s *Store) {
		if hard, human := s.Score(records.Hard), s.Score(records.Human); hard != (records.Score{Won: 1, Drawn: 1, Lost: 1, WonHelped: 1}) || human != (records.Score{Lost: 1}) {
			t.Errorf("Hard %+v, two players %+v", hard, human)
		}
		if recent := s.RecentMorris(); recent[0].Outcome() != resigned(morris.BlackWins) || recent[3].Outcome() != resigned(morris.WhiteWins) {
			t.Errorf("recent: %+v", recent)
		}
		if got, err := s.FinishedMorris(t.Context(), black.ID); err != nil || !reflect.DeepEqual(got, black) {
			t.Errorf("got %+v, %v", got, err)
		}
	})
}

func TestADailyStreakLivesUntilTodayIsOver(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	for date, game := range map[records.Date]records.MinesGame{"2028-02-26": win(1), "2028-02-27": loss(), "2028-02-28": win(1), "2028-02-29": win(1), "2028-03-01": win(1)} {
		game.Daily = date
		s.FinishMines(game, true)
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
	old := win(1)
	s.FinishMines(old, true)
	s.FinishMorris(morrisGame(records.Easy, "d6"), resigned(morris.WhiteWins))
	s.FinishLesson("mills")
	s.SolvePuzzle("safe-cell", 2)
	s.SolvePuzzle("safe-cell", 2)
	s.SaveMines(begun(1))
	s = reopen(t, s)
	s.EraseRecords()
	s.FinishMines(loss(), true)
	check := func(s *Store) {
		_, unfinished := s.Mines()
		if tally := s.Tally(beginner()); tally.Played != 1 || tally.Won != 0 || s.Score(records.Easy) != (records.Score{}) {
			t.Errorf("left %+v and %+v", tally, s.Score(records.Easy))
		}
		if !unfinished || !s.LessonDone("mills") || s.PuzzlesSolved("safe-cell", 2) != 2 {
			t.Error("erased too much")
		}
		if _, err := s.FinishedMines(t.Context(), old.ID); !errors.Is(err, ErrNoSuchGame) {
			t.Errorf("the erased game: %v", err)
		}
	}
	bothWays(t, s, check)
	ok(t, os.Remove(s.dirs.database()))
	check(open(t, s.dirs))
}

func TestTwoWindowsLoseNoneOfEachOthersResults(t *testing.T) {
	t.Parallel()
	dirs := DirsIn(t.TempDir())
	a, b := open(t, dirs), open(t, dirs)
	shared := loss()
	a.FinishMines(shared, true)
	b.FinishMines(win(1000), true)
	ok(t, a.Flush(t.Context()))
	rewon := win(1)
	rewon.ID = shared.ID
	b.FinishMines(rewon, true)
	for range 10 {
		a.FinishMines(win(2000), true)
		b.FinishMines(loss(), true)
	}
	for _, s := range []*Store{a, b} {
		eventually(t, "both windows agree", func() bool {
			tally := s.Tally(beginner())
			return tally.Played == 22 && tally.Won == 11 && tally.BestMs == 1000
		})
	}
}

func TestTheRevisionRestsWhenNothingChanges(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	before := s.Revision()
	s.FinishMines(win(1), true)
	ok(t, s.Flush(t.Context()))
	after := s.Revision()
	s.SetSettings(s.Settings())
	ok(t, s.Flush(t.Context()))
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
