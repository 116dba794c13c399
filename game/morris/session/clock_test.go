package session_test

import (
	"strings"
	"testing"
	"time"

	"minemill/game/morris/history"
	"minemill/game/morris/session"
	"minemill/game/storetest"
	"minemill/morris"
)

// timedGame has a minute a side and two seconds a move, with Black's clock running.
type timedGame struct {
	*session.Session
	t      *testing.T
	window *storetest.Window
	now    time.Time
}

func newTimedGame(t *testing.T) *timedGame {
	g := &timedGame{t: t, window: storetest.New(t), now: time.Now()}
	saved := storetest.Morris(history.Human, "")
	saved.Clock = history.Clock{Base: time.Minute, Increment: 2 * time.Second, White: time.Minute, Black: time.Minute}
	g.Session = session.New(g.window.Morris, saved, nil, func() time.Time { return g.now })
	pick(g.Session, "d6")
	g.Update()
	return g
}

func (g *timedGame) pass(seconds time.Duration) { g.now = g.now.Add(seconds * time.Second) }

func (g *timedGame) wantSeconds(white, black float64) {
	g.t.Helper()
	if w, b := g.TimeLeft(morris.White), g.TimeLeft(morris.Black); w.Seconds() != white || b.Seconds() != black {
		g.t.Errorf("the clocks show %v and %v, want %vs and %vs", w, b, white, black)
	}
}

func TestTheClockIsSavedWhileAPlayerThinks(t *testing.T) {
	g := newTimedGame(t)
	for range 10 {
		g.pass(1)
		g.Update()
	}
	if stored, _ := g.window.Morris.Unfinished(); stored.Clock.Black != 50*time.Second {
		t.Errorf("Black has %v in the store", stored.Clock.Black)
	}
}

func TestASlowFrameIsNotChargedToTheOpponent(t *testing.T) {
	g := newTimedGame(t)
	g.pass(5)
	pick(g.Session, "f4")
	g.pass(3)
	g.Update()
	g.wantSeconds(60, 57)
}

func TestUndoKeepsNoIncrementAndRedoGivesItBack(t *testing.T) {
	g := newTimedGame(t)
	g.pass(1)
	for range 3 {
		pick(g.Session, "f4")
		g.Undo()
		g.wantSeconds(60, 59)
	}
	g.Redo()
	g.wantSeconds(60, 61)
}

func TestAMoveAfterTheFlagHasFallenLosesOnTime(t *testing.T) {
	g := newTimedGame(t)
	g.pass(61)
	pick(g.Session, "f4")
	if news := g.Update(); news != session.TimeRanOut {
		t.Fatalf("the news is %d", news)
	}
	game, err := g.window.Morris.Finished(t.Context(), g.Saved().ID)
	storetest.OK(t, err)
	for _, want := range []string{`[TimeControl "60+2"]`, `[Termination "time forfeit"]`, "1. d6 1-0"} {
		if text := game.Tree().PGN(); !strings.Contains(text, want) {
			t.Errorf("%s is not in:\n%s", want, text)
		}
	}
}
