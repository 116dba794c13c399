package learn_test

import (
	"testing"
	"time"

	"minemill/game/morris/learn"
	"minemill/morris"
)

func moves(t *testing.T, text string) (list learn.Moves) {
	t.Helper()
	if err := list.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return list
}

func TestARetryTakesAWaitingMoveUnlessItDrawsByRepetition(t *testing.T) {
	// Black is far ahead, and can afford to wait.
	var white, black learn.Points
	for points, text := range map[*learn.Points]string{&white: "c3 e3 c5 e5", &black: "a7 g7 d6 b2 d2 a4 g4"} {
		if err := points.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	start, err := morris.Standard.NewPosition(white.Points, black.Points, 0, 0, morris.White)
	if err != nil {
		t.Fatal(err)
	}
	named := moves(t, "g4-g1 b2-b4 d1-d2")
	played, better, try := named[0], named[1], named[2]
	for history, want := range map[string]learn.News{
		"c3-c4 d2-d1 c4-c3":                         learn.Right,
		"c3-c4 d2-d1 c4-c3 d1-d2 c3-c4 d2-d1 c4-c3": learn.Wrong,
	} {
		before := morris.Record{Start: start, Moves: moves(t, history)}
		attempt := learn.NewAttempt(nil)
		if err := attempt.Begin(learn.Task{Retry: &learn.Retry{Before: before, Played: played, Better: better}}); err != nil {
			t.Fatal(err)
		}
		attempt.Pick(try.From)
		attempt.Pick(try.To)
		news := learn.NoNews
		for attempt.Judging() {
			time.Sleep(time.Millisecond)
			news = attempt.Update(time.Now())
		}
		if news != want || attempt.Unaided() != (want == learn.Right) || attempt.Side() != morris.Black {
			t.Errorf("after %s, %s gives news %d and %+v", history, try, news, attempt.Verdict())
		}
	}
}
