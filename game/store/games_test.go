package store_test

import (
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

// after returns a game as it stood after some moves.
func after(game mines.Game, moves int) mines.Game {
	game.Replay = game.Replay.After(moves).Replay()
	return game
}

// twoWindows returns two stores that both have a game with one move made.
func twoWindows(t *testing.T, game mines.Game) (a, b *window) {
	a = open(t, store.DirsIn(t.TempDir()))
	a.Save(after(game, 1))
	ok(t, a.Flush(t.Context()))
	return a, open(t, a.Dirs)
}

func TestAnIdleWindowNeverWritesOverANewerGame(t *testing.T) {
	t.Parallel()
	game, other := storetest.Win(5000), storetest.Win(7000)
	for name, c := range map[string]struct {
		play  func(b *window)
		want  store.ID
		moves int
	}{
		"played on": {func(b *window) { b.Save(after(game, 6)) }, game.ID, 6},
		"ended":     {func(b *window) { b.Mines.End(game) }, "", 0},
		"given up for another": {func(b *window) {
			b.Mines.End(after(game, 1))
			b.Save(after(other, 3))
		}, other.ID, 3},
	} {
		t.Run(name, func(t *testing.T) {
			a, b := twoWindows(t, game)
			c.play(b)
			ok(t, b.Close())
			a.Save(after(game, 1))
			if got, _ := a.Reopen(t).Mines.Unfinished(); got.ID != c.want || got.Replay.Len() != c.moves {
				t.Errorf("got %q after %d moves", got.ID, got.Replay.Len())
			}
		})
	}
}

func TestHelpInOneWindowSticksToTheGameInAnother(t *testing.T) {
	t.Parallel()
	game := storetest.Win(5000)
	a, b := twoWindows(t, game)
	helped := after(game, 1)
	helped.Helped = true
	b.Save(helped)
	ok(t, b.Close())
	// The first window has had no time to hear of it.
	a.Save(after(game, 4))
	a.Mines.End(game)
	// It hears of the help with the end still to be written.
	ok(t, a.Look(t.Context()))
	ok(t, a.Flush(t.Context()))
	bothWays(t, a, func(s *window) {
		got, err := s.Mines.Finished(t.Context(), game.ID)
		if err != nil || !got.Helped ||
			s.Mines.Tally(beginner()) != (mines.Tally{Played: 1, Won: 1, Streak: 1, LongestStreak: 1}) {
			t.Errorf("helped: %v, %v; %+v", got.Helped, err, s.Mines.Tally(beginner()))
		}
	})
}

func TestEachDailyBoardIsSavedApartAndCountsUpToItsFirstWin(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	daily := func(game mines.Game, date play.Date, late bool) mines.Game {
		game.Daily, game.Late = date, late
		return game
	}
	own, today := storetest.Begun(1), daily(storetest.Begun(2), "2028-03-03", false)
	s.Save(own)
	s.Save(today)
	for _, game := range []mines.Game{
		daily(storetest.Loss(), "2028-03-02", false), daily(storetest.Win(900), "2028-03-02", false),
		daily(storetest.Win(5), "2028-03-02", false),
		daily(storetest.Win(700), "2028-03-01", true),
	} {
		s.Mines.End(game)
	}
	bothWays(t, s, func(s *window) {
		mine, _ := s.Mines.Unfinished()
		if saved, _ := s.Mines.SavedDaily("2028-03-03"); mine.ID != own.ID || saved.ID != today.ID {
			t.Errorf("got %q and %q", mine.ID, saved.ID)
		}
		want := mines.Day{Tries: 2, Won: true, OnTheDay: true, Time: 900 * time.Millisecond}
		streak := play.Diaries{s.Mines.Diary()}.Streak("2028-03-03")
		if got := s.Mines.Day("2028-03-02"); got != want || !s.Mines.Day("2028-03-01").Won || streak != 1 {
			t.Errorf("got %+v, and a streak of %d", got, streak)
		}
	})
}

func TestTheScoreFollowsTheNames(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	for _, names := range [][2]string{{"Åse", "Ib"}, {"Ib", "Åse"}, {"Åse", "Ib"}, {"Åse", "Bo"}} {
		game := storetest.Morris(history.Human, "d6")
		game.WhiteName, game.BlackName = names[0], names[1]
		s.Morris.End(storetest.Resigned(game, morris.WhiteWins))
	}
	bothWays(t, s, func(s *window) {
		if got := s.Morris.ScoreBetween(morris.Standard, "Ib", "Åse"); got != (history.Score{Won: 1, Lost: 2}) {
			t.Errorf("got %+v", got)
		}
	})
}

func TestASaveWritesOnlyWhatIsNew(t *testing.T) {
	s := open(t, store.DirsIn(t.TempDir()))
	saved := storetest.Played(minesweeper.Expert(), play.GivenUp, 0)
	game := saved.Replay.Game()
	for i := range 20 {
		for step := range 50 {
			game.Track(minesweeper.Pointer{At: time.Duration(50*i+step) * time.Millisecond, X: float64(step) / 8})
		}
		saved.Replay = game.Replay()
		s.Save(saved)
		ok(t, s.Flush(t.Context()))
	}
	var pieces, longestLater int
	const statement = "SELECT count(*), max(length(piece) * (seq > 1)) FROM slot_pieces"
	ok(t, openSQL(t, databaseIn(s.Dirs)).QueryRow(statement).Scan(&pieces, &longestLater))
	got, _ := s.Reopen(t).Mines.Unfinished()
	want, _ := saved.Replay.MarshalBinary()
	if data, _ := got.Replay.MarshalBinary(); pieces != 20 || longestLater > 120 || string(data) != string(want) {
		t.Errorf("%d pieces of up to %d bytes gave %d bytes, not %d", pieces, longestLater, len(data), len(want))
	}
}
