package session_test

import (
	"slices"
	"testing"
	"time"

	"minemill/game/chance"
	"minemill/game/mines/history"
	"minemill/game/mines/prefs"
	"minemill/game/mines/session"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// window is a session on a real store, with settings and a clock of its own.
type window struct {
	*session.Session
	t      testing.TB
	stored *storetest.Window
	chosen settings.Settings
	now    time.Time
}

func (w *window) Settings() settings.Settings { return w.chosen }

func (w *window) Change(edit func(*settings.Settings)) { edit(&w.chosen) }

func openOn(t testing.TB, stored *storetest.Window, seeds chance.Seeds) *window {
	w := &window{t: t, stored: stored, chosen: stored.Settings(), now: time.Date(2026, 3, 14, 12, 0, 0, 0, time.Local)}
	w.Session = session.Open(stored.Mines, w, seeds, func() time.Time { return w.now }, new(session.TournamentClock))
	t.Cleanup(w.Close)
	return w
}

// open opens a new player's window.
func open(t testing.TB) *window { return openOn(t, storetest.New(t), chance.Seeds{}) }

// field shows this after its first opening:
//
//	0 0 1 H H
//	0 0 2 H H
//	1 1 1 H H
//	H H H H H
const field = "5x4x3\n...*.\n.....\n...*.\n*....\n"

var (
	safe = minesweeper.Cell{Row: 1, Col: 3}
	mine = minesweeper.Cell{Row: 0, Col: 3}
)

func begun(t testing.TB, layout string) minesweeper.Replay {
	file, err := format.Read([]byte(layout))
	storetest.OK(t, err)
	game := minesweeper.NewGameOn(file.Layout)
	game.Play(minesweeper.Move{Action: minesweeper.Open})
	return game.Replay()
}

// openField opens a window on an ordinary game that has had its first opening.
func openField(t testing.TB) *window {
	stored := storetest.New(t)
	stored.Save(history.Game{Facts: history.Facts{ID: store.NewID()}, Replay: begun(t, field)})
	return openOn(t, stored, chance.Seeds{})
}

func (w *window) pass(d time.Duration) { w.now = w.now.Add(d) }

func (w *window) flush() { storetest.OK(w.t, w.stored.Flush(w.t.Context())) }

// second opens another window on the same files.
func (w *window) second() *window {
	w.flush()
	return openOn(w.t, storetest.Open(w.t, w.stored.Dirs), chance.Seeds{})
}

func (w *window) quit() {
	w.Close()
	storetest.OK(w.t, w.stored.Close())
}

func (w *window) reopen() *window {
	w.Close()
	return openOn(w.t, w.stored.Reopen(w.t), chance.Seeds{})
}

func (w *window) until(what string, done func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("never saw %s", what)
		}
		w.Update()
	}
}

func (w *window) reported(kind session.EventKind) bool {
	return slices.ContainsFunc(w.Events(), func(e session.Event) bool { return e.Kind == kind })
}

func (w *window) untilReported(kind session.EventKind) {
	w.t.Helper()
	w.until("the event", func() bool { return w.reported(kind) })
}

// win opens the cell with the focus if nothing is open, and then every safe cell, a second apart.
func (w *window) win() {
	if w.Game().Status() == minesweeper.Ready {
		w.Play(minesweeper.Open, w.Saved().Focus)
	}
	for c := range w.Game().Size().Cells() {
		if !w.Game().Layout().IsMine(c) && !w.Game().IsOpen(c) {
			w.pass(time.Second)
			w.Play(minesweeper.Open, c)
		}
	}
}

func (w *window) tally() history.Tally {
	return w.stored.Mines.Tally(history.Board{Size: begun(w.t, field).Size()})
}

func (w *window) today() play.Date { return play.DateOf(w.now) }

func TestTheClockRunsOnlyWhileTheBoardIsSeen(t *testing.T) {
	for name, hide := range map[string]func(w *window, hidden bool){
		"paused":       func(w *window, hidden bool) { w.SetPaused(hidden) },
		"out of sight": func(w *window, hidden bool) { w.SetInSight(!hidden) },
	} {
		w := openField(t)
		w.pass(1500 * time.Millisecond)
		hide(w, true)
		w.pass(time.Hour)
		w.Play(minesweeper.Open, safe)
		if saved, _ := w.stored.Mines.Unfinished(); !w.Hidden() || w.Game().Clicks() != 1 || saved.Elapsed != 1500*time.Millisecond {
			t.Errorf("%s: hidden %v, with %d clicks and %v saved", name, w.Hidden(), w.Game().Clicks(), saved.Elapsed)
		}
		hide(w, false)
		w.pass(time.Second)
		if got := w.Elapsed(); got != 2500*time.Millisecond {
			t.Errorf("%s: the clock shows %v", name, got)
		}
	}
}

