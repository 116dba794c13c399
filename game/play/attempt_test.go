package play_test

import (
	"context"
	"testing"
	"testing/synctest"

	"minemill/game/play"
)

type leadsTo play.Stage

func (v leadsTo) Next() play.Stage { return play.Stage(v) }

func TestAnAttemptIsUnaidedUntilAHintOrAWrongMove(t *testing.T) {
	type attempt = play.Attempt[leadsTo]
	for name, c := range map[string]struct {
		before          func(*attempt)
		hinted, unaided bool
	}{
		"a sound move": {func(a *attempt) { a.Rule(leadsTo(play.Trying)) }, false, true},
		"a wrong move": {func(a *attempt) { a.Rule(leadsTo(play.Refuted)) }, false, false},
		"a hint":       {(*attempt).NoteHint, true, false},
	} {
		var a attempt
		c.before(&a)
		a.Resume()
		a.Rule(leadsTo(play.Solved))
		if !a.Done() || a.Hinted() != c.hinted || a.Unaided() != c.unaided {
			t.Errorf("after %s: done %v, hinted %v, unaided %v", name, a.Done(), a.Hinted(), a.Unaided())
		}
		a.Reset()
		if a.Stage() != play.Trying || !a.Unaided() {
			t.Errorf("%s counts against the next task", name)
		}
	}
}

func TestAnAttemptWaitsForItsVerdictAndDropsALateOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var a play.Attempt[leadsTo]
		release := make(chan struct{})
		refute := func(context.Context) leadsTo {
			<-release
			return leadsTo(play.Refuted)
		}
		a.Judge(refute)
		if a.Poll() || a.Stage() != play.Waiting || !a.Judging() {
			t.Errorf("before the verdict the stage is %d", a.Stage())
		}
		close(release)
		synctest.Wait()
		if !a.Poll() || a.Stage() != play.Refuted || a.Judging() {
			t.Errorf("after the verdict the stage is %d", a.Stage())
		}
		a.Judge(refute)
		a.Reset()
		synctest.Wait()
		if a.Poll() || a.Stage() != play.Trying {
			t.Errorf("a late verdict led to stage %d", a.Stage())
		}
	})
}
