package session_test

import (
	"testing"
	"time"

	"minemill/game/morris/history"
	"minemill/game/storetest"

	"minemill/game/morris/session"
	"minemill/morris"
)

func TestAnIdleWindowFollowsTheOneThatIsPlayedIn(t *testing.T) {
	s := storetest.New(t)
	idle := sessionOf(t, s, history.Human, morris.White, "d6")
	busy := session.New(s.Morris, idle.Saved(), nil)
	pick(busy, "f4 d2")
	idle.Save()
	if news := idle.Update(time.Now()); news != session.PlayedElsewhere || idle.Game().Len() != 3 {
		t.Errorf("the idle window has news %d and %d moves", news, idle.Game().Len())
	}
	busy.AgreeDraw()
	if news := idle.Update(time.Now()); news != session.EndedElsewhere {
		t.Errorf("the idle window has news %d", news)
	}
	if idle.Resign(); s.Morris.Score(morris.Standard, history.Human) != (history.Score{Drawn: 1}) {
		t.Errorf("score %+v", s.Morris.Score(morris.Standard, history.Human))
	}
}