func TestFlagsBeforeTheFirstOpeningAreKeptAndStartNoClock(t *testing.T) {
	w := open(t)
	w.Play(minesweeper.Flag, safe)
	w.pass(time.Minute)
	w = w.reopen()
	if w.Elapsed() != 0 || w.Game().Face(safe) != minesweeper.Flagged {
		t.Errorf("after %v the cell is %v", w.Elapsed(), w.Game().Face(safe))
	}
}

func TestEveryMoveAndEverySecondIsSaved(t *testing.T) {
	w := openField(t)
	w.Play(minesweeper.Open, safe)
	w.pass(3 * time.Second)
	w.Update()
	if other := w.second(); other.Elapsed() != 3*time.Second || !other.Game().IsOpen(safe) {
		t.Errorf("after %v the files have\n%v", other.Elapsed(), other.Game().Position())
	}
}

func TestOnlyAPlainWinSetsABestTime(t *testing.T) {
	plain := openField(t)
	couldSetTime := plain.CanSetTime()
	plain.win()
	if !couldSetTime || plain.CanSetTime() || !plain.Ending().NewBest {
		t.Errorf("a plain win: %+v", plain.Ending())
	}

	seeded := openOn(t, storetest.New(t), chance.Seeds{Fixed: new(uint64(7))})
	seeded.win()
	size := minesweeper.Beginner()
	if want, _ := minesweeper.Generate(size, size.Middle(), 7); seeded.Game().Layout().String() != want.String() {
		t.Error("the seed gave another board than it does on the command line")
	}
	oneClick := open(t)
	oneClick.New(history.Board{Size: minesweeper.Size{Width: 5, Height: 5, Mines: 16}})
	oneClick.win()
	for name, w := range map[string]*window{"a seed": seeded, "one click": oneClick} {
		if ending := w.Ending(); !ending.Counted || ending.Record.Result != play.Won || ending.NewBest {
			t.Errorf("%s: %+v", name, ending)
		}
	}
}

func TestGivingUpCountsOnlyAGameThatHasBegun(t *testing.T) {
	w := openField(t)
	w.pass(29 * time.Second)
	young := w.WorthAsking()
	w.pass(2 * time.Second)
	if young || !w.WorthAsking() {
		t.Errorf("worth asking at 29 s: %v, and at 31 s: %v", young, w.WorthAsking())
	}
	w.Restart()
	w.Restart()
	records := w.stored.Mines.Records()
	if len(records) != 1 || records[0].Result != play.GivenUp || records[0].Time() != 31*time.Second {
		t.Errorf("got %+v", records)
	}
}

func TestHelpSticksToAGame(t *testing.T) {
	for name, ask := range map[string]func(*window){
		"a hint":   (*window).AskHint,
		"the odds": (*window).ToggleOdds,
		"obvious mines": func(w *window) {
			w.Change(settings.InSection(func(s *prefs.Settings) { s.AutoFlag = true }))
			w.Play(minesweeper.Open, safe)
			w.Play(minesweeper.Chord, minesweeper.Cell{Row: 0, Col: 2})
		},
	} {
		w := openField(t)
		ask(w)
		w.untilReported(session.Helped)
		w = w.reopen()
		w.win()
		if record := w.Ending().Record; !record.Helped || record.Ranked {
			t.Errorf("%s: %+v", name, record)
		}
	}
}

func TestTheHintBeforeTheFirstOpeningIsNoHelp(t *testing.T) {
	w := open(t)
	w.AskHint()
	if _, stage := w.Hint(); stage != session.HintToOpen || !w.CanSetTime() {
		t.Errorf("got stage %d for %+v", stage, w.Saved())
	}
}

func TestPracticeAfterALossChangesNoRecord(t *testing.T) {
	for name, c := range map[string]struct {
		practise func(*window)
		clicks   int
	}{"again": {(*window).Again, 0}, "take back": {(*window).TakeBack, 2}} {
		w := openField(t)
		w.Play(minesweeper.Open, safe)
		w.Play(minesweeper.Open, mine)
		c.practise(w)
		if got := w.Game().Clicks(); got != c.clicks {
			t.Errorf("%s begins with %d clicks", name, got)
		}
		w.win()
		if tally := w.tally(); w.Game().Status() != minesweeper.Won || tally.Played != 1 || tally.Won != 0 {
			t.Errorf("%s: %+v", name, tally)
		}
	}
}

