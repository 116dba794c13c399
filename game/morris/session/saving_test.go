package session_test

import (
	"testing"
	"time"

	"minemill/game/morris/history"
	"minemill/game/morris/session"
	"minemill/game/storetest"
	"minemill/morris"
)

func TestAnIdleWindowFollowsTheOneThatIsPlayedIn(t *testing.T) {
	s := storetest.New(t)
	idle := sessionOf(t, s, history.Human, morris.White, "d6")
	busy := session.New(s.Morris, idle.Saved(), nil, time.Now)
	pick(busy, "f4 d2")
	idle.Save()
	if news := idle.Update(); news != session.PlayedElsewhere || idle.Game().Len() != 3 {
		t.Errorf("the idle window has news %d and %d moves", news, idle.Game().Len())
	}
	busy.AgreeDraw()
	if news := idle.Update(); news != session.EndedElsewhere {
		t.Errorf("the idle window has news %d", news)
	}
	idle.Resign()
	if s.Morris.Score(morris.Standard, history.Human) != (history.Score{Drawn: 1}) {
		t.Errorf("score %+v", s.Morris.Score(morris.Standard, history.Human))
	}
}

func TestAnEmptyBoardLeavesAnotherWindowsGameAlone(t *testing.T) {
	s := storetest.New(t)
	empty := func() *session.Session {
		return session.New(s.Morris, storetest.Morris(history.Human, ""), nil, time.Now)
	}
	idle, busy := empty(), empty()
	defer idle.Close()
	pick(busy, "d6 f4")
	busy.Close()
	pick(idle, "a1")
	idle.AskHint()
	idle.MarkHelped()
	idle.Update()
	if stored, _ := s.Morris.Unfinished(); stored.Moves.String() != "d6 f4" || idle.Game().Len() != 2 || !idle.UnfinishedElsewhere() {
		t.Errorf("the stored game is %q, and the board has %v", stored.Moves, idle.Game().Moves())
	}
}
