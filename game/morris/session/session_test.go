package session_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/storetest"
	"minemill/internal/proptest"
	"minemill/morris"
	"minemill/morris/pgn"
)

// repeating is drawn by its last move.
const repeating = "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5 e3-e4 a7-a4 e4-e3 a4-a7 e3-e4 a7-a4 e4-e3 a4-a7"

func sessionOf(t *testing.T, s *storetest.Window, opponent history.Opponent, side morris.Side, game string) *session.Session {
	t.Helper()
	record, err := pgn.ReadRecord([]byte(game))
	if err != nil {
		t.Fatal(err)
	}
	saved := storetest.Morris(opponent, "")
	saved.Start, saved.Moves, saved.Side = record.Start, record.Moves, side
	m := session.New(s.Morris, saved, nil, fastClock())
	t.Cleanup(m.Close)
	return m
}

func pick(m *session.Session, names string) {
	for name := range strings.FieldsSeq(names) {
		p, _ := morris.ParsePoint(name)
		m.Pick(p)
	}
}

// fastClock moves on an hour each time that it is read.
func fastClock() func() time.Time {
	now := time.Now()
	return func() time.Time {
		now = now.Add(time.Hour)
		return now
	}
}

// wait lets the background work until done.
func wait(t interface{ Fatal(...any) }, m *session.Session, done func() bool) {
	for limit := time.Now().Add(time.Minute); !done(); {
		m.Update()
		if time.Now().After(limit) {
			t.Fatal("still waiting after a minute")
		}
		time.Sleep(50 * time.Microsecond)
	}
}

func TestUndoTakesBackAPairOrASingleMove(t *testing.T) {
	for name, c := range map[string]struct {
		opponent    history.Opponent
		side        morris.Side
		game, picks string
		want        string
	}{
		"against the computer":  {history.Easy, morris.White, "d6 f4 b6 d2", "", "[d6 f4]"},
		"while it thinks":       {history.Easy, morris.White, "d6 f4", "b6", "[d6 f4]"},
		"not its first move":    {history.Easy, morris.Black, "d6", "", "[d6]"},
		"between two players":   {history.Human, morris.White, "d6 f4 b6", "", "[d6 f4]"},
		"with a piece to take":  {history.Easy, morris.White, "d6 f4 b6 d2", "f6", "[d6 f4 b6 d2]"},
		"after the player wins": {history.Easy, morris.White, "WW.BBB....W............. w 0 0", "b4 g7 d6", "[]"},
	} {
		m := sessionOf(t, storetest.New(t), c.opponent, c.side, c.game)
		pick(m, c.picks)
		m.Undo()
		if got := fmt.Sprint(m.Game().Moves()); got != c.want || !m.PlayersTurn() || m.Turn().Takeable() != 0 {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestRedoReplaysUntilAnotherMoveIsMade(t *testing.T) {
	m := sessionOf(t, storetest.New(t), history.Easy, morris.White, "d6 f4 b6 d2")
	m.Undo()
	m.Undo()
	m.Redo()
	if fmt.Sprint(m.Game().Moves()) != "[d6 f4]" || !m.CanRedo() {
		t.Fatalf("redone to %v", m.Game().Moves())
	}
	pick(m, "a1")
	wait(t, m, m.PlayersTurn)
	if m.CanRedo() {
		t.Error("the old line can still be redone")
	}
}

func TestAGameIsScoredOnceWithItsFirstResult(t *testing.T) {
	s := storetest.New(t)
	m := sessionOf(t, s, history.Human, morris.White, strings.TrimSuffix(repeating, " a4-a7"))
	pick(m, "a4 a7")
	m.Undo()
	m.Redo()
	if m.Game().Outcome().Reason != morris.Repeated {
		t.Errorf("redone: %v", m.Game().Outcome())
	}
	m.Undo()
	saved, _ := s.Morris.Unfinished()
	m = session.New(s.Morris, saved, nil, fastClock())
	m.Resign()
	if _, unfinished := s.Morris.Unfinished(); unfinished || s.Morris.Score(morris.Standard, history.Human) != (history.Score{Drawn: 1}) {
		t.Errorf("score %+v, unfinished %v", s.Morris.Score(morris.Standard, history.Human), unfinished)
	}
}

func TestAHintSaysWhichPieceToTake(t *testing.T) {
	// Black would close a mill on g1 and win, unless a1 or d1 goes.
	m := sessionOf(t, storetest.New(t), history.Human, morris.White, "WW.B......W.....B....BB. w 0 0")
	pick(m, "b4 g7")
	m.AskHint()
	wait(t, m, func() bool { return m.Hint().Found })
	if got := m.Hint().Move.String(); got != "b4-g7xa1" && got != "b4-g7xd1" {
		t.Errorf("hint %s", got)
	}
}

func TestAGameStaysValidWhateverIsDone(t *testing.T) {
	s := storetest.New(t)
	proptest.Check(t, func(t *rapid.T) {
		chosen := prefs.Settings{
			Opponent:       rapid.SampledFrom([]history.Opponent{history.Easy, history.Human}).Draw(t, "opponent"),
			ComputerStarts: rapid.Bool().Draw(t, "computer starts"),
		}
		m := session.New(s.Morris, session.Fresh(s.Morris, chosen, 1), nil, fastClock())
		defer func() { m.Close() }()
		settled := func() bool { return m.Over() || m.PlayersTurn() }
		t.Repeat(map[string]func(*rapid.T){
			"pick": func(t *rapid.T) { m.Pick(morris.Point(rapid.IntRange(0, 23).Draw(t, "point"))) },
			"move": func(*rapid.T) {
				wait(t, m, settled)
				if p := (m.Turn().Targets() | m.Turn().Takeable()).First(); p != morris.NoPoint {
					m.Pick(p)
				}
			},
			"undo":   func(*rapid.T) { m.Undo() },
			"redo":   func(*rapid.T) { m.Redo() },
			"resign": func(*rapid.T) { m.Resign(); m.Undo() },
			"offer":  func(*rapid.T) { m.OfferDraw() },
			"reopen": func(*rapid.T) { m.Close(); m = session.New(s.Morris, m.Saved(), nil, fastClock()) },
			"": func(t *rapid.T) {
				if m.Turn().Position() != m.Game().Position() {
					t.Fatalf("the turn is in %v, the game in %v", m.Turn().Position(), m.Game().Position())
				}
			},
		})
		wait(t, m, settled)
	})
}
