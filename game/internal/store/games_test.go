package store

import (
	"testing"
	"time"

	"minemill/game/internal/records"
	"minemill/game/internal/records/recordstest"
	"minemill/minesweeper"
	"minemill/morris"
)

// after returns a game as it stood after some moves.
func after(game records.MinesGame, moves int) records.MinesGame {
	game.Replay = game.Replay.After(moves).Replay()
	return game
}

// twoWindows returns two stores that both have a game with one move made.
func twoWindows(t *testing.T, game records.MinesGame) (a, b *Store) {
	a = open(t, DirsIn(t.TempDir()))
	a.SaveMines(after(game, 1))
	ok(t, a.Flush(t.Context()))
	return a, open(t, a.dirs)
}

func TestAnIdleWindowNeverWritesOverANewerGame(t *testing.T) {
	t.Parallel()
	game, other := recordstest.Win(5000), recordstest.Win(7000)
	for name, c := range map[string]struct {
		play  func(b *Store)
		want  records.ID
		moves int
	}{
		"played on": {func(b *Store) { b.SaveMines(after(game, 6)) }, game.ID, 6},
		"ended":     {func(b *Store) { b.EndMines(game) }, "", 0},
		"given up for another": {func(b *Store) {
			b.EndMines(after(game, 1))
			b.SaveMines(after(other, 3))
		}, other.ID, 3},
	} {
		t.Run(name, func(t *testing.T) {
			a, b := twoWindows(t, game)
			c.play(b)
			ok(t, b.Close())
			a.SaveMines(after(game, 1))
			if got, _ := reopen(t, a).Mines(); got.ID != c.want || got.Replay.Len() != c.moves {
				t.Errorf("got %q after %d moves", got.ID, got.Replay.Len())
			}
		})
	}
}