func TestThePlayersGameWaitsBehindAnother(t *testing.T) {
	for name, leave := range map[string]func(*window){
		"practice":        func(w *window) { w.Practise(begun(t, "4x1x1\n..*.\n")) },
		"the daily board": func(w *window) { w.Daily(w.today()) },
	} {
		w := openField(t)
		own := w.Saved().ID
		w.pass(5 * time.Second)
		leave(w)
		w.win()
		w.Restart()
		if w.Saved().ID != own || w.Elapsed() != 5*time.Second || w.tally().Played != 0 {
			t.Errorf("after %s got %+v", name, w.Saved())
		}
	}
}

func TestTheDailyBoardOpensOnlyAtItsStart(t *testing.T) {
	w := open(t)
	w.Daily(w.today())
	start := w.Saved().Start
	w.Play(minesweeper.Open, minesweeper.Cell{Row: (start.Row + 5) % 16, Col: start.Col})
	if !w.reported(session.OffStart) || w.Game().Clicks() != 0 {
		t.Errorf("got\n%v", w.Game().Position())
	}
}

func TestADailyBoardCountsForTheDayOnWhichItWasTakenUp(t *testing.T) {
	for name, takenUpAgain := range map[string]bool{"played through midnight": false, "taken up the next day": true} {
		w := open(t)
		date := w.today()
		w.Daily(date)
		w.Play(minesweeper.Open, w.Saved().Start)
		w.pass(13 * time.Hour)
		if takenUpAgain {
			w.Daily(date)
		}
		w.win()
		if day := w.stored.Mines.Day(date); !day.Won || day.OnTheDay == takenUpAgain {
			t.Errorf("%s: %+v", name, day)
		}
	}
}

func (w *window) lose() {
	w.deal()
	w.Play(minesweeper.Open, w.Game().Layout().Mines()[0])
}

func TestADailyWinAfterUndoCountsAsHelped(t *testing.T) {
	w := open(t)
	date := w.today()
	w.Daily(date)
	w.lose()
	w.TakeBack()
	w = w.reopen()
	w.Daily(date)
	w.win()
	won := w.stored.Mines.Day(date)
	if !won.OnTheDay || !won.Helped || won.Tries != 2 {
		t.Errorf("got %+v", won)
	}
	w.Daily(date)
	w.lose()
	w.TakeBack()
	w.win()
	if day := w.stored.Mines.Day(date); w.Ending().Counted || day != won {
		t.Errorf("once the day was won, Undo made it %+v", day)
	}
}

func TestUndoKeepsAPastDayOutOfTheStreak(t *testing.T) {
	w := open(t)
	date := w.today().AddDays(-1)
	w.Daily(date)
	w.lose()
	w.TakeBack()
	w.win()
	if day := w.stored.Mines.Day(date); !day.Won || day.OnTheDay {
		t.Errorf("got %+v", day)
	}
}

func TestAnIdleWindowNeverWritesOverANewerGame(t *testing.T) {
	a := openField(t)
	a.SetPaused(true)
	b := a.second()
	b.Play(minesweeper.Open, safe)
	b.quit()
	if game := a.reopen().Game(); !game.IsOpen(safe) {
		t.Errorf("got\n%v", game.Position())
	}
}

func TestAnUntouchedBoardGivesWayToAGameBegunInAnotherWindow(t *testing.T) {
	a := open(t)
	a.Play(minesweeper.Flag, safe)
	b := a.second()
	b.New(history.Board{Size: minesweeper.Expert()})
	b.Play(minesweeper.Open, safe)
	b.quit()
	a.untilReported(session.PlayedElsewhere)
	if !a.Paused() || a.reopen().Saved().ID != b.Saved().ID {
		t.Error("the other window's game is not waiting, paused")
	}
}

func TestTimeAndHelpInAnotherWindowCount(t *testing.T) {
	a := openField(t)
	a.SetPaused(true)
	b := a.second()
	b.ToggleOdds()
	b.untilReported(session.Helped)
	b.pass(time.Minute)
	b.quit()
	a.until("the other window's time", func() bool { return a.Elapsed() == time.Minute })
	a.SetPaused(false)
	a.win()
	if record := a.Ending().Record; !record.Helped || record.Ranked || record.Time() <= time.Minute {
		t.Errorf("got %+v", record)
	}
}

func TestAGameEndedInAnotherWindowCountsOnce(t *testing.T) {
	a := openField(t)
	b := a.second()
	b.Play(minesweeper.Open, mine)
	b.quit()
	a.untilReported(session.EndedElsewhere)
	a.win()
	if tally := a.tally(); a.Ending().Counted || tally.Played != 1 || tally.Won != 0 {
		t.Errorf("got %+v", tally)
	}
}