func TestAnIdleWindowNeverWritesOverANewerGameOfMorris(t *testing.T) {
	t.Parallel()
	a := open(t, DirsIn(t.TempDir()))
	idle := recordstest.Morris(records.Human, "d6 f4")
	idle.Changes = 2
	a.SaveMorris(idle)
	ok(t, a.Flush(t.Context()))

	// An undo makes the newer game the shorter one.
	b, undone, next := open(t, a.dirs), idle, recordstest.Morris(records.Easy, "d2")
	undone.Moves, undone.Changes, undone.Undone = idle.Moves[:1], 3, true
	for _, newer := range []records.MorrisGame{undone, next} {
		b.SaveMorris(newer)
		ok(t, b.Flush(t.Context()))
		eventually(t, "the idle window sees the change", func() bool { got, _ := a.Morris(); return got.ID == newer.ID && len(got.Moves) == 1 })
		a.SaveMorris(idle)
		ok(t, a.Flush(t.Context()))
		if got, _ := open(t, a.dirs).Morris(); got.ID != newer.ID || len(got.Moves) != 1 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestHelpInOneWindowSticksToTheGameInAnother(t *testing.T) {
	t.Parallel()
	game := recordstest.Win(5000)
	a, b := twoWindows(t, game)
	helped := after(game, 1)
	helped.Helped = true
	b.SaveMines(helped)
	ok(t, b.Close())
	// The first window has had no time to hear of it.
	a.SaveMines(after(game, 4))
	a.EndMines(game)
	// It hears of the help with the end still to be written.
	ok(t, a.call(t.Context(), func(w *writer) error { w.db.Changed(t.Context()); w.refresh(t.Context()); return nil }))
	ok(t, a.Flush(t.Context()))
	bothWays(t, a, func(s *Store) {
		if got, err := s.FinishedMines(t.Context(), game.ID); err != nil || !got.Helped || s.Tally(beginner()) != (records.Tally{Played: 1, Won: 1, Streak: 1, LongestStreak: 1}) {
			t.Errorf("helped: %v, %v; %+v", got.Helped, err, s.Tally(beginner()))
		}
	})
}

func TestAWindowHearsThatItsGameHasGoneOnOrEnded(t *testing.T) {
	t.Parallel()
	game := recordstest.Win(5000)
	a, b := twoWindows(t, game)
	b.SaveMines(after(game, 5))
	eventually(t, "the moves show", func() bool { got, newer := a.NewerMines(after(game, 1)); return newer && got.Replay.Len() == 5 })
	b.EndMines(after(game, 5))
	eventually(t, "the end shows", func() bool { return a.Counted(game.ID) })
	if ending := a.EndMines(game); !ending.Repeat || ending.NewBest || a.Tally(beginner()).Won != 0 {
		t.Errorf("got %+v", ending)
	}
}

func TestEachDailyBoardIsSavedApartAndCountsUpToItsFirstWin(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	daily := func(game records.MinesGame, date records.Date, late bool) records.MinesGame {
		game.Daily, game.Late = date, late
		return game
	}
	own, today := recordstest.Begun(1), daily(recordstest.Begun(2), "2028-03-03", false)
	s.SaveMines(own)
	s.SaveMines(today)
	for _, game := range []records.MinesGame{
		daily(recordstest.Loss(), "2028-03-02", false), daily(recordstest.Win(900), "2028-03-02", false), daily(recordstest.Win(5), "2028-03-02", false),
		daily(recordstest.Win(700), "2028-03-01", true),
	} {
		s.EndMines(game)
	}
	bothWays(t, s, func(s *Store) {
		mine, _ := s.Mines()
		if saved, _ := s.SavedDaily("2028-03-03"); mine.ID != own.ID || saved.ID != today.ID {
			t.Errorf("got %q and %q", mine.ID, saved.ID)
		}
		want := records.Day{Tries: 2, Won: true, OnTheDay: true, Time: 900 * time.Millisecond}
		if got := s.Day("2028-03-02"); got != want || !s.DailyDone("2028-03-01") || s.DailyStreak("2028-03-03") != 1 {
			t.Errorf("got %+v, and a streak of %d", got, s.DailyStreak("2028-03-03"))
		}
	})
}

func TestTheScoreFollowsTheNames(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	for _, names := range [][2]string{{"Åse", "Ib"}, {"Ib", "Åse"}, {"Åse", "Ib"}, {"Åse", "Bo"}} {
		game := recordstest.Morris(records.Human, "d6")
		game.White, game.Black = names[0], names[1]
		s.FinishMorris(game, recordstest.Resigned(morris.WhiteWins))
	}
	bothWays(t, s, func(s *Store) {
		if got := s.ScoreBetween(morris.Standard, "Ib", "Åse"); got != (records.Score{Won: 1, Lost: 2}) || !s.LastPlayed().Morris {
			t.Errorf("got %+v", got)
		}
	})
}

func TestASaveWritesOnlyWhatIsNew(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	saved := recordstest.Played(minesweeper.Expert(), records.GivenUp, 0)
	game := saved.Replay.Game()
	for i := range 20 {
		for step := range 50 {
			game.Track(minesweeper.Pointer{At: time.Duration(50*i+step) * time.Millisecond, X: float64(step) / 8})
		}
		saved.Replay = game.Replay()
		s.SaveMines(saved)
		ok(t, s.Flush(t.Context()))
	}
	var pieces, longestLater int
	ok(t, openSQL(t, s.dirs.database()).QueryRow("SELECT count(*), max(length(piece) * (seq > 1)) FROM pieces").Scan(&pieces, &longestLater))
	got, _ := reopen(t, s).Mines()
	want, _ := saved.Replay.MarshalBinary()
	if data, _ := got.Replay.MarshalBinary(); pieces != 20 || longestLater > 120 || string(data) != string(want) {
		t.Errorf("%d pieces of up to %d bytes gave %d bytes, not %d", pieces, longestLater, len(data), len(want))
	}
}

func TestNotesAndMissedPositionsAreKept(t *testing.T) {
	s := open(t, DirsIn(t.TempDir()))
	won, mill, moves := recordstest.Win(5), recordstest.Morris(records.Easy, "d6"), recordstest.Moves("a1 d6")
	s.EndMines(won)
	s.EndMines(recordstest.Begun(5))
	s.FinishMorris(mill, recordstest.Resigned(morris.WhiteWins))
	game, rec, err := s.FinishedMorris(t.Context(), mill.ID)
	ok(t, err)
	game.PGN = "1. d6 {good} 1-0"
	s.Annotate(game, rec)
	ok(t, s.SaveCoachNotes(t.Context(), []records.CoachNote{{ID: won.ID, Notes: []byte{1, 2}}}))
	missed := records.NewMissed(morris.Twelve.Start(), moves[0], moves[1], records.Now())
	s.SaveMissed(missed)
	missed.Streak = 2
	s.SaveMissed(missed)
	bothWays(t, s, func(s *Store) {
		if got, _, err := s.FinishedMorris(t.Context(), mill.ID); err != nil || got.PGN != game.PGN || s.Score(morris.Standard, records.Easy).Won != 1 {
			t.Errorf("got %+v, %v", got, err)
		}
		if notes, err := s.CoachNotes(t.Context(), 0); err != nil || len(notes) != 1 || string(notes[0].Notes) != "\x01\x02" {
			t.Errorf("got %+v, %v", notes, err)
		}
		if got := s.Missed(); len(got) != 1 || got[0] != missed {
			t.Errorf("got %+v", got)
		}
	})
}
